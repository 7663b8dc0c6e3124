import { checkAmount, checkFinite, checkId, checkOptions } from './check.js';
import { START } from './node.js';
import { RandomStream } from './random.js';
import { Reporter, type ReportOptions } from './reporter.js';
import { Rota } from './rota.js';
import type { Run } from './run.js';
import { Runner } from './runner.js';
import { checkTask, type TaskFor } from './task.js';
import { TickQueue } from './tick-queue.js';

export interface SchedulerOptions extends ReportOptions {
  /** The same seed and inputs give the same game. Default 0. */
  readonly seed?: number;
}

export interface RunOptions {
  /** With the seed, decides the run's random stream. Default: its place in the order of creation. */
  readonly id?: string | number;
}

/**
 * Advances tasks once a frame. It knows nothing of games, so it serves for a cutscene as well as an enemy.
 *
 * @example
 * const scheduler = new Scheduler();
 * const run = scheduler.run(new Wait(1));
 * await scheduler.tick(1); // run.status is now 'completed'
 */
export class Scheduler {
  readonly #seed: number;
  readonly #rota: Rota;
  readonly #ticks = new TickQueue();
  #created = 0;
  #disposed = false;

  constructor(options: SchedulerOptions = {}) {
    checkOptions('Scheduler', options, ['seed', 'onError', 'onWarning']);
    this.#seed = checkFinite('Scheduler: seed', options.seed ?? 0);
    this.#rota = new Rota(new Reporter('Scheduler', options));
  }

  /** Runs a task on an agent, which can be any object that the task accepts. It starts in the next tick. */
  run<Result>(task: TaskFor<Result, undefined>): Run<Result>;
  run<Result, A>(task: TaskFor<Result, NoInfer<A>>, agent: A, options?: RunOptions): Run<Result>;
  run<Result>(task: TaskFor<Result, never>, agent?: unknown, options: RunOptions = {}): Run<Result> {
    if (this.#disposed) throw new Error('scheduler.run: it was disposed; make a new one');
    checkTask('scheduler.run: task', task);
    checkOptions('scheduler.run', options, ['id']);
    const random = new RandomStream(this.#seed, checkId('scheduler.run: id', options.id ?? this.#created));
    const run = new Runner(this.#rota, task, agent, random, this.#created);
    this.#created++;
    this.#rota.add(run);
    run.root.post(START);
    return run;
  }

  /**
   * Advances every run by `dt` seconds, and resolves when all have settled. A call made before the last has settled
   * is queued. An error in a task never rejects it; a bad `dt` throws at once.
   */
  tick(dt: number): Promise<void> {
    checkAmount('scheduler.tick: dt', dt);
    return this.#ticks.add(() => this.#rota.play(dt));
  }

  /** Cancels every run, the newest first. Needs no further tick. */
  dispose(): void {
    this.#disposed = true;
    for (const run of [...this.#rota.runs].reverse()) run.cancel();
  }
}
