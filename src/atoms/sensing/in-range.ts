import { checkDistance, Task, type Agent, type Distance } from '../../foundation.js';
import { isInRange } from './is-in-range.js';

/**
 * Ends when the agent sees a target within a range, by default its weapon's, with nothing in the way that stops
 * shots. It has no result.
 *
 * @example
 * await s.start(new Race([new InRange(cells(3)), new Chase()]));
 */
export class InRange extends Task<void, Agent> {
  static label = 'InRange';
  static savedFields: string[] = [];

  constructor(private readonly range?: Distance) {
    super();
    checkDistance('InRange: range', range ?? 0);
  }

  protected start(): void {
    this.update();
  }

  protected update(): void {
    if (isInRange(this.agent, this.range)) this.complete();
  }
}
