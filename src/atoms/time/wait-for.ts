import type { Observable, Unsubscribable } from 'rxjs';
import { refuse, Task } from '../../foundation.js';

/**
 * Waits for a promise, or for an observable's first value, which is the result. A value that comes between ticks
 * takes effect at the next one's start. It fails if the source does, or if an observable ends with no value.
 * Cancelling it unsubscribes.
 *
 * @example
 * await s.start(new WaitFor(fromEvent(sprite, 'animationcomplete')));
 */
export class WaitFor<Result> extends Task<Result> {
  static label = 'WaitFor';
  static savedFields: string[] = [];
  #subscription: Unsubscribable | undefined;
  #hasValue = false;
  #failure: { error: unknown } | undefined;

  constructor(private readonly source: PromiseLike<Result> | Observable<Result>) {
    super();
    const { then, subscribe } = (source ?? {}) as { then?: unknown; subscribe?: unknown };
    if (source instanceof Task || (typeof then !== 'function' && typeof subscribe !== 'function')) {
      refuse('WaitFor: source', 'a promise or an observable', source);
    }
    // The promise may be rejected before this task's turn comes, and it is the task's to handle.
    if (source instanceof Promise) source.catch(() => {});
  }

  protected start(): void {
    const { source } = this;
    const next = (value: Result): void => {
      this.#hasValue = true;
      this.complete(value);
    };
    const error = (error: unknown): void => this.#fail(error);
    const complete = (): void => this.#fail(new Error('WaitFor: the observable ended without a value'));
    if ('subscribe' in source) this.#subscription = source.subscribe({ next, error, complete });
    else source.then(next, error);
    if (this.#failure) this.onAlarm();
  }

  /** Only a hook can throw into the run, so the error waits for an alarm that is due at once. */
  #fail(error: unknown): void {
    if (this.#hasValue) return;
    this.#failure = { error };
    this.setAlarm(0);
  }

  protected onAlarm(): void {
    throw this.#failure?.error;
  }

  protected onRestore(): void {
    if (!('subscribe' in this.source)) throw new Error('it waited on a promise');
    this.start();
  }

  protected stop(): void {
    this.#subscription?.unsubscribe();
  }
}
