import { Interrupt, isCancellation, Parallel, Repeat, Script, Task, Wait } from 'baddies';
import type { TaskFor } from 'baddies';

class Ping extends Task {
  other!: Ping;

  constructor(private readonly lap: () => void) {
    super();
  }

  protected start(): void {
    this.setAlarm(0);
  }

  protected onAlarm(): void {
    this.lap();
    this.other.setAlarm(0);
  }
}

/** Programs that would never let a tick end. Each calls `lap` every time round, and is either parked or fails its run. */
export const RUNAWAYS: Record<string, { fails?: string; make: (lap: () => void) => TaskFor }> = {
  'an instant loop': { make: (lap) => new Repeat(() => (lap(), new Wait(0))) },
  'tiny waits': { make: (lap) => new Repeat(() => (lap(), new Wait(2e-6))) },
  'alarms that set each other': {
    make(lap) {
      const [a, b] = [new Ping(lap), new Ping(lap)];
      [a.other, b.other] = [b, a];
      return new Parallel([a, b]);
    },
  },
  'a script that starts itself': {
    make(lap) {
      const again = (): TaskFor => new Script((s) => (lap(), s.start(again())));
      return again();
    },
  },
  'a Repeat of itself': {
    make(lap) {
      const again = (): TaskFor => (lap(), new Repeat(again));
      return again();
    },
  },
  'a loop that catches errors': {
    make: (lap) =>
      new Script(async (s) => {
        for (;;) {
          lap();
          await s.start(new Script(() => Promise.reject(new Error('again')))).catch(rethrowCancellation);
        }
      }),
  },
  'a loop that catches misuse': {
    fails: 'Wait was started twice',
    make: (lap) =>
      new Script(async (s) => {
        const pause = new Wait(0);
        for (;;) {
          lap();
          try {
            await s.start(pause);
          } catch (error) {
            rethrowCancellation(error);
          }
        }
      }),
  },
  'a loop that catches everything': {
    fails: 'must be a task',
    make: (lap) =>
      new Script(async (s) => {
        for (;;) {
          try {
            await s.start(undefined as never);
          } catch {
            lap();
          }
        }
      }),
  },
};

/** Programs that build themselves without end, and are stopped only by the limits on a tree's size. */
export const GROWTHS: Record<string, () => TaskFor> = {
  'a script that starts itself': function again() {
    return new Script((s) => s.start(again()));
  },
  'a trigger that watches itself': function again() {
    return new Interrupt(new Wait(1), [{ when: again, run: again }]);
  },
  'a loop that doubles': function again() {
    return new Repeat(() => new Parallel([again(), again()]));
  },
  'a script that tries again when it is too deep': function again() {
    return new Script(async (s) => {
      for (;;) await s.start(again()).catch(rethrowCancellation);
    });
  },
};

function rethrowCancellation(error: unknown): void {
  if (isCancellation(error)) throw error;
}
