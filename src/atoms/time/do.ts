import { checkFunction, checkOptions, refuse, Task } from '../../foundation.js';

export interface DoOptions {
  /** What a save knows this step by, so that it is not taken for another `Do` that an update puts in its place. */
  readonly name?: string;
}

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
  readonly #name: string | undefined;

  constructor(
    private readonly effect: (agent: A) => Result,
    options?: DoOptions,
  ) {
    super();
    checkFunction('Do: effect', effect);
    if (options !== undefined) checkOptions('Do', options, ['name']);
    if (typeof (options?.name ?? '') !== 'string') refuse('Do: name', 'a string', options?.name);
    this.#name = options?.name;
  }

  /** @internal */
  get stepName(): string | undefined {
    return this.#name;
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
