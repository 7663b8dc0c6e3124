import { Subject, Subscriber } from 'rxjs';
import type { Observable, Observer, Operator } from 'rxjs';
import type { Reporter } from '../core/reporter.js';
import type { WorldEvent } from './events.js';

/** Past this many events caused by subscribers in one delivery, they are taken to be answering each other for ever. */
const MOST_KNOCK_ONS = 100_000;

/** Holds a tick's events until its end, and then delivers them in order. Between ticks they go out at once. */
export class EventBus {
  /** Whether events are being dropped, as they are while a save is replayed. */
  muted = false;
  readonly #reporter: Reporter;
  readonly #all = new Subject<WorldEvent>();
  readonly #byType = new Map<string, Subject<WorldEvent>>();
  readonly #queue: WorldEvent[] = [];
  #holding = false;
  #closed = false;

  constructor(reporter: Reporter) {
    this.#reporter = reporter;
  }

  observe(type?: string): Observable<WorldEvent> {
    const subject = type === undefined ? this.#all : (this.#byType.get(type) ?? new Subject<WorldEvent>());
    if (type !== undefined) this.#byType.set(type, subject);
    if (this.#closed) subject.complete();
    const path = type === undefined ? 'a subscriber to world.events' : `a subscriber to "${type}"`;
    return guarded(subject.asObservable(), (error) => this.#reporter.error(error, path));
  }

  wants(type: string): boolean {
    return !this.muted && (this.#all.observed || (this.#byType.get(type)?.observed ?? false));
  }

  emit(event: WorldEvent): void {
    if (!this.wants(event.type)) return;
    this.#queue.push(event);
    if (!this.#holding) this.deliver();
  }

  hold(): void {
    this.#holding = true;
  }

  /** Holds what a change emits until it is complete, so that no subscriber finds it half made. */
  batch(change: () => void): void {
    if (this.#holding) return change();
    this.hold();
    try {
      change();
    } finally {
      this.deliver();
    }
  }

  deliver(): void {
    // What subscribers cause joins the back of the queue.
    this.#holding = true;
    const most = this.#queue.length + MOST_KNOCK_ONS;
    for (const event of this.#queue) {
      if (this.#queue.length > most) {
        const error = new Error(`Subscribers keep causing events, such as "${event.type}", so the rest were dropped`);
        this.#reporter.error(error, 'world.events');
        break;
      }
      // An agent looks round once before its brain starts, which may put it straight to sleep.
      if (event.type === 'spotted' && event.agent.dormant) continue;
      this.#byType.get(event.type)?.next(event);
      this.#all.next(event);
    }
    this.#queue.length = 0;
    this.#holding = false;
    if (this.#closed) for (const subject of [this.#all, ...this.#byType.values()]) subject.complete();
  }

  /** Completes every stream, after the events that are waiting. */
  close(): void {
    this.#closed = true;
    if (!this.#holding) this.deliver();
  }
}

/**
 * RxJS throws a subscriber's error again from a timer, which ends a Node process. This makes an observable, and all
 * that is piped from it, report such errors instead.
 */
function guarded<T>(source: Observable<T>, report: (error: unknown) => void): Observable<T> {
  const subscribe = source.subscribe.bind(source);
  const lift = source.lift.bind(source);
  const attempt = (handler: () => void): void => {
    try {
      handler();
    } catch (error) {
      report(error);
    }
  };
  return Object.assign(source, {
    lift: <R>(operator?: Operator<T, R>): Observable<R> => guarded(lift(operator), report),
    subscribe(first?: Partial<Observer<T>> | Observer<T>['next'], error?: Observer<T>['error'], complete?: () => void) {
      if (first instanceof Subscriber) return subscribe(first);
      const observer = typeof first === 'function' || !first ? { next: first, error, complete } : first;
      return subscribe({
        next: (value) => attempt(() => observer.next?.(value)),
        error: (error: unknown) => attempt(() => (observer.error ? observer.error(error) : report(error))),
        complete: () => attempt(() => observer.complete?.()),
      });
    },
  });
}
