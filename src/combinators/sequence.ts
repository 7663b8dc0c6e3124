import { Branch } from '../core/branch.js';
import { refuse } from '../core/check.js';
import type { TaskNode } from '../core/node.js';
import type { AnyTask, TaskFor } from '../core/task.js';
import { Members, type AgentOf, type ResultOf } from './group.js';

/** The result of the last task in a list. */
export type SequenceResult<Tasks extends readonly unknown[]> = Tasks extends readonly [...unknown[], infer Last]
  ? ResultOf<Last>
  : ResultOf<Tasks[number]> | undefined;

/**
 * Runs tasks one after another. It ends with the last, and the result is that one's. Cancelling it cancels the one
 * that is running, and the rest never start.
 *
 * @example
 * new Sequence([new TakeCover(), new Reload(), new Wait(1)]);
 */
export class Sequence<const Tasks extends readonly AnyTask[], A = unknown> extends Branch<
  SequenceResult<Tasks>,
  A & AgentOf<Tasks>
> {
  static label = 'Sequence';
  readonly #members: Members;

  constructor(tasks: Tasks | (Tasks & readonly TaskFor<unknown, A>[])) {
    super();
    if (!Array.isArray(tasks)) refuse('Sequence: tasks', 'an array of tasks', tasks);
    this.#members = new Members('Sequence', tasks);
  }

  /** @internal */
  nextToVisit(node: TaskNode): TaskNode | undefined {
    if (node.first) return undefined;
    const next = this.#members.adoptNext(node);
    if (!next) node.end('completed', undefined);
    return next;
  }

  /** @internal */
  childEnded(node: TaskNode, child: TaskNode): void {
    super.childEnded(node, child);
    if (node.progress === this.#members.tasks.length) node.end('completed', child.value);
  }

  /** @internal */
  givenBody(): object {
    return this.#members.tasks;
  }

  /** @internal */
  childFor(node: TaskNode, slot: number): TaskNode {
    return this.#members.adopt(node, slot);
  }
}
