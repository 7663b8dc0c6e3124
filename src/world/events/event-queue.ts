import { Subject, type Observable } from 'rxjs';
import type { Reporter } from '../../core/reporter.js';
import { reportErrors, type Pipes } from './report-errors.js';

/**
 * When subscribers are taken to be answering each other for ever: past this many generations of events in one delivery,
 * each caused by the last, or past this many such events in all. A chain of barrels stays well within both.
 */
const MOST_GENERATIONS = 2000;
const MOST_KNOCK_ONS = 100_000;

/** Holds a tick's events until its end, and then delivers them in order. Between ticks they go out at once. */
export class EventQueue<Event extends { readonly type: string } = { readonly type: string }> {
  /** Whether events are being dropped, as they are while a save is replayed. */
  muted = false;
  readonly pipes: Pipes = { flowing: false, dropsValues: false };
  readonly #all = new Subject<Event>();
  /** By the type of their events. That of all events comes first, and has none. */
  readonly #subjects = new Map<string | undefined, Subject<Event>>().set(undefined, this.#all);
  readonly #queue: Event[] = [];
  #holding = false;
  /** Set once it has been closed. */
  #afterClosing: (() => void) | undefined;

  /** @param isOutdated Says of a waiting event that it is no longer true, and is not to be delivered. */
  constructor(
    private readonly reporter: Reporter,
    private readonly isOutdated: (event: never) => boolean,
  ) {}

  observe(type?: string): Observable<Event> {
    const subject = this.#subjects.get(type) ?? new Subject<Event>();
    this.#subjects.set(type, subject);
    if (this.#afterClosing) subject.complete();
    const path = type === undefined ? 'a subscriber to world.events' : `a subscriber to "${type}"`;
    return reportErrors(subject.asObservable(), this.pipes, (error) => this.reporter.error(error, path));
  }

  wants(type: string): boolean {
    // `subject.observed` says the same, but RxJS 7.0 does not have it.
    return !this.muted && (this.#all.observers.length > 0 || !!this.#subjects.get(type)?.observers.length);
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

  deliver(): void {
    // What subscribers cause joins the back of the queue.
    this.#holding = this.pipes.flowing = true;
    const most = this.#queue.length + MOST_KNOCK_ONS;
    let generations = 0;
    let generationEnd = 0;
    for (const [index, event] of this.#queue.entries()) {
      if (index === generationEnd) {
        generations++;
        generationEnd = this.#queue.length;
      }
      if (generations > MOST_GENERATIONS || this.#queue.length > most) {
        const error = new Error(`Subscribers keep causing events, such as "${event.type}", so the rest were dropped`);
        this.reporter.error(error, 'world.events');
        break;
      }
      if (this.isOutdated(event as never)) continue;
      this.#subjects.get(event.type)?.next(event);
      this.#all.next(event);
    }
    this.#queue.length = 0;
    this.#holding = false;
    if (this.#afterClosing) for (const subject of this.#subjects.values()) subject.complete();
    this.pipes.flowing = false;
    this.#afterClosing?.();
  }

  /** Completes every stream, after the events that are waiting. */
  close(afterwards: () => void): void {
    this.#afterClosing = afterwards;
    if (!this.#holding) this.deliver();
  }
}
