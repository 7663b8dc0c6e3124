import type { Observable, Unsubscribable } from 'rxjs';
import { refuse, Task } from '../../foundation.js';

/** A world's clock, if the task runs on a world or on one of its agents. */
interface Timed {
  readonly world?: Timed;
  readonly clock?: { backdate?(subscribe: () => void, since: number | undefined): number | undefined };
}

/**
 * Waits for a promise, or for an observable's first value, which is the result. A value that comes between ticks
 * takes effect at the next one's start. It fails if the source does, or if an observable ends with no value.
 * Cancelling it unsubscribes. A restore subscribes again, and a timer on the world's clock keeps the time that it had.
 *
 * @example
 * await s.start(new WaitFor(fromEvent(sprite, 'animationcomplete')));
 */
export class WaitFor<Result> extends Task<Result> {
  static label = 'WaitFor';
  static savedFields = ['timedSince'];
  /** The world's time at which it subscribed, if that set a timer on the world's clock. */
  private timedSince: number | undefined;
  #subscription: Unsubscribable | undefined;
  #hasValue = false;
  /** While timers catch up, the latest value. It did not end the wait the first time, so it counts only if it is the last. */
  #past: Result[] | undefined;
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
    const subject = this.agent as Timed | undefined;
    const { clock } = subject?.world ?? subject ?? {};
    if (!('subscribe' in source)) source.then(this.#take.bind(this), this.#fail.bind(this));
    else if (!clock?.backdate) this.#subscribe(source);
    else this.timedSince = clock.backdate(() => this.#subscribe(source), this.timedSince);
    this.#past = undefined;
    if (this.#failure) this.onAlarm();
  }

  #subscribe(source: Observable<Result>): void {
    this.#subscription = source.subscribe({
      next: (value) => (this.#past ? (this.#past = [value]) : this.#take(value)),
      error: (error) => this.#fail(error),
      complete: () => {
        if (this.#past?.length) this.#take(this.#past[0]!);
        this.#fail(new Error('WaitFor: the observable ended without a value'));
      },
    });
    this.#past = [];
  }

  #take(value: Result): void {
    this.#hasValue = true;
    this.complete(value);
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

  /** An older save does not say when it subscribed, so its timers begin again. */
  protected onMigrate(): void {}

  protected onRestore(): void {
    if (!('subscribe' in this.source)) throw new Error('it waited on a promise');
    this.start();
  }

  protected stop(): void {
    this.#subscription?.unsubscribe();
  }
}
