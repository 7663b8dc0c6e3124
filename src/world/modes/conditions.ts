import { Task } from '../../core/task.js';

/**
 * Asks a `Modes` whether it has anything to do, and ends if so. It is a task so that it has a place in tree order: after
 * the modes' watchers, which therefore see a lead before any mode takes it, and before the mode that it may cut off.
 */
export class Conditions extends Task {
  static label = 'Conditions';
  static savedFields: string[] = [];
  readonly #needsAttention: () => boolean;

  constructor(needsAttention: () => boolean) {
    super();
    this.#needsAttention = needsAttention;
  }

  protected onWake(): void {
    if (this.#needsAttention()) this.complete();
  }

  protected resume(): void {
    this.setAlarm(0);
  }

  protected onAlarm(): void {
    this.onWake();
  }
}

/** The same, and it also asks in every tick. */
export class PolledConditions extends Conditions {
  static label = 'Conditions';
  static savedFields: string[] = [];

  protected update(): void {
    this.onWake();
  }
}
