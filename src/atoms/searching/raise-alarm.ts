import { bestLead, distance, Race, Script, tellAllies, volunteer } from '../../foundation.js';
import type { Actor, Agent, Distance, Point, ScriptContext } from '../../foundation.js';
import {
  checkBoolean,
  checkDistance,
  checkFinite,
  checkNotNegative,
  checkOptions,
  checkPoint,
  refuse,
} from '../../foundation.js';
import { Pose } from '../attacking/pose.js';
import { Pursue } from '../going/pursue.js';
import { Do } from '../time/do.js';
import { Until } from '../time/until.js';

/** A bell or a panel. It is your object, so set `disabled` on it at any time. */
export interface Alarm extends Point {
  readonly disabled?: boolean;
}

export interface RaiseAlarmOptions {
  /** How long it takes, once there. Default 1.5. */
  readonly seconds?: number;
  /** How far from the alarm its team hears it. Default Infinity. */
  readonly range?: Distance;
  /** The seconds after it is raised, or found to be no use, for which nobody of the team tries again. Default 60. */
  readonly cooldown?: number;
  /** Whether a fresh hit makes it give up. Default false. */
  readonly flinch?: boolean;
}

const JOB = 'alarm';
const RAISED = 'RaiseAlarm';
/** It holds the job for only this many seconds at a time, so that another can take over if it is stopped. */
const MOMENT = 0.5;
/** In cells. An alarm may be on a wall, where no body can stand. */
const ARMS_REACH = 1.5;

/**
 * Runs to the nearest alarm, works it in the pose `'raisingAlarm'`, and tells its team where its contact was when it set
 * off. It learns that an alarm is disabled only on getting there, and then tries the next. Moved away from one, it goes back and
 * begins again. Only one of a team goes at a
 * time: for any other it ends at once. Claims steering and aim. The result is whether it raised the alarm. Cancelled,
 * it raises nothing.
 *
 * @example
 * await s.start(new RaiseAlarm([bell], { flinch: true }));
 */
export class RaiseAlarm extends Script<boolean, Agent> {
  static label = 'RaiseAlarm';

  constructor(alarms: readonly Alarm[], options: RaiseAlarmOptions = {}) {
    checkOptions('RaiseAlarm', options, ['seconds', 'range', 'cooldown', 'flinch']);
    if (!Array.isArray(alarms as unknown)) refuse('RaiseAlarm: alarms', 'an array of points', alarms);
    alarms.forEach((alarm, i) => checkPoint(`RaiseAlarm: alarms[${i}]`, alarm));
    const { seconds = 1.5, range = Infinity, cooldown = 60 } = options;
    checkNotNegative('RaiseAlarm: seconds', seconds);
    checkDistance('RaiseAlarm: range', range);
    checkNotNegative('RaiseAlarm: cooldown', checkFinite('RaiseAlarm: cooldown', cooldown));
    const flinch = checkBoolean('RaiseAlarm: flinch', options.flinch ?? false);
    super(async (s) => {
      const hitAt = lastHitAt(s.agent);
      const errand = new Script((s: ScriptContext<Agent>) => raise(s, alarms, seconds, range), { name: 'raise' });
      const taken = new Until(
        (agent: Agent) =>
          alarms.length === 0 ||
          (flinch && lastHitAt(agent) > hitAt) ||
          agent.cooldown(RAISED) > 0 ||
          !volunteer(agent, JOB, MOMENT),
      );
      const { winner, value } = await s.start(new Race({ taken, errand }));
      if (winner === 'taken') return false;
      await s.start(new Do((agent) => standDown(agent, cooldown)));
      return value;
    });
  }
}

function lastHitAt(agent: Agent): number {
  return bestLead(agent, ['hit'])?.time ?? -Infinity;
}

/** Holding the job keeps the rest of the team from it, but not the holder, who needs a cooldown of its own. */
function standDown(agent: Agent, seconds: number): boolean {
  agent.setCooldown(RAISED, seconds);
  return volunteer(agent, JOB, seconds);
}

async function raise(
  s: ScriptContext<Agent>,
  alarms: readonly Alarm[],
  seconds: number,
  range: Distance,
): Promise<boolean> {
  const { agent } = s;
  const about = agent.contact;
  for (const { index, x, y } of await s.start(new Do(() => inOrder(alarms, agent)))) {
    agent.emit('alarmSought', { x, y });
    const isAway = (): boolean => distance(agent, { x, y }) > agent.radius + ARMS_REACH * agent.world.unit;
    let winner;
    do {
      await s.start(new Pursue({ x, y }));
      if (isAway()) break;
      const disabled = new Until(() => isAway() || (alarms[index]?.disabled ?? !alarms[index]));
      ({ winner } = await s.start(new Race({ disabled, raised: new Pose('raisingAlarm', seconds) })));
    } while (winner === 'disabled' && isAway());
    if (winner !== 'raised') continue;

    agent.emit('alarmRaised', { x, y });
    const news = { position: about?.position ?? { x, y }, cause: 'alarm' } as const;
    // Its target may have changed sides since it set off.
    const foe = (): Actor | undefined =>
      about?.target && agent.world.hostile(agent, about.target) ? about.target : undefined;
    await s.start(new Do(() => void tellAllies(agent, { ...news, target: foe() }, { range, from: { x, y } })));
    return true;
  }
  return false;
}

/** The nearest first, but any to which the threat is nearer than the agent come after all the rest. */
function inOrder(alarms: readonly Alarm[], agent: Agent): (Point & { readonly index: number })[] {
  const threat = agent.contact?.target && agent.contact.position;
  const isCutOff = (alarm: Point): number =>
    Number(threat !== undefined && distance(threat, alarm) < distance(agent, alarm));
  return alarms
    .map(({ x, y }, index) => ({ x, y, index }))
    .sort((a, b) => isCutOff(a) - isCutOff(b) || distance(agent, a) - distance(agent, b));
}
