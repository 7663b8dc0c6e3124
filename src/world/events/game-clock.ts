import type { SchedulerAction, SchedulerLike } from 'rxjs';
import { Subscription } from './rx.js';
import { INSTANT } from '../../core/agenda.js';
import { BURST_STEPS, LOOPING, stepsEarned, TURN_STEPS } from '../../core/limits.js';
import type { Reporter } from '../../core/reporter.js';
import { callInPipes, type Pipes } from './report-errors.js';
import { addTo, bySoonest, takeFirst } from './timer-heap.js';

interface Timer {
  readonly at: number;
  /** Timers that are due together ring in the order in which they were set. */
  readonly order: number;
  /** Whether an operator in a pipe from the world's events set it, as `delay` does, and not the game itself. */
  readonly isPiped: boolean;
  /** How many timers, each set by the last, led up to this one in the tick in which it is due. */
  readonly lap: number;
  /** Undefined once it has been called off. It stays in the heap until its time, or until the heap is swept. */
  ring: (() => void) | undefined;
}

/** The tick whose timers are ringing. */
interface Ringing {
  readonly start: number;
  readonly end: number;
  /** How many timers there were at its start, and how many more have since been set to ring within it. */
  readonly waiting: number;
  added: number;
  /** How many may be added before any time has passed. */
  readonly free: number;
  /** That of the timer that is ringing. */
  lap: number;
  /** Those that wait for the next tick, or this one might never end: they have no delay, or are past the limits. */
  readonly deferred: Timer[];
}

/**
 * An RxJS scheduler on game time, in seconds. What falls due is done just before the tick's events go out. It never
 * goes back, even with a restored save, as operators take it that time does not.
 */
export class GameClock implements SchedulerLike {
  timers: Timer[] = [];
  #ringing: Ringing | undefined;
  #hasWarned = false;
  reading = 0;
  timersSet = 0;
  #calledOff = 0;
  /** Called before each timer rings, while past ones are being replayed. */
  declare onRing: (() => void) | undefined;

  constructor(
    private readonly reporter: Reporter,
    private readonly pipes: Pipes,
    /** The world's. A timer that is being replayed is shown the time at which it first rang. */
    readonly frame: { time: number; readonly dt: number },
  ) {}

  now(): number {
    return this.reading;
  }

  schedule<T>(work: (this: SchedulerAction<T>, state: T) => void, delay = 0, state?: T): Subscription {
    let timer: Timer | undefined;
    const action: SchedulerAction<T> = Object.assign(new Subscription(() => this.#callOff(timer)), {
      schedule: (next?: T, seconds = 0): Subscription => {
        this.#callOff(timer);
        if (!action.closed) timer = this.#set(seconds, work.name, () => work.call(action, next as T));
        return action;
      },
    });
    return action.schedule(state, delay);
  }

  /** Rings every timer in this many seconds, each at its own instant, so that an `interval` does not drift. */
  advance(dt: number): void {
    const end = this.reading + dt;
    const ringing: Ringing = {
      start: this.reading,
      end,
      waiting: this.timers.length,
      added: 0,
      free: this.#hasWarned ? BURST_STEPS : TURN_STEPS,
      lap: 0,
      deferred: [],
    };
    this.#ringing = ringing;
    while (this.timers[0] && this.timers[0].at <= end + INSTANT) {
      ringing.lap = this.timers[0].lap;
      this.#ring(takeFirst(this.timers));
    }
    this.#ringing = undefined;
    this.reading = end;
    for (const timer of ringing.deferred) addTo(this.timers, timer);
  }

  /** Calls off the game's own timers. Those of pipes are kept for `finishPipes`. */
  stop(): void {
    for (const timer of [...this.timers, ...(this.#ringing?.deferred ?? [])])
      if (!timer.isPiped) timer.ring = undefined;
  }

  /**
   * Once the event streams have completed, lets operators such as `observeOn` and `delay` pass that on, which they do
   * from a timer. The values that they were holding back for later are dropped, because that time will never come.
   */
  finishPipes(): void {
    // How many timers may ring as the world is disposed. A pipe that keeps setting new ones would never end anyway.
    const MOST_AT_THE_END = 10_000;
    const end = this.reading;
    for (let rung = 0; rung < MOST_AT_THE_END && this.timers[0];) {
      const timer = takeFirst(this.timers);
      if (!timer.isPiped || !timer.ring) continue;
      this.pipes.dropsValues = timer.at > end + INSTANT;
      this.#ring(timer);
      rung++;
    }
    this.pipes.dropsValues = false;
    this.timers = [];
    this.reading = end;
  }

  #set(seconds: number, name: string, ring: () => void): Timer {
    const ringing = this.#ringing;
    const isDelayed = seconds > INSTANT;
    const at = this.reading + (isDelayed ? seconds : 0);
    const isInThisTick = ringing !== undefined && at <= ringing.end + INSTANT;
    const waits = isInThisTick && (!isDelayed || this.#mustPark(ringing, seconds, name));
    const lap = isInThisTick && !waits ? ringing.lap + 1 : 0;
    const timer = { at, order: this.timersSet++, isPiped: this.pipes.flowing, lap, ring };
    if (waits) ringing.deferred.push(timer);
    else addTo(this.timers, timer);
    return timer;
  }

  /**
   * Holds timers that set timers to the limits of a run's turn. Those that have rung only a few times go on, so that
   * one loop does not put the rest out of step, unless they are multiplying.
   */
  #mustPark(ringing: Ringing, seconds: number, name: string): boolean {
    const dt = ringing.end - ringing.start;
    const allowed = ringing.free + stepsEarned(this.reading - ringing.start, dt);
    const spare = ringing.lap < LOOPING ? LOOPING * ringing.waiting + BURST_STEPS : 0;
    if (ringing.added < allowed + spare) {
      ringing.added++;
      return false;
    }
    if (!this.#hasWarned) {
      this.reporter.warn(
        `world.clock: ${name || 'a timer'}, set for every ${seconds} s, loops too often for this dt, so it ` +
          'was parked until the next tick; give it a longer delay',
      );
    }
    this.#hasWarned = true;
    return true;
  }

  #ring(timer: Timer): void {
    const { ring } = timer;
    if (!ring) return;
    timer.ring = undefined;
    this.reading = Math.max(this.reading, timer.at);
    this.onRing?.();
    callInPipes(this.pipes, timer.isPiped, ring, (error) => this.reporter.error(error, 'world.clock'));
  }

  #callOff(timer: Timer | undefined): void {
    if (!timer?.ring) return;
    timer.ring = undefined;
    if (++this.#calledOff <= this.timers.length / 2) return;
    this.timers = this.timers.filter(({ ring }) => ring).sort(bySoonest);
    this.#calledOff = 0;
  }
}
