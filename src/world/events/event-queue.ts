import type { Observable } from 'rxjs';
import { Subject } from './rx.js';
import { getOrMake } from '../../core/get-or-make.js';
import type { Reporter } from '../../core/reporter.js';
import { reportErrors, type Pipes } from './report-errors.js';

/** By the type of their events. That of all events has none. */
type Streams<Event> = Map<string | undefined, Subject<Event>>;

/**
 * Holds a tick's events until its end, and then delivers them in order. Between ticks they go out at once. Systems have
 * all that are waiting before the host has any, so a save that the host makes in a subscriber holds what they did.
 */
export class EventQueue<Event extends { readonly type: string } = { readonly type: string }> {
  readonly #reporter: Reporter;
  readonly #isOutdated: (event: never) => boolean;
  /** Whether events are being dropped, as they are while a save is replayed. */
  muted = false;
  readonly pipes: Pipes = { flowing: false, dropsValues: false };
  /** Set while a world begins to use one of a game's systems. What that system observes goes through it. */
  declare listener: ((stream: Observable<Event>) => Observable<Event>) | undefined;
  readonly #ofHost: Streams<Event> = new Map();
  readonly #ofSystems: Streams<Event> = new Map();
  readonly #queue: Event[] = [];
  #holding = false;
  /** Set once it has been closed. */
  #afterClosing: (() => void) | undefined;

  /** @param isOutdated Says of a waiting event that it is no longer true, and is not to be delivered. */
  constructor(reporter: Reporter, isOutdated: (event: never) => boolean) {
    this.#reporter = reporter;
    this.#isOutdated = isOutdated;
  }

  observe(type?: string): Observable<Event> {
    const { listener } = this;
    const subject = getOrMake(listener ? this.#ofSystems : this.#ofHost, type, () => new Subject<Event>());
    if (this.#afterClosing) subject.complete();
    const path = type === undefined ? 'a subscriber to world.events' : `a subscriber to "${type}"`;
    const source = listener?.(subject.asObservable()) ?? subject.asObservable();
    return reportErrors(source, this.pipes, (error) => this.#reporter.error(error, path));
  }

  wants(type: string): boolean {
    return !this.muted && (isObserved(this.#ofHost, type) || isObserved(this.#ofSystems, type));
  }

  emit(event: Event): void {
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

  /** @param isOfRestore Systems are not told of those whom a restore removed, since it has put their state back. */
  deliver(isOfRestore = false): void {
    // When subscribers are taken to be answering each other for ever: past this many generations of events in one
    // delivery, each caused by the last, or past this many such events in all. A chain of barrels stays within both.
    const MOST_GENERATIONS = 2000;
    const MOST_KNOCK_ONS = 100_000;
    // What subscribers cause joins the back of the queue.
    this.#holding = this.pipes.flowing = true;
    const most = this.#queue.length + MOST_KNOCK_ONS;
    let heard = isOfRestore ? this.#queue.length : 0;
    let generations = 0;
    let generationEnd = 0;
    for (const [index, event] of this.#queue.entries()) {
      if (index === generationEnd) {
        generations++;
        generationEnd = this.#queue.length;
      }
      while (heard < this.#queue.length && heard <= most) this.#send(this.#ofSystems, this.#queue[heard++]!);
      if (generations > MOST_GENERATIONS || this.#queue.length > most) {
        const error = new Error(`Subscribers keep causing "${event.type}" events, so the rest were dropped`);
        this.#reporter.error(error, 'world.events');
        break;
      }
      this.#send(this.#ofHost, event);
    }
    this.#queue.length = 0;
    this.#holding = false;
    if (this.#afterClosing) for (const [, subject] of [...this.#ofSystems, ...this.#ofHost]) subject.complete();
    this.pipes.flowing = false;
    this.#afterClosing?.();
  }

  #send(streams: Streams<Event>, event: Event): void {
    if (this.#isOutdated(event as never)) return;
    streams.get(event.type)?.next(event);
    // One that is of no agent belongs to a system's own stream.
    if ('agent' in event) streams.get(undefined)?.next(event);
  }

  /** Completes every stream, after the events that are waiting. */
  close(afterwards: () => void): void {
    this.#afterClosing = afterwards;
    if (!this.#holding) this.deliver();
  }
}

/** `subject.observed` says the same, but RxJS 7.0 does not have it. */
function isObserved<Event>(streams: Streams<Event>, type: string): boolean {
  return !!(streams.get(undefined)?.observers.length || streams.get(type)?.observers.length);
}
