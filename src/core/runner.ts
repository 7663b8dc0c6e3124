import { Agenda, INSTANT } from './agenda.js';
import { checkBoolean, refuse } from './check.js';
import { describeTree, pathOf } from './describe.js';
import { callHook, update, visit } from './lifecycle.js';
import { WINDOW } from './loop-guard.js';
import { END, START, TaskNode, WAKE } from './node.js';
import type { Recorder, RunOwner, Tracer } from './observers.js';
import type { RandomStream } from './random.js';
import type { Roster } from './roster.js';
import type { Run, RunStatus } from './run.js';
import type { TaskFor } from './task.js';

/** The microtasks a script gets to reach its next step. A helper takes up to three, and they may nest 100 deep. */
const PATIENCE = 400;

/** Takes one task tree through time: what is due, in order, then the updates. Users see it as a `Run`. */
export class Runner<Result = unknown> extends Agenda implements Run<Result> {
  // What a quiet tick touches comes first, so that it lies together in memory.
  cancelled = false;
  /** Whether someone is giving it its turn, and will go on until it settles. */
  driven = false;
  /** Whether its last turn was quiet. Those do not keep `now`, `end` and each node's `updatedTo` up to date. */
  #quiet = false;
  /** The node inside one of the hooks from which it may complete at once. */
  inHook: TaskNode | undefined;

  status: RunStatus = 'running';
  /** The run's clock reads `offset + rate * roster.time`, so it needs no visit to keep time. */
  offset = 0;
  rate = 1;
  /**
   * How many full turns it has had, and of the latest: the instant it has reached, its end and its length. These hold
   * only during a full turn or after `syncTo`; `clock` always does.
   */
  ticks = 0;
  now = 0;
  end = 0;
  #span = 0;
  #cursor: TaskNode | undefined;
  #paused = false;
  #timeScale = 1;
  /** The script whose function is running or about to. Nothing else in the run moves meanwhile. */
  awake: TaskNode | undefined;
  #patience = 0;
  /** Whether what is happening follows from an alarm, so that tasks cut off by it are owed their time. */
  inAlarm = false;
  /** Whether `onWake` hooks are to be called at the next tick's start. */
  woken = false;
  /** The roster's notes: its index in the list, and whether it has signals to take. */
  index = -1;
  hasSignals = false;
  #failure: { error: unknown; path: string } | undefined;

  readonly root: TaskNode;
  warnedOfLoop = false;
  warnedOfPromise = false;
  tracer: Tracer | undefined;
  recorder: Recorder | undefined;
  owner: RunOwner | undefined;

  constructor(
    readonly roster: Roster,
    task: TaskFor<Result, never>,
    readonly agent: unknown,
    readonly random: RandomStream,
    /** Runs take their turns in this order. */
    readonly order: number,
  ) {
    super();
    this.root = new TaskNode(this, task, undefined, 0);
  }

  get result(): Result | undefined {
    return this.status === 'completed' ? (this.root.value as Result) : undefined;
  }

  get error(): unknown {
    return this.status === 'failed' ? this.root.value : undefined;
  }

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = checkBoolean('run.paused', paused);
    this.#changeRate();
  }

  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(scale: number) {
    if (!(Number.isFinite(scale) && scale >= 0)) refuse('run.timeScale', 'a finite number, 0 or more', scale);
    this.#timeScale = scale;
    this.#changeRate();
  }

  #changeRate(): void {
    const rate = this.#paused ? 0 : this.#timeScale;
    this.offset += (this.rate - rate) * this.roster.timeFor(this);
    this.rate = rate;
    this.changed = true;
    this.owner?.reviewClaims();
    this.roster.hurry(this);
    this.expectSignals();
  }

  /** The instant that the run has reached, whether or not it is having its turn. */
  get clock(): number {
    return this.driven && !this.#quiet ? this.now : this.offset + this.rate * this.roster.timeFor(this);
  }

  /** The roster's time from which it needs a full turn, unless something comes from outside first. */
  get dueAt(): number {
    if (this.status !== 'running' || this.#paused) return Infinity;
    for (let node = this.firstUpdater; node; node = node.nextUpdater) {
      if (node.updatedTo !== this.end || this.rate !== 1) return 0;
    }
    return this.changed ? 0 : (this.soonestAt - 2 * INSTANT - this.offset) / this.rate;
  }

  cancel(): void {
    if (this.status !== 'running') return;
    this.status = 'cancelled';
    this.cancelled = true;
    this.roster.settle(this);
  }

  wake(): void {
    this.woken = true;
    this.expectSignals();
  }

  describe(): string {
    return describeTree(this.root);
  }

  expectSignals(): void {
    if (this.status === 'running') this.roster.expectSignals(this);
  }

  /** At a tick's start: what came from outside falls due. */
  takeSignals(): void {
    const { root, woken } = this;
    for (let node: TaskNode | undefined = root; node; node = node.following(root)) {
      node.due |= node.signals | (woken && node.task.onWake && node.phase === 'running' ? WAKE : 0);
      node.signals = 0;
    }
    this.woken = this.hasSignals = false;
    this.changed = true;
  }

  /** Begins a turn. Returns false if a script is awake: then call `advance` each microtask until it returns true. */
  takeTurn(dt: number): boolean {
    if (this.#paused || this.status !== 'running') return true;
    this.#beginTurn(dt);
    return this.advance();
  }

  /** Most turns are quiet: nothing is due, and each updater gets the whole of dt. Returns false if this one was not. */
  takeQuietTurn(dt: number): boolean {
    if (this.changed || this.cancelled) return false;
    this.driven = this.#quiet = true;
    for (let node = this.firstUpdater; node; node = node.nextUpdater) {
      update(node, dt);
      if (node.phase === 'running' && !this.changed && !this.cancelled) continue;
      this.#beginTurn(dt);
      this.now = this.end;
      for (let done = this.firstUpdater; done !== node.nextUpdater; done = done!.nextUpdater)
        done!.updatedTo = this.end;
      if (node.phase !== 'running') this.#cursor = node;
      return false;
    }
    this.driven = false;
    return true;
  }

  #beginTurn(dt: number): void {
    const { offset, rate, roster } = this;
    this.syncTo(offset + rate * roster.began);
    this.end = offset + rate * roster.time;
    this.#span = dt * rate;
    this.ticks++;
  }

  /** Writes down the time that has passed in quiet turns, or with no turn at all. */
  syncTo(instant: number): void {
    for (let node = this.firstUpdater; node && this.#quiet; node = node.nextUpdater) node.updatedTo = instant;
    this.now = this.end = instant;
    this.#quiet = false;
  }

  /** Goes on towards the tick's end. Returns true on getting there, and false while a script is awake. */
  advance(): boolean {
    this.driven = true;
    do {
      if (this.awake && this.#patience-- > 0) return false;
      this.awake = undefined;
      if (this.cancelled && this.root.phase !== 'ending') this.#beginCancelling();
      if (this.#cursor) this.#cursor = visit(this.#cursor);
    } while (this.#cursor || this.#takeNextEvent());
    this.driven = false;
    this.owner?.reviewClaims();
    return true;
  }

  #beginCancelling(): void {
    const { root } = this;
    if (root.phase === 'new') this.finish();
    root.end('cancelled', undefined);
    this.#cursor = root.phase === 'ending' ? root : undefined;
  }

  /** Does the next thing in game time. Returns false when the tick holds no more. */
  #takeNextEvent(): boolean {
    const { end } = this;
    this.inAlarm = false;
    if (this.root.phase === 'stopped') return false;
    if (this.cancelled) return true;
    if (this.changed) this.draw(this.root, this.now);

    const { soonest, soonestAt } = this;
    if (soonestAt < end - INSTANT) this.now = Math.max(this.now, soonestAt);
    else {
      this.now = end;
      const isDue = soonestAt <= end + INSTANT;
      if (!soonest?.due && this.#updateFirst(isDue ? this.updatersBeforeSoonest : Infinity)) return true;
      if (!isDue) return false;
    }
    this.#deliver(soonest!);
    return true;
  }

  /** Updates that many of the updaters. Returns true if it stopped early because one of them changed something. */
  #updateFirst(count: number): boolean {
    for (let node = this.firstUpdater, i = 0; node && i < count; node = node.nextUpdater, i++) {
      this.payTime(node);
      if (node.phase !== 'running') this.#cursor = node;
      if (this.#cursor || this.changed || this.cancelled) return true;
    }
    return false;
  }

  #deliver(node: TaskNode): void {
    const { due } = node;
    this.changed = true;
    if (due & START) this.#cursor = node;
    else if (due & END) node.end(node.reason, node.value);
    else if (due & WAKE) callHook(node, 'onWake');
    else this.#ring(node);
    node.due &= due & START ? END : 0;
    if (node.phase === 'ending') this.#cursor = node;
  }

  #ring(node: TaskNode): void {
    this.inAlarm = true;
    node.alarmAt = Infinity;
    callHook(node, 'onAlarm');
    if (node.alarmAt < this.now + WINDOW && this.roster.guard.stops(node)) node.alarmAt = this.end + 2 * INSTANT;
  }

  /** Updates a node with the time it is owed, if any. A whole tick is exactly `dt`, as it is in a quiet tick. */
  payTime(node: TaskNode): void {
    const owed = this.now - node.updatedTo;
    if (node.updatedIn === this.ticks || owed <= INSTANT) return;
    node.updatedTo = this.now;
    node.updatedIn = this.ticks;
    update(node, Math.abs(owed - this.#span) < INSTANT / 1000 ? this.#span : owed);
  }

  /** Halts the run until this script reaches its next step or its end, or is taken to await a foreign promise. */
  waitFor(script: TaskNode): void {
    this.awake = script;
    this.#patience = PATIENCE;
  }

  /** Notes where an error arose, in case nothing catches it. Thrown again by a script, it keeps its first path. */
  blame(node: TaskNode, error: unknown): void {
    if (!node.branch || !this.#blamed(error)) this.#failure = { error, path: pathOf(node) };
  }

  #blamed(error: unknown): string | undefined {
    return this.#failure?.error === error ? this.#failure?.path : undefined;
  }

  /** Reports an error that has nowhere to be thrown. */
  report(error: unknown, node: TaskNode): void {
    this.roster.reporter.error(error, pathOf(node));
  }

  warn(message: string): void {
    this.roster.reporter.warn(message);
  }

  finish(): void {
    const { root } = this;
    root.phase = 'stopped';
    if (this.status === 'running') this.status = root.reason;
    if (root.reason === 'failed') this.roster.reporter.error(root.value, this.#blamed(root.value) ?? root.name);
    this.roster.finished++;
    if (this.index >= 0) this.owner?.runFinished();
  }
}
