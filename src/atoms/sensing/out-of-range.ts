import { checkDistance, Task, type Agent, type Distance } from '../../foundation.js';
import { isInRange } from './is-in-range.js';

/**
 * The opposite of `InRange`: ends when the agent has no clear shot at a target within a range, by default its
 * weapon's. It notices a loss of sight at once, and the rest within 0.1 s. It has no result. Give it a longer range
 * than `InRange`, so that the two do not flicker.
 *
 * @example
 * await s.start(new Race([new OutOfRange(cells(3)), new Strafe()]));
 */
export class OutOfRange extends Task<void, Agent> {
  static label = 'OutOfRange';
  static savedFields: string[] = [];

  constructor(private readonly range?: Distance) {
    super();
    checkDistance('OutOfRange: range', range ?? 0);
  }

  protected start(): void {
    this.onAlarm();
  }

  protected onAlarm(): void {
    const LOOK_INTERVAL = 0.1;
    this.setAlarm(LOOK_INTERVAL);
    this.onWake();
  }

  protected onWake(): void {
    if (!isInRange(this.agent, this.range)) this.complete();
  }
}
