import { checkNotNegative, Task, type Agent } from '../../foundation.js';

/**
 * Waits, at no cost, until the agent has had no target in sight for this many seconds on end, counted from its own
 * start at the earliest. It has no result.
 *
 * @example
 * await s.start(new Race([new LosePlayer(1), new AimAndShoot()]));
 */
export class LosePlayer extends Task<void, Agent> {
  static label = 'LosePlayer';
  static savedFields = ['counting'];
  private counting = false;

  constructor(private readonly seconds = 0) {
    super();
    checkNotNegative('LosePlayer: seconds', seconds);
  }

  protected start(): void {
    this.onWake();
  }

  protected onWake(): void {
    const isUnseen = !this.agent.seesPlayer;
    if (isUnseen && this.seconds === 0) this.complete();
    else if (isUnseen !== this.counting) this.setAlarm(isUnseen ? this.seconds : Infinity);
    this.counting = isUnseen;
  }

  protected onAlarm(): void {
    this.complete();
  }
}
