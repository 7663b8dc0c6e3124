import { checkNotNegative, Task } from '../../foundation.js';

/**
 * Lets game time pass, counted from the instant that the task before it ended. `Wait(0)` ends as it starts, and
 * `Wait(Infinity)` never does. It has no result, and costs nothing meanwhile.
 *
 * @example
 * await s.start(new Wait(0.5));
 */
export class Wait extends Task {
  static label = 'Wait';
  static savedFields: string[] = [];

  constructor(private readonly seconds: number) {
    super();
    checkNotNegative('Wait: seconds', seconds);
  }

  protected start(): void {
    // The scheduler takes instants that are this close, in seconds, to be the same.
    const INSTANT = 1e-6;
    if (this.seconds < INSTANT) this.complete();
    else this.setAlarm(this.seconds);
  }

  protected onAlarm(): void {
    this.complete();
  }
}
