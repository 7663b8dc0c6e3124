import { checkCount, checkFactory, checkNotNegative, checkOptions, checkPoint } from '../../foundation.js';
import { distance, Parallel, Script, type Agent, type Contact, type Point, type TaskFor } from '../../foundation.js';
import { Face } from '../aiming/face.js';
import { Do } from '../time/do.js';
import { Until } from '../time/until.js';
import { Wait } from '../time/wait.js';
import { Investigate } from './investigate.js';

export interface LookIntoOptions {
  /** How many of a squad go. Default 2. */
  readonly investigators?: number;
  /** Seconds to look around once there. Default 2.5. */
  readonly lookTime?: number;
  /** Makes what it does if it is one of those who go. Default: `Investigate`, the faster the more `caution` it has. */
  readonly investigate?: ((place: Point, agent: Agent) => TaskFor<unknown, Agent>) | undefined;
}

/** Two agents whose causes are this few cells apart are looking into the same thing. */
const SAME_CAUSE = 4;

/**
 * Looks into a lead as one of a squad. Of those whose alert is `'suspicious'` of that place, the nearest go there, and
 * the others watch until those have done. One that was told to look goes whoever else does. Claims steering and aim. It
 * has no result.
 *
 * @example
 * new Modes({ lookInto: { lead: true, alert: 'suspicious', run: (me, lead) => new LookInto(lead) }, ...others });
 */
export class LookInto extends Script<void, Agent> {
  static label = 'LookInto';

  constructor(lead: Contact, options: LookIntoOptions = {}) {
    checkPoint('LookInto: lead.position', lead?.position);
    checkOptions('LookInto', options, ['investigators', 'lookTime', 'investigate']);
    const { position, heardFrom = position, via } = lead;
    const { investigate, investigators = 2, lookTime = 2.5 } = options;
    checkCount('LookInto: investigators', investigators, 0);
    checkNotNegative('LookInto: lookTime', lookTime);
    if (investigate !== undefined) checkFactory('LookInto: investigate', investigate);
    super(async (s) => {
      const { agent } = s;
      if (via !== 'call' && (await s.start(new Do(() => countNearer(agent, position)))) >= investigators) {
        const othersDone = new Until(() => countNearer(agent, position) === 0);
        await s.start(new Parallel([new Face(heardFrom), new Wait(lookTime), othersDone]));
        return;
      }
      const { walkSpeed, runSpeed } = agent.stats;
      const speed = walkSpeed + ((runSpeed - walkSpeed) * agent.caution) / 2;
      await s.start(investigate?.(position, agent) ?? new Investigate(position, { hesitateTime: 0, lookTime, speed }));
    });
  }
}

/** How many of its squad suspect the same place, and are nearer to it. Of two as near, the first spawned counts. */
function countNearer(agent: Agent, place: Point): number {
  const suspects = (other: Agent): boolean =>
    other.alert === 'suspicious' &&
    !!other.alertCause &&
    distance(other.alertCause, place) < SAME_CAUSE * agent.world.unit;
  const members = (agent.squad?.members ?? [agent]).filter((other) => other === agent || suspects(other));
  return members.sort((a, b) => distance(a, place) - distance(b, place)).indexOf(agent);
}
