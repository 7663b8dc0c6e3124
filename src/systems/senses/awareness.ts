/** The detection meter: an agent with a `noticeTime` becomes sure of a target bit by bit. */
import { angleTo, distance, turnBetween } from '../../terrain/point.js';
import type { Actor, Gait } from '../../world/actors/actor.js';
import type { Base } from '../../world/base/base.js';
import type { Frame } from '../../world/base/frame.js';
import type { Stats } from '../../world/traits/stats.js';
import { cautionOf, isAlarmed } from './allies.js';
import type { Observer } from './observer.js';
import { picksUp } from './vision.js';

/** How many times faster the meter fills by the target's gait. */
const GAIT_RATES: Record<Gait, number> = { still: 1, walking: 1.5, running: 2 };

export function hasMeter({ sight }: Stats): boolean {
  return sight.some((cone) => cone.noticeTime > 0);
}

/** How sure an agent is of a target, or of the one of whom it is surest, from 0 to 1. */
export function awarenessOf({ memory }: Observer, target?: Actor): number {
  if (memory.sees && (!target || memory.contact!.target === target)) return 1;
  return target ? (memory.meters.find((meter) => meter.target === target)?.level ?? 0) : memory.awareness;
}

/** As `see`, for an agent with a meter, which this fills by so many seconds of looking. */
export function watch(agent: Observer, target: Actor, base: Base, seconds: number): 'sight' | 'glimpse' | undefined {
  // From this level a target counts as glimpsed. An agent that is alarmed takes a second look at far less.
  const SUSPICIOUS = 0.4;
  const SUSPICIOUS_IF_ALARMED = 0.05;
  // A peripheral cone fills the meter only so far, and a fight fills it this many times faster.
  const PERIPHERAL_LIMIT = 0.75;
  const COMBAT_RATE = 4;
  const { memory, alert } = agent;
  const { sight } = agent.stats;
  const { time } = base.frame;
  let meter = memory.meters.find((other) => other.target === target);
  const before = meter?.level ?? 0;
  const haste = alert === 'combat' ? COMBAT_RATE : isAlarmed(agent) ? 2 : 1 + cautionOf(agent, time);

  let level = -1;
  let isInMainCone = false;
  for (const cone of sight) {
    if (!picksUp(agent, cone, target)) continue;
    const noticeTime = cone.noticeTime || sight[0]!.noticeTime;
    const gain = noticeTime > 0 ? (seconds * haste * plainness(agent, cone, target)) / noticeTime : 1;
    level = Math.max(level, before, Math.min(before + gain, cone.peripheral ? PERIPHERAL_LIMIT : 1));
    isInMainCone ||= !cone.peripheral;
  }
  if (level < 0) return undefined;

  if (!meter) memory.meters = [...memory.meters, (meter = { target, level, seenAt: time })];
  meter.level = level;
  meter.seenAt = time;
  if (level === 1 && isInMainCone) return 'sight';
  return level >= (isAlarmed(agent) ? SUSPICIOUS_IF_ALARMED : SUSPICIOUS) ? 'glimpse' : undefined;
}

/** How plain a target is to a cone: 1 if it stands straight ahead at the full range, and more if it is plainer. */
function plainness(agent: Observer, cone: Stats['sight'][number], target: Actor): number {
  // How many times as fast the meter fills: at no distance, at a cone's edge, and in a peripheral cone.
  const NEAR_RATE = 4;
  const EDGE_RATE = 0.5;
  const PERIPHERAL_RATE = 0.5;
  const farness = Math.min(distance(agent, target) / (cone.range * target.visibility) || 0, 1);
  const offCentre = Math.abs(turnBetween(agent.facing, angleTo(agent, target))) / (cone.angle / 2) || 0;
  const near = NEAR_RATE + (1 - NEAR_RATE) * farness;
  const central = cone.angle < 2 * Math.PI ? 1 + (EDGE_RATE - 1) * Math.min(offCentre, 1) : 1;
  return near * central * target.visibility * GAIT_RATES[target.gait] * (cone.peripheral ? PERIPHERAL_RATE : 1);
}

/** Drains the meters of the targets that were not in view in this tick. */
export function drainMeters({ memory }: Observer, { time, dt }: Frame): void {
  // Once a target is gone, the meter holds for this many seconds, and then takes this many to drain from full.
  const HOLD_TIME = 1;
  const DRAIN_TIME = 4;
  memory.awareness = 0;
  for (const meter of memory.meters) {
    meter.level -= Math.max(0, Math.min(time - meter.seenAt - HOLD_TIME, dt)) / DRAIN_TIME;
    memory.awareness = Math.max(memory.awareness, meter.level);
    if (meter.level <= 0) memory.meters = memory.meters.filter(({ level }) => level > 0);
  }
}
