import { cos, hypot, sin } from '../../core/math.js';
import { distance, type Point } from '../../terrain/point.js';
import { isMostlyVisible } from '../../terrain/queries/mostly-visible.js';
import { isInSolid, surfaceOf } from '../../terrain/queries/surface.js';
import type { Channel } from '../../terrain/terrain.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Sense } from '../../world/actors/contact.js';
import type { Stats } from '../../world/traits/stats.js';
import type { Observer } from './observer.js';

type Cone = Stats['sight'][number];

/** What an agent's cones make of a target just now, if they pick it up. */
export function see(agent: Observer, target: Actor): 'sight' | 'glimpse' | undefined {
  const { sight } = agent.stats;
  let via: 'glimpse' | undefined;
  for (let i = 0; i < sight.length; i++) {
    if (!picksUp(agent, sight[i]!, target)) continue;
    if (!sight[i]!.peripheral) return 'sight';
    via = 'glimpse';
  }
  return via;
}

/** The range within which an agent sees a target whatever the walls, its facing and the target's gait, as a swarmer does. */
export function radarRange({ sight }: Stats): number {
  let range = 0;
  for (let i = 0; i < sight.length; i++) {
    const cone = sight[i]!;
    const isRadar = cone.throughWalls && cone.angle >= 2 * Math.PI && !cone.peripheral && !cone.movementOnly;
    if (isRadar && cone.range > range) range = cone.range;
  }
  return range;
}

/** Whether an agent feels a target close by, or hears it move. */
export function feel(agent: Observer, target: Actor): Sense | undefined {
  const { presence, hearing } = agent.stats;
  const apart = distance(agent, target);
  if (apart < presence && isInLine(agent, target, 'sight')) return 'presence';
  const { gait } = target;
  const earshot = Math.max(
    hearing.still,
    gait === 'still' ? 0 : hearing.walking,
    gait === 'running' ? hearing.running : 0,
  );
  return apart < earshot && isInLine(agent, target, 'sound') ? 'noise' : undefined;
}

/** @internal A target is followed this many times further off than it would be found, so that sight does not flicker. */
export const FOLLOWING = 1.05;
const FOLLOWING_IN_SHADOW = 1.25;

/** @internal For this many seconds after a hit, an agent is set on answering it. */
export const SMARTING = 3;

/**
 * Whether a cone picks up a target. Neither smoke nor shadow hides one that the agent touches, on any side; one that it
 * has in sight close by; or one that has just hit it, while that stays in sight or where it fired from.
 */
export function picksUp(agent: Observer, cone: Cone, target: Actor): boolean {
  // In cells: the gap between two bodies at which they touch, at which they have parted again, and that is close by.
  const TOUCHING = 0.1;
  const PARTED = 0.5;
  const CLOSE = 2;
  const { visibility } = target;
  if (visibility === 0) return false;
  const { attacker, sees, contact } = agent.memory;
  const { time, unit } = agent.world;
  const gap = (distance(agent, target) - agent.radius - target.radius) / unit;
  const hasFired = attacker?.target === target && time - attacker.time < SMARTING;
  const isInSight = sees && contact!.target === target;
  const isPlain = isInSight
    ? hasFired || (gap < CLOSE && !cone.movementOnly)
    : hasFired && distance(target, attacker.position) < unit;
  // One that is calm has to be bumped into, so that a player can creep up for a takedown.
  const touch = isInSight ? PARTED : agent.alert === 'calm' ? 0 : TOUCHING;
  const isGivenAway = gap < touch || (isPlain && isInCone(agent, cone, target, Infinity));
  if (isGivenAway && isInLine(agent, target, 'shots')) return true;

  const plainness = visibility * (isInSight ? (visibility < 1 ? FOLLOWING_IN_SHADOW : FOLLOWING) : 1);
  if (!isInCone(agent, cone, target, plainness) || (cone.movementOnly && target.gait === 'still')) return false;
  if (cone.throughWalls) return true;
  return cone.fivePoint && !isInSolid(agent.terrain, target)
    ? isMostlyVisible(agent, target, target.radius, agent.terrain)
    : isInLine(agent, target, 'sight');
}

function isInLine(agent: Observer, target: Actor, channel: Channel): boolean {
  const { terrain } = agent;
  return terrain.raycast(agent, surfaceOf(terrain, target, agent), channel) === 1;
}

/** Whether any of an agent's cones would pick up something small and still at a point. `without` leaves a kind out. */
export function canSee(
  agent: Observer,
  point: Point,
  without: 'throughWalls' | 'peripheral' | 'movementOnly' = 'movementOnly',
): boolean {
  if (agent.dormant || agent.removed) return false;
  return agent.stats.sight.some(
    (cone) =>
      !cone.movementOnly &&
      !cone[without] &&
      isInCone(agent, cone, point, 1) &&
      (cone.throughWalls || agent.terrain.raycast(agent, point, 'sight') === 1),
  );
}

function isInCone(agent: Observer, cone: Cone, point: Point, visibility: number): boolean {
  const dx = point.x - agent.x;
  const dy = point.y - agent.y;
  const apart = hypot(dx, dy);
  if (apart > cone.range * visibility) return false;
  return cone.angle >= 2 * Math.PI || dx * cos(agent.facing) + dy * sin(agent.facing) >= apart * cos(cone.angle / 2);
}
