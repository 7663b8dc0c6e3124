import { INSTANT } from './agenda.js';
import { LoopGuard } from './loop-guard.js';
import type { Reporter } from './reporter.js';
import type { Runner } from './runner.js';

/** The runs of one scheduler or world. Gives each its turn, in order, and passes over those with nothing due. */
export class Roster {
  /** The seconds that have been played, with the tick in play and before it. */
  time = 0;
  began = 0;
  readonly guard = new LoopGuard();
  /** In order. Those that have finished are cleared out in batches. */
  runs: Runner[] = [];
  finished = 0;
  /**
   * For each run: the time from which it needs a full turn, and whether it has tasks to update until then. Reading
   * these, and not the run, is what makes waiting free.
   */
  #due: number[] = [];
  #updating: boolean[] = [];
  #unsorted = false;
  /** The index of the run whose turn is next, or -1 between ticks. */
  #turn = -1;
  #signalled: Runner[] = [];
  /** Runs that are cleaning up out of turn. */
  readonly #settling = new Set<Promise<void>>();

  constructor(readonly reporter: Reporter) {}

  /** Whether no run is cleaning up out of turn. */
  get settled(): boolean {
    return this.#settling.size === 0;
  }

  /** The time that a run has reached: the tick's start until it has had its turn, and then the tick's end. */
  timeFor(run: Runner): number {
    return this.#turn >= 0 && run.index >= this.#turn ? this.began : this.time;
  }

  add(run: Runner): void {
    this.#unsorted ||= run.order < (this.runs.at(-1)?.order ?? 0);
    run.index = this.runs.push(run) - 1;
    this.#due.push(Infinity);
    this.#updating.push(false);
    this.expectSignals(run);
  }

  /** Gives a run a full turn at the next chance, which may be in this tick. */
  hurry(run: Runner): void {
    if (this.runs[run.index] === run) this.#due[run.index] = 0;
  }

  expectSignals(run: Runner): void {
    if (run.hasSignals || run.index < 0) return;
    run.hasSignals = true;
    this.#signalled.push(run);
  }

  /** Advances a run out of turn, as a cancellation needs. If it is being advanced already, that will do. */
  settle(run: Runner): void {
    if (run.driven) return;
    run.syncTo(run.clock);
    if (run.advance()) return;
    const settling = drive(run).then(() => void this.#settling.delete(settling));
    this.#settling.add(settling);
  }

  async whenSettled(): Promise<void> {
    for (const settling of this.#settling) await settling;
  }

  /** Plays one frame. Each run settles before the next has its turn. */
  async play(dt: number): Promise<void> {
    if (!this.settled) await this.whenSettled();
    this.#takeSignals();
    if (this.#unsorted || this.finished > this.runs.length / 8) this.#tidy();
    this.began = this.time;
    this.time += dt;
    this.#turn = 0;
    for (let run = this.#takeTurns(dt); run; run = this.#takeTurns(dt)) {
      do await nextMicrotask;
      while (!run.advance());
      this.#endTurn(run);
    }
    this.#turn = -1;
    // A script that returned with a step pending is found out one microtask later.
    await nextMicrotask;
    if (!this.settled) await this.whenSettled();
  }

  /** Goes down the list until a run has to wait for a script, and returns that run. */
  #takeTurns(dt: number): Runner | undefined {
    const { runs, time } = this;
    const due = this.#due;
    const updating = this.#updating;
    for (let index = this.#turn; index < runs.length; index++) {
      const isDue = due[index]! <= time;
      if (!isDue && !updating[index]) continue;
      const run = runs[index]!;
      this.#turn = index + 1;
      if (!isDue && dt > INSTANT && run.takeQuietTurn(dt)) continue;
      // A quiet turn in which something happened has become a full one already.
      if (!(run.driven ? run.advance() : run.takeTurn(dt))) return run;
      this.#endTurn(run);
    }
    return undefined;
  }

  #endTurn(run: Runner): void {
    this.#due[run.index] = run.dueAt;
    this.#updating[run.index] = run.firstUpdater !== undefined && run.status === 'running' && !run.paused;
  }

  #takeSignals(): void {
    for (const run of this.#signalled) {
      run.takeSignals();
      this.hurry(run);
    }
    this.#signalled = [];
  }

  #tidy(): void {
    this.runs = this.runs.filter((run) => run.status === 'running').sort((a, b) => a.order - b.order);
    this.#due = this.runs.map((run) => this.#due[run.index]!);
    this.#updating = this.runs.map((run) => this.#updating[run.index]!);
    this.runs.forEach((run, index) => (run.index = index));
    this.finished = 0;
    this.#unsorted = false;
  }
}

const nextMicrotask = Promise.resolve();

async function drive(run: Runner): Promise<void> {
  do await nextMicrotask;
  while (!run.advance());
}
