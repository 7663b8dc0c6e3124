import type { Observable, Subscription } from 'rxjs';
import { refuse } from '../../core/check.js';
import { Task } from '../../core/task.js';
import { backdate } from './backdate.js';
import type { GameClock } from './game-clock.js';

/** A world, one of its agents, or whatever a scheduler runs a task on. */
type Subject = { readonly world?: Subject; readonly clock?: GameClock } | undefined;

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
  /** @internal The world's time at which it subscribed, if that set a timer on the world's clock. */
  timedSince: number | undefined;
  #subscription: Subscription | undefined;
  #hasValue = false;
  #isCatchingUp = false;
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
    const subject = this.agent as Subject;
    const clock = (subject?.world ?? subject)?.clock;
    const timersSet = clock?.timersSet;
    this.#subscribe();
    // The clock does not move until the tick's end.
    if (clock && clock.timersSet !== timersSet) this.timedSince = clock.frame.time - clock.frame.dt;
    if (this.#failure) this.onAlarm();
  }

  #subscribe(): void {
    const { source } = this;
    const next = (value: Result): void => {
      if (this.#isCatchingUp) return;
      this.#hasValue = true;
      this.complete(value);
    };
    const error = (error: unknown): void => this.#fail(error);
    const complete = (): void => error(new Error('WaitFor: the observable ended without a value'));
    if ('subscribe' in source) this.#subscription = source.subscribe({ next, error, complete });
    else source.then(next, error);
  }

  /** @internal Rings its timers again, up to the moment of a save. What they give was dealt with then. */
  catchUp(clock: GameClock): void {
    this.#isCatchingUp = true;
    backdate(clock, this.timedSince!, () => this.#subscribe());
  }

  /** Only a hook can throw into the run, so the error waits for an alarm that is due at once. */
  #fail(error: unknown): void {
    if (this.#hasValue || this.#isCatchingUp) return;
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
    this.#isCatchingUp = false;
    // If it has caught up and is still open, it goes on from there.
    if (this.#subscription && !this.#subscription.closed) return;
    this.#subscribe();
    if (this.#failure) this.onAlarm();
  }

  protected stop(): void {
    this.#subscription?.unsubscribe();
  }
}
