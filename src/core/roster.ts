import type { Reporter } from './reporter.js';
import type { Runner } from './runner.js';

/** The runs of one scheduler or world. Gives each its turn, in order, and passes over those with nothing to do. */
export class Roster {
  /** The seconds that have been played. */
  time = 0;
  readonly runs = new Set<Runner>();
  /** The runs that have something to update or an alarm set, in order. */
  readonly #lively: Runner[] = [];
  #mailed: Runner[] = [];
  /** Runs that are cleaning up out of turn. */
  readonly #settling = new Set<Promise<void>>();
  #turn = 0;
  #kept = 0;

  constructor(readonly reporter: Reporter) {}

  /** Whether no run is cleaning up out of turn. */
  get settled(): boolean {
    return this.#settling.size === 0;
  }

  add(run: Runner): void {
    this.runs.add(run);
    this.expectMail(run);
  }

  forget(run: Runner): void {
    this.runs.delete(run);
  }

  expectMail(run: Runner): void {
    if (run.hasMail) return;
    run.hasMail = true;
    this.#mailed.push(run);
  }

  /** Advances a run out of turn, as a cancellation needs. If it is being advanced already, that will do. */
  settle(run: Runner): void {
    if (run.driven || run.advance()) return;
    const settling = drive(run).then(() => void this.#settling.delete(settling));
    this.#settling.add(settling);
  }

  async whenSettled(): Promise<void> {
    for (const settling of this.#settling) await settling;
  }

  /** Plays one frame. Each run settles before the next has its turn. */
  async play(dt: number): Promise<void> {
    if (!this.settled) await this.whenSettled();
    if (this.#mailed.length > 0) this.#openMail();
    this.time += dt;
    this.#turn = this.#kept = 0;
    for (let run = this.#takeTurns(dt); run; run = this.#takeTurns(dt)) {
      do await nextMicrotask;
      while (!run.advance());
      this.#endTurn(run);
    }
    this.#lively.length = this.#kept;
    // A script that returned with a step pending is found out one microtask later.
    await nextMicrotask;
    if (!this.settled) await this.whenSettled();
  }

  /** Goes down the list until a run has to wait for a script, and returns that run. */
  #takeTurns(dt: number): Runner | undefined {
    const lively = this.#lively;
    while (this.#turn < lively.length) {
      const run = lively[this.#turn++]!;
      if (!run.tick(dt)) return run;
      this.#endTurn(run);
    }
    return undefined;
  }

  #endTurn(run: Runner): void {
    if (run.status === 'running' && !run.idle) this.#lively[this.#kept++] = run;
    else {
      run.listed = false;
      run.idleSince = this.time;
    }
  }

  #openMail(): void {
    const joining = [];
    for (const run of this.#mailed) {
      run.hasMail = false;
      run.openMail();
      if (!run.listed) joining.push(run);
    }
    this.#mailed = [];
    for (const run of joining) {
      run.skipIdleTime();
      run.listed = true;
    }
    mergeInOrder(this.#lively, joining);
  }
}

const nextMicrotask = Promise.resolve();

async function drive(run: Runner): Promise<void> {
  do await nextMicrotask;
  while (!run.advance());
}

/** Merges from the back, so the list needs no copy. */
function mergeInOrder(list: Runner[], joining: Runner[]): void {
  joining.sort((a, b) => a.order - b.order);
  let from = list.length - 1;
  for (const run of joining) list.push(run);
  for (let to = list.length - 1; joining.length > 0; to--) {
    list[to] = from >= 0 && list[from]!.order > joining.at(-1)!.order ? list[from--]! : joining.pop()!;
  }
}
