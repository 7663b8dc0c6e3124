import { checkDistance, Task, type Agent, type Distance } from '../../foundation.js';
import { isInRange } from '../sensing/is-in-range.js';

/**
 * Lashes out at a target that the agent sees within a range, centre to centre (default `cells(1)`), with a `strike`
 * event that carries the weapon's damage. It ends at once, and the result is whether there was one to strike.
 *
 * @example
 * if (await s.start(new Strike())) await s.start(new Wait(0.8));
 */
export class Strike extends Task<boolean, Agent> {
  static label = 'Strike';
  static savedFields: string[] = [];

  constructor(private readonly range: Distance = { cells: 1 }) {
    super();
    checkDistance('Strike: range', range);
  }

  protected start(): void {
    const { agent } = this;
    const reaches = isInRange(agent, this.range);
    if (reaches) agent.emit('strike', { target: agent.contact!.target!, damage: agent.stats.weapon.damage });
    this.complete(reaches);
  }
}
