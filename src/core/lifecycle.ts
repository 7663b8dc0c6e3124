/**
 * Starting and stopping tasks. A run has one cursor, which goes down the tree to start or stop a child and back up
 * when that child waits or is gone. It stands still while a script is awake. That alone gives the order the rules
 * promise: a racer runs until it waits before the next starts, and cleanup ends before anything new begins.
 */
import { checkGrowth } from './loop-guard.js';
import { END, type TaskNode } from './node.js';
import { EARLY } from './task.js';

/** Does the next thing that a node needs, and returns the node to visit after it. */
export function visit(node: TaskNode): TaskNode | undefined {
  if (node.phase === 'new') start(node);
  try {
    const next = node.phase === 'running' && node.branch?.nextToVisit(node);
    if (next) return next;
  } catch (error) {
    node.fail(error);
  }
  if (node.phase === 'ending') return cleanUp(node);
  // The node has to wait. Its parent needs the cursor back only if it has just started the node, and may have another
  // to start. Climbing on to the root each time would make every event in a deep tree cost as much as its depth.
  return node.startedAt === node.runner.now ? node.parent : undefined;
}

function start(node: TaskNode): void {
  const { task, runner } = node;
  node.phase = 'running';
  node.startedAt = node.updatedTo = runner.now;
  task.agent = runner.agent;
  task.random = runner.random;
  // The count is handed down so that a loop which goes deeper with each step, and never comes back, is seen as one.
  node.steps = node.parent?.steps;
  runner.enlist(node);
  runner.tracer?.started(node);
  if (task.start) callHook(node, 'start');
  // A task can be completed before it starts: while it was parked, or before it had a node at all.
  if (node.due & END) node.end(node.reason, node.value);
  else if (task[EARLY]) node.end('completed', task[EARLY].result);
  checkGrowth(node);
}

/** Calls a hook in which the task may complete at once. */
export function callHook(node: TaskNode, hook: 'start' | 'onAlarm' | 'onWake'): void {
  node.inHook = true;
  try {
    node.task[hook]?.();
  } catch (error) {
    node.fail(error);
  }
  node.inHook = false;
}

/** This is `callHook` for `update`. It has a call of its own because that is quicker than one by name. */
export function update(node: TaskNode, dt: number): void {
  node.inHook = true;
  try {
    node.task.update!(dt);
  } catch (error) {
    node.fail(error);
  }
  node.inHook = false;
}

/**
 * Updates come at the tick's end, so a task that an alarm cuts off in the middle of a tick would lose the time that it
 * had lived until then, and how much would depend on the frame rate. This gives it that time before it goes.
 */
export function catchUp(node: TaskNode): void {
  const { runner } = node;
  if (runner.inAlarm && !runner.cancelled && node.updates && node.suspensions === 0) runner.updateToNow(node);
}

/** Returns where the cursor has to go for a child to be gone. One that never started has nothing to clean up. */
export function stopChild(child: TaskNode | undefined): TaskNode | undefined {
  if (child?.phase === 'new') child.parent!.release(child);
  else child?.end('cancelled', undefined);
  return child?.phase === 'stopped' ? child.parent : child;
}

/** Takes one step in stopping a node. The cursor comes back here after each child, last to first, until none is left. */
function cleanUp(node: TaskNode): TaskNode | undefined {
  const { runner, parent, last } = node;
  if (last) return stopChild(last);
  node.branch?.unwind?.(node);
  // A cancelled script is now running its `finally` blocks. The cursor waits here, and this is called again after them.
  if (runner.awake) return node;

  catchUp(node);
  node.phase = 'stopped';
  runner.changed = true;
  try {
    node.task.stop?.(node.reason);
  } catch (error) {
    runner.reportError(error, node);
  }
  runner.tracer?.stopped(node);

  if (!parent) runner.finish();
  else {
    parent.release(node);
    // A parent that is ending has its outcome already, so an error that it can no longer take has to be reported.
    if (parent.phase === 'running' && !runner.cancelled) tellParent(parent, node);
    else if (node.reason === 'failed') runner.reportError(node.value, node);
  }
  // A claim or a booking may hold the node for a long while, and its record holds all that its agent ever knew.
  node.record = undefined;
  return parent;
}

function tellParent(parent: TaskNode, child: TaskNode): void {
  try {
    parent.branch!.childEnded(parent, child);
  } catch (error) {
    parent.fail(error);
  }
}
