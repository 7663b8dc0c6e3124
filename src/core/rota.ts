import { INSTANT } from './agenda.js';
import { update } from './lifecycle.js';
import type { TaskNode } from './node.js';
import type { Reporter } from './reporter.js';
import type { Runner } from './runner.js';

const PREFETCH = 64;

/** The runs of one scheduler or world. Gives each its turn, in order, and passes over those with nothing due. */
export class Rota {
  /** The seconds that have been played, with the tick in play and before it. */
  time = 0;
  began = 0;
  /** In order. Those that have finished are counted, and cleared out in batches, since that moves every index. */
  runs: Runner[] = [];
  finished = 0;
  /**
   * For each run: the time from which it needs a full turn, and the first task to update until then. Reading
   * these, and not the run, is what makes waiting free.
   */
  #due: number[] = [];
  #updaters: (TaskNode | undefined)[] = [];
  /** It means nothing, and is kept so that the compiler cannot drop the reads in `prefetch`. */
  // oxlint-disable-next-line no-unused-private-class-members
  #prefetched = 0;
  #unsorted = false;
  /** Whether any run has gone at another rate than 1. Until one has, a quiet turn need not look. */
  #hasRates = false;
  /** The index of the run whose turn is next, or -1 between ticks. */
  #turn = -1;
  readonly #signalled: Runner[] = [];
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
    this.#updaters.push(undefined);
    this.expectSignals(run);
  }

  /** Gives a run a full turn at the next chance, which may be in this tick. */
  markDue(run: Runner): void {
    if (this.runs[run.index] === run) this.#due[run.index] = 0;
  }

  expectSignals(run: Runner): void {
    if (run.hasSignals || run.index < 0) return;
    run.hasSignals = true;
    this.#signalled.push(run);
  }

  /** In a quiet turn the run is not advancing, but it will be as soon as the hook returns. */
  isTurnOf(run: Runner): boolean {
    return run.advancing || run.index === this.#turn - 1;
  }

  /** Advances a run out of turn, as a cancellation needs. If it is being advanced already, that will do. */
  settle(run: Runner): void {
    this.markDue(run);
    if (this.isTurnOf(run)) return;
    run.syncTo(run.clock);
    run.fillQueues();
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
    for (const run of this.#signalled.splice(0)) {
      run.takeSignals();
      this.markDue(run);
    }
    if (this.#unsorted || this.finished > this.runs.length / 8) this.#compact();
    this.began = this.time;
    this.time += dt;
    this.#turn = 0;
    for (let run = this.#takeTurns(dt); run; run = this.#takeTurns(dt)) {
      // Each `await` lets the script that is awake run a little further. No timer is used, so no frame passes.
      do await nextMicrotask;
      while (!run.advance());
      this.#endTurn(run);
    }
    this.#turn = -1;
    // A script that returned with a step pending is found out one microtask later.
    await nextMicrotask;
    if (!this.settled) await this.whenSettled();
  }

  /**
   * Goes down the list until a run has to wait for a script, and returns that run. The list can grow meanwhile, so
   * its length is read afresh each time.
   */
  #takeTurns(dt: number): Runner | undefined {
    const { runs, time } = this;
    const due = this.#due;
    const updaters = this.#updaters;
    for (let index = this.#turn; index < runs.length; index++) {
      if (index % PREFETCH === 0) this.#prefetched ^= prefetch(updaters, index);
      let node = updaters[index];
      const isDue = due[index]! <= time;
      if (!isDue && !node) continue;
      this.#turn = index + 1;
      const rate = this.#hasRates || isDue ? runs[index]!.rate : 1;
      if (isDue || dt * rate <= INSTANT) node = undefined;
      else {
        // A quiet turn. It lasts until a task ends, or does something that has its run marked as due.
        for (; node; node = node.nextUpdater) {
          update(node, rate === 1 ? dt : dt * rate);
          if (node.phase !== 'running' || due[index]! <= time) break;
        }
        if (!node) continue;
      }
      const run = runs[index]!;
      if (!(run.advancing ? run.advance() : run.takeTurn(dt * rate, node))) return run;
      this.#endTurn(run);
    }
    return undefined;
  }

  #endTurn(run: Runner): void {
    this.#hasRates ||= run.rate !== 1;
    this.#due[run.index] = run.dueAt;
    this.#updaters[run.index] = run.status === 'running' && !run.paused ? run.firstUpdater : undefined;
  }

  #compact(): void {
    this.runs = this.runs.filter((run) => run.status === 'running').sort((a, b) => a.order - b.order);
    this.#due = this.runs.map((run) => this.#due[run.index]!);
    this.#updaters = this.runs.map((run) => this.#updaters[run.index]);
    this.runs.forEach((run, index) => (run.index = index));
    this.finished = 0;
    this.#unsorted = false;
  }
}

/**
 * Reads the next few runs' nodes and tasks, only to bring them into the processor's cache. They lie all over the heap,
 * and waiting for them is most of a quiet turn. This loop can wait for many at once; the turns, with their calls, cannot.
 */
function prefetch(updaters: readonly (TaskNode | undefined)[], from: number): number {
  let count = 0;
  for (let index = from; index < from + PREFETCH && index < updaters.length; index++) {
    for (let node = updaters[index]; node; node = node.nextUpdater) if (typeof node.task === 'object') count++;
  }
  return count;
}

const nextMicrotask = Promise.resolve();

async function drive(run: Runner): Promise<void> {
  do await nextMicrotask;
  while (!run.advance());
}
