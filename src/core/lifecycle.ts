/**
 * Starting and stopping tasks. A run has one cursor, which goes down the tree to start or stop a child and back up
 * when that child waits or is gone. It stands still while a script is awake. That alone gives the order the rules
 * promise: a racer runs until it waits before the next starts, and cleanup ends before anything new begins.
 */
import { CHILD_ENDED, PROCEED, UNWIND } from './branch.js';
import { END } from './node.js';
import type { TaskNode } from './node.js';
import { EARLY } from './task.js';

/** Does the next thing that a node needs, and returns the node to visit after it. */
export function visit(node: TaskNode): TaskNode | undefined {
  if (node.phase === 'new') start(node);
  if (node.phase === 'running') {
    const next = node.branch && proceed(node);
    if (next) return next;
  }
  return node.phase === 'ending' ? cleanUp(node) : node.parent;
}

function start(node: TaskNode): void {
  const { task, runner } = node;
  node.phase = 'running';
  node.startedAt = node.updatedTo = runner.now;
  task.agent = runner.agent;
  task.random = runner.random;
  runner.changed = true;
  runner.tracer?.started(node);
  if (task.start) callHook(node, 'start');
  if (node.due & END) node.end(node.reason, node.value);
  else if (task[EARLY]) node.end('completed', task[EARLY].result);
}

function proceed(node: TaskNode): TaskNode | undefined {
  try {
    return node.branch![PROCEED](node);
  } catch (error) {
    node.fail(error);
    return undefined;
  }
}

/** Calls a hook in which the task may complete at once. */
export function callHook(node: TaskNode, hook: 'start' | 'onAlarm' | 'onWake'): void {
  const { runner } = node;
  runner.inHook = node;
  try {
    node.task[hook]?.();
  } catch (error) {
    node.fail(error);
  }
  runner.inHook = undefined;
}

export function update(node: TaskNode, dt: number): void {
  const { runner } = node;
  runner.inHook = node;
  try {
    node.task.update!(dt);
  } catch (error) {
    node.fail(error);
  }
  runner.inHook = undefined;
}

/** Gives a task that a wait is cutting off the time it has lived in this tick. */
export function catchUp(node: TaskNode): void {
  const { runner } = node;
  if (runner.inAlarm && !runner.cancelled && node.updates && node.suspensions === 0) runner.payTime(node);
}

function cleanUp(node: TaskNode): TaskNode | undefined {
  const { runner, parent, last } = node;
  if (last) {
    if (last.phase === 'new') node.release(last);
    else last.end('cancelled', undefined);
    return node.last === last ? last : node;
  }
  node.branch?.[UNWIND]?.(node);
  if (runner.awake) return node;

  catchUp(node);
  node.phase = 'stopped';
  runner.changed = true;
  try {
    node.task.stop?.(node.reason);
  } catch (error) {
    runner.report(error, node);
  }
  runner.tracer?.stopped(node);

  if (!parent) runner.finish();
  else {
    parent.release(node);
    if (parent.phase === 'running' && !runner.cancelled) tellParent(parent, node);
    else if (node.reason === 'failed') runner.report(node.value, node);
  }
  return parent;
}

function tellParent(parent: TaskNode, child: TaskNode): void {
  try {
    parent.branch![CHILD_ENDED](parent, child);
  } catch (error) {
    parent.fail(error);
  }
}
