import { Scheduler, Task } from 'baddies';
import type { Run, StopReason, TaskFor } from 'baddies';

export const boom = new Error('boom');

export function explode(): never {
  throw boom;
}

/** Lets every microtask run, and gives Node the chance to report an unhandled rejection. */
export function settle(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

type Hooks = {
  [Hook in 'start' | 'update' | 'suspend' | 'resume' | 'stop' | 'onAlarm' | 'onWake']?: (self: Probe) => unknown;
};

/** A task that logs what happens to it, and does in each hook what the test says. */
export class Probe extends Task<unknown> {
  readonly updates: number[] = [];

  constructor(
    private readonly log: string[],
    private readonly name: string,
    private readonly hooks: Hooks,
  ) {
    super();
  }

  get lived(): number {
    return this.updates.reduce((sum, dt) => sum + dt, 0);
  }

  finish(result: unknown = this.name): void {
    this.complete(result);
  }

  alarm(seconds: number): void {
    this.setAlarm(seconds);
  }

  protected start(): void {
    this.log.push(`start ${this.name}`);
    this.hooks.start?.(this);
  }

  protected update(dt: number): void {
    this.updates.push(dt);
    this.hooks.update?.(this);
  }

  protected suspend(): void {
    this.log.push(`suspend ${this.name}`);
    this.hooks.suspend?.(this);
  }

  protected resume(): void {
    this.log.push(`resume ${this.name}`);
    this.hooks.resume?.(this);
  }

  protected stop(reason: StopReason): void {
    this.log.push(`${reason} ${this.name}`);
    this.hooks.stop?.(this);
  }

  protected onAlarm(): void {
    this.hooks.onAlarm?.(this);
  }

  protected onWake(): void {
    this.hooks.onWake?.(this);
  }
}

/** A scheduler with a record of all that it and its probes say. */
export class Stage {
  readonly log: string[] = [];
  readonly errors: [error: unknown, path: string][] = [];
  readonly warnings: string[] = [];
  readonly scheduler = new Scheduler({
    onError: (error, path) => this.errors.push([error, path]),
    onWarning: (message) => this.warnings.push(message),
  });

  run<Result>(task: TaskFor<Result, undefined>): Run<Result> {
    return this.scheduler.run(task);
  }

  async tick(dt: number, times = 1): Promise<void> {
    for (let i = 0; i < times; i++) await this.scheduler.tick(dt);
  }

  /** Runs a task for one tick. */
  async play<Result>(task: TaskFor<Result, undefined>, dt = 1): Promise<Run<Result>> {
    const run = this.run(task);
    await this.tick(dt);
    return run;
  }

  probe(name: string, hooks: Hooks = {}): Probe {
    return new Probe(this.log, name, hooks);
  }

  /** Completes with its name after that long: for 0, as it starts. */
  succeed(name: string, seconds = 0): Probe {
    return this.#after(name, seconds, (self) => self.finish());
  }

  /** Throws `boom` after that long: for 0, as it starts. */
  fail(name: string, seconds = 0): Probe {
    return this.#after(name, seconds, explode);
  }

  #after(name: string, seconds: number, act: (self: Probe) => void): Probe {
    return this.probe(name, { start: seconds === 0 ? act : (self) => self.alarm(seconds), onAlarm: act });
  }
}
