import { checkDistance, Task, type Agent, type Distance } from '../../foundation.js';

/**
 * Puts the agent to sleep: it neither senses nor moves, and costs almost nothing. It ends within eight ticks of a
 * hostile coming within range, even behind a wall, or when the agent is hit, told or woken. It has no result.
 * Cancelled or suspended, it wakes the agent.
 *
 * @example
 * await s.start(new LieDormant(cells(10)));
 */
export class LieDormant extends Task<void, Agent> {
  static label = 'LieDormant';
  static savedFields: string[] = [];

  constructor(private readonly wakeRange: Distance) {
    super();
    checkDistance('LieDormant: wakeRange', wakeRange);
  }

  protected start(): void {
    this.agent.lieDormant(this.wakeRange);
    this.onWake();
  }

  protected onWake(): void {
    if (!this.agent.dormant) this.complete();
  }

  protected suspend(): void {
    this.stop();
  }

  protected resume(): void {
    this.start();
  }

  protected stop(): void {
    if (this.agent.dormant) this.agent.wake();
  }
}
