import { Subscription } from 'rxjs';
import type { SchedulerAction, SchedulerLike } from 'rxjs';
import { INSTANT } from '../core/agenda.js';
import type { Reporter } from '../core/reporter.js';

interface Appointment {
  readonly at: number;
  readonly keep: () => void;
}

/**
 * An RxJS scheduler on game time, in seconds. What falls due is done as the tick's events go out. It never goes
 * back, even with a restored save, as operators take it that time does not.
 */
export class GameClock implements SchedulerLike {
  readonly #reporter: Reporter;
  /** Soonest first; equals in the order they were made. */
  #appointments: Appointment[] = [];
  #now = 0;

  constructor(reporter: Reporter) {
    this.#reporter = reporter;
  }

  now(): number {
    return this.#now;
  }

  schedule<T>(work: (this: SchedulerAction<T>, state: T) => void, delay = 0, state?: T): Subscription {
    let booked: Appointment | undefined;
    const cancel = (): void => {
      if (booked) this.#appointments = this.#appointments.filter((other) => other !== booked);
    };
    const action: SchedulerAction<T> = Object.assign(new Subscription(cancel), {
      schedule: (next?: T, seconds = 0): Subscription => {
        cancel();
        if (action.closed) return action;
        const keep = (): void => {
          booked = undefined;
          work.call(action, next as T);
          if (!booked) action.unsubscribe();
        };
        const at = this.#now + (seconds > 0 ? seconds : 0);
        booked = { at, keep };
        this.#appointments.splice(this.#appointments.findLastIndex((other) => other.at <= at) + 1, 0, booked);
        return action;
      },
    });
    return action.schedule(state, delay);
  }

  /** Keeps every appointment in this many seconds, each at its own instant, so that an `interval` does not drift. */
  advance(dt: number): void {
    const time = this.#now + dt;
    // Work that books itself again with no delay would never let the tick end.
    for (let atOnce = 0; atOnce < 10_000 && (this.#appointments[0]?.at ?? Infinity) <= time + INSTANT; atOnce++) {
      const { at, keep } = this.#appointments.shift()!;
      if (at > this.#now + INSTANT) atOnce = 0;
      this.#now = Math.max(this.#now, at);
      try {
        keep();
      } catch (error) {
        this.#reporter.error(error, 'world.clock');
      }
    }
    this.#now = time;
  }

  clear(): void {
    this.#appointments = [];
  }
}
