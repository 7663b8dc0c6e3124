import { checkDistance, spotAt, Task, type Agent, type Distance } from '../../foundation.js';
import { obstacleTo } from '../attacking/marksmanship.js';
import { isInRange } from './is-in-range.js';

/**
 * Ends when the agent ought to move. The result is `'range'` when `OutOfRange` would end. It is `'place'` when, for a
 * moment, an ally or a corner has spoilt its shot, it has stood in a doorway with an ally near, or it has been
 * nearly in line with another of its squad.
 *
 * @example
 * const { value } = await s.start(new Race([new LoseShot(), new AimAndShoot()]));
 * await s.start(value === 'place' ? new Reposition() : new Race([new InRange(), new Chase()]));
 */
export class LoseShot extends Task<'range' | 'place', Agent> {
  static label = 'LoseShot';
  static savedFields = ['badLooks'];
  private badLooks = 0;

  constructor(private readonly range?: Distance) {
    super();
    checkDistance('LoseShot: range', range ?? 0);
  }

  protected start(): void {
    this.onAlarm();
  }

  protected onAlarm(): void {
    const LOOK_INTERVAL = 0.1;
    // It puts up with a bad place for this many looks, so that an ally who only runs past does not move it.
    const PATIENCE = 4;
    this.setAlarm(LOOK_INTERVAL);
    if (!isInRange(this.agent, this.range)) return this.complete('range');
    this.badLooks = this.#isBadPlace() ? this.badLooks + 1 : 0;
    if (this.badLooks >= PATIENCE) this.complete('place');
  }

  protected onWake(): void {
    if (!isInRange(this.agent, this.range)) this.complete('range');
  }

  #isBadPlace(): boolean {
    // In cells: the least room between two of a squad's lines of fire, and how near an ally may need a doorway.
    const ELBOW_ROOM = 1.1;
    const NEAR = 8;
    const { agent } = this;
    const { unit } = agent.world;
    const target = agent.contact!.position;
    const line = obstacleTo(agent, target);
    if (line === 'corner' || line === 'friend') return true;
    const here = spotAt(agent);
    if (agent.squad && here.elbowRoom(target) < ELBOW_ROOM * unit) return true;
    return here.isInDoorway && here.allyDistance < NEAR * unit;
  }
}
