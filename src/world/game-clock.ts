import { Subscription } from 'rxjs';
import type { SchedulerAction, SchedulerLike } from 'rxjs';
import { INSTANT } from '../core/agenda.js';
import type { Reporter } from '../core/reporter.js';
import type { Pipes } from '../systems/base/events/report-errors.js';
import { TimerHeap } from './timer-heap.js';

interface Timer {
  readonly at: number;
  /** Timers that are due together ring in the order in which they were set. */
  readonly order: number;
  /** Whether an operator in a pipe from the world's events set it, as `delay` does, and not the game itself. */
  readonly isPiped: boolean;
  /** Undefined once it has been called off. It stays in the heap until its time, or until the heap is swept. */
  ring: (() => void) | undefined;
}

/** How many timers may ring as the world is disposed. A pipe that keeps setting new ones would never end anyway. */
const MOST_AT_THE_END = 10_000;

/**
 * An RxJS scheduler on game time, in seconds. What falls due is done just before the tick's events go out. It never
 * goes back, even with a restored save, as operators take it that time does not.
 */
export class GameClock implements SchedulerLike {
  #timers = new TimerHeap<Timer>();
  /** While timers are ringing: those that they have set with no delay. They wait a tick, or a tick might never end. */
  #deferred: Timer[] | undefined;
  #now = 0;
  #count = 0;
  #calledOff = 0;

  constructor(
    private readonly reporter: Reporter,
    private readonly pipes: Pipes,
  ) {}

  now(): number {
    return this.#now;
  }

  schedule<T>(work: (this: SchedulerAction<T>, state: T) => void, delay = 0, state?: T): Subscription {
    let timer: Timer | undefined;
    const action: SchedulerAction<T> = Object.assign(new Subscription(() => this.#callOff(timer)), {
      schedule: (next?: T, seconds = 0): Subscription => {
        this.#callOff(timer);
        if (!action.closed) timer = this.#set(seconds, () => work.call(action, next as T));
        return action;
      },
    });
    return action.schedule(state, delay);
  }

  /** Rings every timer in this many seconds, each at its own instant, so that an `interval` does not drift. */
  advance(dt: number): void {
    const end = this.#now + dt;
    const deferred = (this.#deferred = []);
    while ((this.#timers.first?.at ?? Infinity) <= end + INSTANT) this.#ring(this.#timers.pop());
    this.#deferred = undefined;
    this.#now = end;
    for (const timer of deferred) this.#timers.push(timer);
  }

  /** Calls off the game's own timers. Those of pipes are kept for `finishPipes`. */
  stop(): void {
    for (const timer of [...this.#timers.items, ...(this.#deferred ?? [])]) if (!timer.isPiped) timer.ring = undefined;
  }

  /**
   * Once the event streams have completed, lets operators such as `observeOn` and `delay` pass that on, which they do
   * from a timer. The values that they were holding back for later are dropped, because that time will never come.
   */
  finishPipes(): void {
    const end = this.#now;
    for (let rung = 0; rung < MOST_AT_THE_END && this.#timers.first;) {
      const timer = this.#timers.pop();
      if (!timer.isPiped || !timer.ring) continue;
      this.pipes.dropsValues = timer.at > end + INSTANT;
      this.#ring(timer);
      rung++;
    }
    this.pipes.dropsValues = false;
    this.#timers = new TimerHeap();
    this.#now = end;
  }

  #set(seconds: number, ring: () => void): Timer {
    const isDelayed = seconds > INSTANT;
    const timer = {
      at: this.#now + (isDelayed ? seconds : 0),
      order: this.#count++,
      isPiped: this.pipes.flowing,
      ring,
    };
    if (this.#deferred && !isDelayed) this.#deferred.push(timer);
    else this.#timers.push(timer);
    return timer;
  }

  #ring(timer: Timer): void {
    const { ring } = timer;
    if (!ring) return;
    const { flowing } = this.pipes;
    timer.ring = undefined;
    this.#now = Math.max(this.#now, timer.at);
    this.pipes.flowing = timer.isPiped;
    try {
      ring();
    } catch (error) {
      this.reporter.error(error, 'world.clock');
    }
    this.pipes.flowing = flowing;
  }

  #callOff(timer: Timer | undefined): void {
    if (!timer?.ring) return;
    timer.ring = undefined;
    if (++this.#calledOff <= this.#timers.items.length / 2) return;
    this.#timers.keepOnly(({ ring }) => ring !== undefined);
    this.#calledOff = 0;
  }
}
