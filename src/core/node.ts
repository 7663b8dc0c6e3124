import { Branch } from './branch.js';
import type { StepCount } from './loop-guard.js';
import type { Runner } from './runner.js';
import { labelOf, NODE, type OpenTask, type StopReason, type TaskFor } from './task.js';

/** What can be waiting for a node, as bits: to start, to end with the outcome it holds, or to be woken. */
export const START = 1;
export const END = 2;
export const WAKE = 4;

/** The scheduler's record of one task: its place in the tree and its state. Every node has one shape, for speed. */
export class TaskNode {
  // What a quiet tick touches comes first, so that it lies together in memory.
  readonly task: OpenTask;
  /** A node is `'ending'` from when its outcome is decided until its children and its own `stop` are done. */
  phase: 'new' | 'running' | 'ending' | 'stopped' = 'new';
  nextUpdater: TaskNode | undefined;
  /** Whether the task is inside one of the hooks from which it may complete at once. */
  inHook = false;

  readonly runner: Runner;
  /** Whether the task has an `update`. */
  readonly updates: boolean;
  /** The task again, if it runs other tasks. */
  readonly branch: Branch<unknown, unknown> | undefined;
  /** How it ends, and its result or error. */
  reason: StopReason = 'cancelled';
  value: unknown;

  readonly parent: TaskNode | undefined;
  readonly depth: number;
  first: TaskNode | undefined;
  last: TaskNode | undefined;
  previous: TaskNode | undefined;
  next: TaskNode | undefined;
  /** Its rank among its siblings, and what its parent calls it, if anything. */
  readonly slot: number;
  key: string | undefined;
  /** For a branch: how many children it has started, and whatever it keeps of their results. */
  progress = 0;
  kept: unknown;
  /** The recorder's notes on it. */
  record: unknown;

  /**
   * Both hold the bits above. What comes from outside gathers in `signals`, and moves to `due` at the next tick's start.
   * Only `due` is acted on, so it makes no difference at which moment of a frame something arrived.
   */
  signals = 0;
  due = 0;
  /** Whether its parent has set it aside, and how many nodes from here to the root are. */
  held = false;
  suspensions = 0;

  /** Instants on the run's clock. */
  startedAt = 0;
  suspendedAt = 0;
  alarmAt = Infinity;
  updatedTo = 0;
  /** The run's turns in which it was last updated, and in which its alarm last rang. */
  updatedIn = -1;
  rangIn = -1;
  steps: StepCount | undefined;

  constructor(runner: Runner, task: TaskFor<unknown, never>, parent: TaskNode | undefined, slot: number) {
    this.task = task as unknown as OpenTask;
    if (this.task[NODE]) throw new Error(`${labelOf(task)} was started twice; a task runs once, so make a new one`);
    this.task[NODE] = this;
    this.runner = runner;
    this.updates = this.task.update !== undefined;
    this.branch = task instanceof Branch ? task : undefined;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
    this.slot = slot;
    runner.size++;
  }

  get name(): string {
    return this.branch?.fullName?.() ?? labelOf(this.task);
  }

  /** Whether the task is at work: started, not ending and not set aside. Its claims count only then. */
  get isLive(): boolean {
    return this.phase === 'running' && this.suspensions === 0;
  }

  /** Adds a child, not yet started, among its siblings in the order of their slots. */
  adopt(task: TaskFor<unknown, never>, slot: number, key?: string): TaskNode {
    const child = new TaskNode(this.runner, task, this, slot);
    child.key = key;
    child.suspensions = this.suspensions;
    child.suspendedAt = this.suspendedAt;
    let previous = this.last;
    while (previous && previous.slot > slot) previous = previous.previous;
    const next = previous ? previous.next : this.first;
    link(this, previous, child);
    link(this, child, next);
    this.runner.recorder?.adopted(child);
    return child;
  }

  release(child: TaskNode): void {
    this.runner.size--;
    child.phase = 'stopped';
    link(this, child.previous, child.next);
    child.previous = child.next = undefined;
  }

  /** The node after this one in tree order, without leaving the subtree of `top`. */
  following(top: TaskNode): TaskNode | undefined {
    if (this.first) return this.first;
    // oxlint-disable-next-line typescript/no-this-alias
    let node: TaskNode = this;
    while (node !== top && !node.next) node = node.parent!;
    return node === top ? undefined : node.next;
  }

  /** Decides how a running node ends, unless a failure is waiting. The cursor cleans it up when it next gets here. */
  end(reason: StopReason, value: unknown): void {
    if (this.phase !== 'running') return;
    this.phase = 'ending';
    if (this.reason === 'failed') return;
    this.reason = reason;
    this.value = value;
  }

  /** Ends the node with an error that arose here, not in a child. If it is too late for that, reports the error. */
  fail(error: unknown): void {
    if (this.phase !== 'running' || this.reason === 'failed') return this.runner.reportError(error, this);
    this.runner.noteOrigin(this, error);
    this.end('failed', error);
  }

  complete(result: unknown): void {
    if (this.inHook) this.end('completed', result);
    else this.endLater('completed', result);
  }

  /** Ends the node at the next tick's start, unless something ends it first. */
  endLater(reason: StopReason, value: unknown): void {
    if (this.phase === 'ending' || this.phase === 'stopped' || (this.signals | this.due) & END) return;
    this.reason = reason;
    this.value = value;
    this.post(END);
  }

  post(signals: number): void {
    this.signals |= signals;
    this.runner.expectSignals();
  }

  setAlarm(seconds: number): void {
    if (this.phase !== 'running') return;
    const { runner } = this;
    // A suspended task's clock stands at `suspendedAt`. Resuming moves the alarm on by the time that it was away.
    this.alarmAt = (this.suspensions > 0 ? this.suspendedAt : runner.clock) + seconds;
    runner.enlist(this, true);
    // Set from outside, the alarm may belong to a run that the rota is passing over.
    if (!this.inHook) runner.expectSignals();
  }
}

/** Makes two children neighbours. Undefined stands for an end of the parent's list. */
function link(parent: TaskNode, left: TaskNode | undefined, right: TaskNode | undefined): void {
  if (left) left.next = right;
  else parent.first = right;
  if (right) right.previous = left;
  else parent.last = left;
}

/** A node and all below it, in tree order. Hot paths walk with `following` instead, which makes no array. */
export function subtree(top: TaskNode): TaskNode[] {
  const nodes = [];
  for (let node: TaskNode | undefined = top; node; node = node.following(top)) nodes.push(node);
  return nodes;
}

export function childIn(node: TaskNode, slot: number): TaskNode | undefined {
  let child = node.first;
  while (child && child.slot !== slot) child = child.next;
  return child;
}
