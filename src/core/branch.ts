import type { TaskNode } from './node.js';
import { Task } from './task.js';

/** A task that runs other tasks. Its progress lives in its node, where a save can find it. */
export abstract class Branch<Result, A> extends Task<Result, A> {
  /**
   * @internal Called on starting, and again whenever everything below has come to wait or a child has ended.
   * Returns the node to visit next, usually a new child, or nothing if the branch has ended or only has to wait.
   */
  abstract nextToVisit(node: TaskNode): TaskNode | undefined;

  /** @internal Called when a child has completed or failed and is cleaned up. By default its failure is the branch's. */
  childEnded(node: TaskNode, child: TaskNode): void {
    if (child.reason === 'failed') node.end('failed', child.value);
  }

  /**
   * @internal Makes the child for a slot. Restoring a save calls it again with the same arguments, and with the key that
   * the child had. A branch that goes by keys gives nothing for one that it no longer has.
   */
  childFor?(node: TaskNode, slot: number, input: unknown, key?: string): TaskNode | undefined;

  /** @internal Called once its children are back from a save of another revision, which may lack some of today's. */
  refit?(node: TaskNode): void;

  /** @internal Called once as the branch ends, after its children have stopped and before it does. */
  unwind?(node: TaskNode): void;

  /** @internal What it was given to run: a group's tasks, or a script's function. */
  givenBody?(): object;

  /** @internal A name that says more than the class's. */
  fullName?(): string;
}
