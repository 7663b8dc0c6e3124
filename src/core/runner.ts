/**
 * The order of a turn.
 *
 * A tick is a stretch of game time, and a run's turn plays that stretch from its start to its end. `now` is the instant
 * that it has reached. The turn goes round one loop, in `advance`, which always does the first of these that it can:
 *
 * 1. If a script's function is awake, wait for it. It runs in microtasks, so the rota has to call again.
 * 2. If the cursor is somewhere in the tree, let it start or stop the next task (`lifecycle.ts`). No time passes until
 *    every task that it meets has to wait, so all that follows from one event is over before the next is looked at.
 * 3. Take the next event, and move `now` to it. What came from outside is due at the tick's start, and alarms at their
 *    own instants. Events at one instant go in tree order. One that ends a task puts the cursor on that task.
 * 4. At the tick's end, update each task with the time that it has lived since its last update. Alarms that are due at
 *    just that instant take their places among the updates in tree order, so that a tie always has the same winner.
 *
 * Updates come last so that each task gets only one, and so that a task which started in the middle of the tick gets
 * just the rest of it. A task that is cut off before then is given its share as it stops.
 *
 * Nearly every turn has only the fourth part, and nothing ends in it. That is a quiet turn: the rota calls the
 * updates itself, and keeps no books. If one of them does change something, `takeTurn` writes down what a full turn
 * would have by then, and the loop takes over. A game must never be able to tell which kind of turn it had.
 */
import { checkBoolean, checkTimeScale } from './check.js';
import { describeTree, pathOf } from './describe.js';
import { callHook, update, visit } from './lifecycle.js';
import { mustPark, type StepCount } from './loop-guard.js';
import { END, START, TaskNode, WAKE } from './node.js';
import type { Recorder, RunOwner, Tracer } from './observers.js';
import type { RandomStream } from './random.js';
import type { Rota } from './rota.js';
import type { Run, RunStatus } from './run.js';
import type { TaskFor } from './task.js';
import { INSTANT, precedes, withEntry, withoutFirst, type Agenda } from './agenda.js';

/** Takes one task tree through time: what is due, in order, then the updates. Users see it as a `Run`. */
export class Runner<Result = unknown> implements Run<Result> {
  // What the run has to do as time passes, flattened from its tree so that a quiet tick never walks it.
  /** Whether the tree has changed since it was flattened. */
  changed = true;
  /** The first active task that has an `update`. Each leads to the next in tree order. */
  firstUpdater: TaskNode | undefined;
  /**
   * The node whose alarm rings next, or else the root, and when any other's does, on the run's clock. A task that only
   * sets its alarm again as it rings, as most of a crowd's do, therefore costs no walk either.
   */
  #soonest: TaskNode;
  #secondAt = Infinity;

  /** Whether the whole tree is being taken down, by `cancel` or `abort`. */
  cancelled = false;
  /** Whether someone is giving it its turn, and will go on until it settles. */
  advancing = false;

  status: RunStatus = 'running';
  /** The run's clock reads `offset + rate * rota.time`, so it needs no visit to keep time. */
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
  /**
   * What is left of this turn: the nodes with something due, and those to update at its end. An entry is never taken
   * out early. If its node has stopped, been suspended or moved its alarm, it is passed over when it comes up.
   */
  #events: Agenda | undefined;
  #updates: Agenda | undefined;
  #paused = false;
  #timeScale = 1;
  /** The script whose function is running or about to. Nothing else in the run moves meanwhile. */
  awake: TaskNode | undefined;
  #microtasksLeft = 0;
  /** Whether what is happening follows from an alarm, so that tasks cut off by it are owed their time. */
  inAlarm = false;
  /** Whether `onWake` hooks are to be called at the next tick's start. */
  woken = false;
  /** The rota's notes: its index in the list, and whether it has signals to take. */
  index = -1;
  hasSignals = false;
  #failure: { error: unknown; path: string } | undefined;

  readonly root: TaskNode;
  /** How many nodes the tree has. */
  size = 0;
  steps: StepCount | undefined;
  warnedOfLoop = false;
  strayed = false;
  tracer: Tracer | undefined;
  recorder: Recorder | undefined;
  owner: RunOwner | undefined;

  constructor(
    readonly rota: Rota,
    task: TaskFor<Result, never>,
    readonly agent: unknown,
    readonly random: RandomStream,
    /** Runs take their turns in this order. */
    readonly order: number,
  ) {
    this.root = this.#soonest = new TaskNode(this, task, undefined, 0);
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
    this.changeRate();
  }

  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(scale: number) {
    this.#timeScale = checkTimeScale('run.timeScale', scale);
    this.changeRate();
  }

  /** What `rate` ought to be. */
  get wantedRate(): number {
    return this.#paused ? 0 : this.#timeScale * (this.owner?.influence?.pace ?? 1);
  }

  changeRate(): void {
    const rate = this.wantedRate;
    // The offset makes up for the new rate, so that the clock reads the same just after the change as just before.
    this.offset += (this.rate - rate) * this.rota.timeFor(this);
    this.rate = rate;
    this.changed = true;
    this.owner?.reviewClaims();
    this.rota.markDue(this);
    this.expectSignals();
  }

  /** The instant that the run has reached, whether or not it is having its turn. */
  get clock(): number {
    return this.advancing ? this.now : this.offset + this.rate * this.rota.timeFor(this);
  }

  /** The rota's time from which it needs a full turn, unless something comes from outside first. */
  get dueAt(): number {
    if (this.status !== 'running' || this.#paused) return Infinity;
    // A quiet turn hands each updater the tick's own time, which is wrong for one that is owed more.
    for (let node = this.firstUpdater; node; node = node.nextUpdater) {
      if (node.updatedTo !== this.end) return 0;
    }
    // It errs on the early side: a full turn too many does no harm, but an alarm that rounding hid would ring late.
    return this.changed ? 0 : (this.#soonest.alarmAt - 2 * INSTANT - this.offset) / this.rate;
  }

  cancel(): void {
    if (this.status !== 'running') return;
    this.status = 'cancelled';
    this.cancelled = true;
    this.rota.settle(this);
  }

  /** Fails the run from anywhere in its tree. The tasks are cancelled, so no script can catch the error. */
  abort(culprit: TaskNode, error: unknown): void {
    if (this.cancelled) return;
    this.noteOrigin(culprit, error);
    this.root.reason = 'failed';
    this.root.value = error;
    this.cancelled = true;
    this.rota.settle(this);
  }

  wake(): void {
    this.woken = true;
    this.expectSignals();
  }

  describe(): string {
    return describeTree(this.root);
  }

  expectSignals(): void {
    if (this.status === 'running') this.rota.expectSignals(this);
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

  /**
   * Begins a full turn of so many of its seconds. If it began as a quiet one, `lastUpdated` is the node in whose update something happened.
   * Returns false if a script is awake: then call `advance` each microtask until it returns true.
   */
  takeTurn(span: number, lastUpdated: TaskNode | undefined): boolean {
    if (!lastUpdated && (this.#paused || this.status !== 'running')) return true;
    const { offset, rate, rota } = this;
    const end = offset + rate * rota.time;
    // The quiet part may have changed the rate, which holds only from the next tick.
    this.syncTo(lastUpdated ? end - span : offset + rate * rota.began);
    this.end = end;
    this.#span = span;
    this.ticks++;
    if (lastUpdated) {
      this.now = this.end;
      for (let done = this.firstUpdater; done !== lastUpdated.nextUpdater; done = done!.nextUpdater) {
        done!.updatedTo = this.end;
      }
      if (lastUpdated.phase === 'ending') this.#cursor = lastUpdated;
    }
    this.fillQueues();
    return this.advance();
  }

  /**
   * Writes down the time that has passed in quiet turns, or with no turn at all. A node that was up to date at the end
   * of the last full turn has been kept so by the quiet ones.
   */
  syncTo(instant: number): void {
    for (let node = this.firstUpdater; node; node = node.nextUpdater) {
      if (node.updatedTo === this.end) node.updatedTo = instant;
    }
    this.now = this.end = instant;
  }

  /** Queues all that the turn holds so far. The tree is walked only if it may hold an event besides the next alarm. */
  fillQueues(): void {
    const { root } = this;
    const walks = this.changed || this.#secondAt <= this.end + INSTANT;
    this.#events = this.#updates = undefined;
    if (!walks && !this.#soonest.updates) this.#enqueue(this.#soonest);
    for (let node = walks ? root : this.firstUpdater; node; node = walks ? node.following(root) : node.nextUpdater) {
      this.#enqueue(node);
    }
  }

  /** Call it when a node has started, been suspended or resumed, set its alarm or had something fall due. */
  enlist(node: TaskNode, isAlarm?: boolean): void {
    this.changed ||= !isAlarm || !this.advancing || node !== this.#soonest;
    if (this.advancing) this.#enqueue(node);
    else this.rota.markDue(this);
  }

  #enqueue(node: TaskNode): void {
    const at = node.due ? this.now : node.alarmAt;
    if (at <= this.end + INSTANT) this.#events = withEntry(this.#events, node, at);
    if (node.updates && this.end - node.updatedTo > INSTANT) this.#updates = withEntry(this.#updates, node, 0);
  }

  /** Goes on towards the tick's end. Returns true on getting there, and false while a script is awake. */
  advance(): boolean {
    this.advancing = true;
    do {
      if (this.awake && this.#microtasksLeft-- > 0) return false;
      // A script that is still awake by now is waiting for a promise that is not a step, and the run goes on without it.
      this.awake = undefined;
      if (this.cancelled && this.root.phase !== 'ending') this.#beginCancelling();
      if (this.#cursor) this.#cursor = visit(this.#cursor);
    } while (this.#cursor || this.#takeNextEvent());
    if (this.changed || this.#soonest.alarmAt > this.#secondAt) this.#flatten();
    this.advancing = false;
    this.owner?.reviewClaims();
    return true;
  }

  #flatten(): void {
    const { root } = this;
    let last: TaskNode | undefined;
    this.changed = false;
    this.firstUpdater = undefined;
    this.#soonest = root;
    this.#secondAt = Infinity;
    for (let node: TaskNode | undefined = root; node; node = node.following(root)) {
      node.nextUpdater = undefined;
      if (!node.isLive) continue;
      if (node !== root) this.#secondAt = Math.min(this.#secondAt, Math.max(this.#soonest.alarmAt, node.alarmAt));
      if (node.alarmAt < this.#soonest.alarmAt) this.#soonest = node;
      if (!node.updates) continue;
      if (last) last.nextUpdater = node;
      else this.firstUpdater = node;
      last = node;
    }
  }

  #beginCancelling(): void {
    const { root } = this;
    if (root.phase === 'new') this.finish();
    root.end('cancelled', undefined);
    this.#cursor = root.phase === 'ending' ? root : undefined;
  }

  /** Does the next thing in game time. Returns false when the tick holds no more. */
  #takeNextEvent(): boolean {
    this.inAlarm = false;
    if (this.root.phase === 'stopped') return false;
    if (this.cancelled) {
      this.#cursor = this.root;
      return true;
    }

    const event = this.#events;
    const toUpdate = this.#updates;
    if (event && !isStillDue(event)) {
      this.#events = withoutFirst(event);
      return true;
    }
    const isBeforeEnd = event && event.at < this.end - INSTANT;
    this.now = isBeforeEnd ? Math.max(this.now, event.at) : this.end;
    // On a tie at the tick's end, a task's update comes before its own alarm.
    if (event && (isBeforeEnd || !toUpdate || event.node.due || precedes(event.node, toUpdate.node))) {
      this.#events = withoutFirst(event);
      this.#deliver(event.node);
    } else if (toUpdate) {
      const { node } = toUpdate;
      this.#updates = withoutFirst(toUpdate);
      if (node.isLive) this.updateToNow(node);
      if (node.phase === 'ending') this.#cursor = node;
    } else return false;
    return true;
  }

  /** Acts on one of the things that are due for a node, or else on its alarm. */
  #deliver(node: TaskNode): void {
    const { due } = node;
    this.changed ||= due > 0 || node !== this.#soonest;
    if (due & START) this.#cursor = node;
    else if (due & END) node.end(node.reason, node.value);
    else if (due & WAKE) callHook(node, 'onWake');
    else this.#ringAlarm(node);
    // A task that was completed before it could start must still start, and then end at once, so END outlasts START.
    // Nothing else is kept: a task that is only starting, or is ending, has no use for a wake-up.
    node.due &= due & START ? END : 0;
    if (node.phase === 'ending') this.#cursor = node;
    // The wake-up stood in the queue in place of the node's alarm.
    else if (due & WAKE) this.#enqueue(node);
  }

  #ringAlarm(node: TaskNode): void {
    // An alarm that rings again is a loop, whoever set it. Parked, it is due just too late for this tick.
    if (node.rangIn === this.ticks && mustPark(node)) {
      node.alarmAt = this.end + 2 * INSTANT;
      return;
    }
    this.inAlarm = true;
    node.rangIn = this.ticks;
    node.alarmAt = Infinity;
    callHook(node, 'onAlarm');
  }

  /**
   * Updates a node with the time that it is owed, if any. Subtracting two instants gives `dt` only nearly, so a whole
   * tick is passed as `dt` itself. Otherwise a full turn and a quiet one would differ in the last bit.
   */
  updateToNow(node: TaskNode): void {
    const owed = this.now - node.updatedTo;
    if (node.updatedIn === this.ticks || owed <= INSTANT) return;
    node.updatedTo = this.now;
    node.updatedIn = this.ticks;
    update(node, Math.abs(owed - this.#span) < INSTANT / 1000 ? this.#span : owed);
  }

  /** Halts the run until this script reaches its next step or its end, or is taken to await a foreign promise. */
  waitFor(script: TaskNode): void {
    // The microtasks a script gets to reach its next step. A helper takes up to three, and they may nest 100 deep.
    const MOST_MICROTASKS = 400;
    this.awake = script;
    this.#microtasksLeft = MOST_MICROTASKS;
  }

  /** Notes where an error arose, in case nothing catches it. Thrown again by a script, it keeps its first path. */
  noteOrigin(node: TaskNode, error: unknown): void {
    if (!node.branch || !this.#originOf(error)) this.#failure = { error, path: pathOf(node) };
  }

  #originOf(error: unknown): string | undefined {
    return this.#failure?.error === error ? this.#failure?.path : undefined;
  }

  /** Reports an error that has nowhere to be thrown. */
  reportError(error: unknown, node: TaskNode): void {
    this.rota.reporter.error(error, pathOf(node));
  }

  warn(message: string): void {
    this.rota.reporter.warn(message);
  }

  finish(): void {
    const { root } = this;
    root.phase = 'stopped';
    this.recorder = undefined;
    if (this.status === 'running') this.status = root.reason;
    if (root.reason === 'failed') this.rota.reporter.error(root.value, this.#originOf(root.value) ?? root.name);
    this.rota.finished++;
    // A run that never joined the rota, such as one that a restore gave up on, is not one that its owner counts.
    if (this.index >= 0) this.owner?.runFinished();
  }
}

function isStillDue({ node, at }: Agenda): boolean {
  return node.phase !== 'stopped' && node.suspensions === 0 && (node.due > 0 || node.alarmAt === at);
}
