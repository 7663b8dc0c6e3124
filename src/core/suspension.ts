import { catchUp } from './lifecycle.js';
import { END, subtree, type TaskNode } from './node.js';

/** Sets a subtree aside, children before parents and last to first. Its clock stops and whatever falls due waits. */
export function suspend(top: TaskNode): void {
  if (top.held) return;
  top.held = true;
  for (const node of subtree(top).reverse()) {
    if (node.isLive) catchUp(node);
    // That last update may have ended the task.
    if (node.phase === 'ending') holdOutcome(node);
    if (node.suspensions++ > 0) continue;
    node.suspendedAt = node.runner.now;
    callSuspensionHook(node, 'suspend');
  }
}

/** Lets a subtree carry on where it was, parents before children. */
export function resume(top: TaskNode): void {
  if (!top.held) return;
  top.held = false;
  for (const node of subtree(top)) {
    if (--node.suspensions > 0) continue;
    const away = node.runner.now - node.suspendedAt;
    node.alarmAt += away;
    node.updatedTo += away;
    callSuspensionHook(node, 'resume');
  }
}

/** Nothing may end while it is suspended, so the node goes back to running, and ends as soon as it is resumed. */
function holdOutcome(node: TaskNode): void {
  node.phase = 'running';
  node.due |= END;
  node.runner.enlist(node);
}

function callSuspensionHook(node: TaskNode, hook: 'suspend' | 'resume'): void {
  node.runner.enlist(node);
  if (node.phase !== 'running') return;
  node.runner.tracer?.[hook === 'suspend' ? 'suspended' : 'resumed'](node);
  try {
    node.task[hook]?.();
  } catch (error) {
    node.fail(error);
    holdOutcome(node);
  }
}
