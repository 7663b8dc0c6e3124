import { checkFunction, Task } from '../../foundation.js';

/**
 * Asks a question as it starts and once a tick after that, and ends when the answer is true. It has no result.
 *
 * @example
 * await s.start(new Until(() => door.open));
 */
export class Until<A = unknown> extends Task<void, A> {
  static label = 'Until';
  static savedFields: string[] = [];

  constructor(private readonly predicate: (agent: A) => boolean) {
    super();
    checkFunction('Until: predicate', predicate);
  }

  protected start(): void {
    this.update();
  }

  protected update(): void {
    const answer: unknown = this.predicate(this.agent);
    if (!answer) return;
    if (answer instanceof Promise) {
      throw new TypeError('Until: predicate returned a promise; wait for it with new WaitFor(promise)');
    }
    this.complete();
  }
}
