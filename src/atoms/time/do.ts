import { Task } from '../../foundation.js';
import { checkFunction } from '../../validators.js';

/**
 * Calls a function and ends at once, with what it returns as the result. It is also how a script that may be saved
 * reads or affects the host: the result is recorded, and restoring does not call the function again.
 *
 * @example
 * const open = await s.start(new Do(() => door.tryToOpen()));
 */
export class Do<Result, A = unknown> extends Task<Result, A> {
  static label = 'Do';
  static savedFields: string[] = [];

  constructor(private readonly effect: (agent: A) => Result) {
    super();
    checkFunction('Do: effect', effect);
  }

  protected start(): void {
    const result = this.effect(this.agent);
    if (result instanceof Promise) {
      throw new TypeError('Do: effect returned a promise; wait for it with new WaitFor(promise), or write a Script');
    }
    if (result instanceof Task)
      throw new TypeError('Do: effect returned a task, which would never run; start it instead');
    this.complete(result);
  }
}
