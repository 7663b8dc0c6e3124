import { Agenda, INSTANT } from './agenda.js';
import { checkBoolean, refuse } from './check.js';
import { describeTree, pathOf } from './describe.js';
import { callHook, update, visit } from './lifecycle.js';
import { LoopGuard, WINDOW } from './loop-guard.js';
import { END, START, TaskNode, WAKE } from './node.js';
import type { Recorder, Tracer } from './observers.js';
import type { RandomStream } from './random.js';
import type { Roster } from './roster.js';
import type { Run, RunStatus } from './run.js';
import type { TaskFor } from './task.js';

/** The microtasks a script gets to reach its next step. A helper takes up to three, and they may nest 100 deep. */
const PATIENCE = 400;

/** Takes one task tree through time: what is due, in order, then the updates. Users see it as a `Run`. */
export class Runner<Result = unknown> implements Run<Result> {
  status: RunStatus = 'running';
  #paused = false;
  #timeScale = 1;

  /** The run's own clock, the instant at which its latest tick ends, and how many ticks it has had. */
  now = 0;
  end = 0;
  ticks = 0;
  /** The length of the tick in play, unless it is a quiet one. */
  #span = 0;
  readonly agenda = new Agenda();
  /** Whether the agenda is out of date. */
  changed = true;
  /** The node inside one of the hooks from which it may complete at once. */
  inHook: TaskNode | undefined;
  /** The script whose function is running or about to. Nothing else in the run moves meanwhile. */
  awake: TaskNode | undefined;
  /** Whether what is happening follows from an alarm, so that tasks cut off by it are owed their time. */
  ringing = false;
  cancelled = false;
  /** Whether someone has called `advance` and will go on calling it until it settles. */
  driven = false;
  /** Whether `onWake` hooks are to be called at the next tick's start. */
  woken = false;
  /** The roster's notes: whether it visits the run each tick, and whether it has mail to open. */
  listed = false;
  hasMail = false;
  /** The roster's time when the run last had nothing to do, and its clock was stopped. */
  idleSince = 0;
  #cursor: TaskNode | undefined;
  #patience = 0;
  #failure: { error: unknown; path: string } | undefined;

  readonly root: TaskNode;
  readonly guard = new LoopGuard();
  warnedOfPromise = false;
  tracer: Tracer | undefined;
  recorder: Recorder | undefined;
  /** Called once, when the last task has been cleaned up. */
  onFinished: (() => void) | undefined;

  constructor(
    readonly roster: Roster,
    task: TaskFor<Result, never>,
    readonly agent: unknown,
    readonly random: RandomStream,
    /** Runs take their turns in this order. */
    readonly order: number,
  ) {
    this.root = new TaskNode(this, task, undefined, 0);
    this.idleSince = roster.time;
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
    checkBoolean('run.paused', paused);
    this.skipIdleTime();
    this.#paused = paused;
  }

  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(scale: number) {
    if (!(Number.isFinite(scale) && scale >= 0)) refuse('run.timeScale', 'a finite number, 0 or more', scale);
    this.skipIdleTime();
    this.#timeScale = scale;
  }

  /** `now`, with the time that an idle run has not bothered to count. */
  get clock(): number {
    return this.listed || this.#paused ? this.now : this.now + (this.roster.time - this.idleSince) * this.#timeScale;
  }

  /** Whether time means nothing to the run until something comes from outside. */
  get idle(): boolean {
    return !this.changed && this.agenda.updaterCount === 0 && this.agenda.soonestAt === Infinity;
  }

  cancel(): void {
    if (this.status !== 'running') return;
    this.status = 'cancelled';
    this.cancelled = true;
    this.roster.settle(this);
  }

  wake(): void {
    this.woken = true;
    this.expectMail();
  }

  describe(): string {
    return describeTree(this.root);
  }

  expectMail(): void {
    if (this.status === 'running') this.roster.expectMail(this);
  }

  /** At a tick's start: what came from outside falls due. */
  openMail(): void {
    const { root, woken } = this;
    for (let node: TaskNode | undefined = root; node; node = node.following(root)) {
      node.due |= node.mail | (woken && node.task.onWake && node.phase === 'running' ? WAKE : 0);
      node.mail = 0;
    }
    this.woken = false;
    this.changed = true;
  }

  /** Moves the clock over the time in which the run was idle, and with it any alarm set from outside meanwhile. */
  skipIdleTime(): void {
    if (this.listed) return;
    const { root } = this;
    const skipped = this.clock - this.now;
    for (let node: TaskNode | undefined = root; node; node = node.following(root)) {
      if (node.suspensions === 0) node.alarmAt += skipped;
    }
    this.now = this.end = this.clock;
    this.idleSince = this.roster.time;
  }

  /** Begins a tick. Returns false if a script is awake: then call `advance` each microtask until it returns true. */
  tick(dt: number): boolean {
    if (this.#paused || this.status !== 'running') return true;
    const { agenda, now: began } = this;
    this.ticks++;
    // Passing on dt itself, where it will do, saves boxing a new number for each run.
    const span = this.#timeScale === 1 ? dt : dt * this.#timeScale;
    this.end = began + span;
    if (this.changed || agenda.soonestAt <= this.end + INSTANT || this.end - began <= INSTANT) return this.#busy(span);

    // Most ticks are quiet: nothing falls due, and each updater gets the whole of dt.
    this.now = this.end;
    this.driven = true;
    for (let i = 0; i < agenda.updaterCount; i++) {
      const node = agenda.updaters[i]!;
      if (node.updatedTo !== began) return this.#busy(span);
      update(node, span);
      if (node.phase !== 'running') this.#cursor = node;
      if (this.#cursor || this.changed || this.cancelled) return this.#busy(span);
    }
    this.driven = false;
    return true;
  }

  #busy(span: number): boolean {
    this.#span = span;
    return this.advance();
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
    const { agenda, end } = this;
    this.ringing = false;
    if (this.root.phase === 'stopped') return false;
    if (this.cancelled) return true;
    if (this.changed) agenda.draw(this.root, this.now);
    this.changed = false;

    const { soonest, soonestAt } = agenda;
    if (soonestAt < end - INSTANT) this.now = Math.max(this.now, soonestAt);
    else {
      this.now = end;
      const isDue = soonestAt <= end + INSTANT;
      if (!soonest?.due && this.#updateFirst(isDue ? agenda.updatersBeforeSoonest : agenda.updaterCount)) return true;
      if (!isDue) return false;
    }
    this.#deliver(soonest!);
    return true;
  }

  /** Updates that many of the updaters. Returns true if it stopped early because one of them changed something. */
  #updateFirst(count: number): boolean {
    for (let i = 0; i < count; i++) {
      const node = this.agenda.updaters[i]!;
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
    this.ringing = true;
    node.alarmAt = Infinity;
    callHook(node, 'onAlarm');
    if (node.alarmAt < this.now + WINDOW && this.guard.stops(node)) node.alarmAt = this.end + 2 * INSTANT;
  }

  /** Updates a node with the time it is owed, if any. A whole tick is exactly `dt`, as it is in a quiet tick. */
  payTime(node: TaskNode): void {
    const owed = this.now - node.updatedTo;
    if (node.updatedIn === this.ticks || owed <= INSTANT) return;
    update(node, node.updatedTo + this.#span === this.now ? this.#span : owed);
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
    this.roster.forget(this);
    this.onFinished?.();
  }
}
