import { Branch } from '../core/branch.js';
import type { TaskNode } from '../core/node.js';
import type { TaskFor } from '../core/task.js';
import { Members, type AgentOf, type ResultOf, type TaskGroup } from './group.js';

/** Each task's result, in the shape that the tasks were given. */
export type ParallelResult<Group> = { -readonly [Key in keyof Group]: ResultOf<Group[Key]> };

/**
 * Runs tasks together until all have completed. The result is their results, as an array or an object, whichever was
 * given. Cancelling it cancels those still running.
 *
 * @example
 * const [cover] = await s.start(new Parallel([new TakeCover(), new Reload()]));
 */
export class Parallel<const Group extends TaskGroup, A = unknown> extends Branch<
  ParallelResult<Group>,
  A & AgentOf<Group>
> {
  static label = 'Parallel';
  readonly #members: Members;

  constructor(tasks: Group | (Group & TaskGroup<TaskFor<unknown, A>>)) {
    super();
    this.#members = new Members('Parallel', tasks);
  }

  /** @internal */
  nextToVisit(node: TaskNode): TaskNode | undefined {
    const { tasks, names } = this.#members;
    const results = (node.kept ??= tasks.map(() => undefined)) as unknown[];
    const next = this.#members.adoptNext(node);
    if (node.first) return next;
    node.end('completed', names ? Object.fromEntries(names.map((name, slot) => [name, results[slot]])) : results);
    return undefined;
  }

  /** @internal */
  childEnded(node: TaskNode, child: TaskNode): void {
    super.childEnded(node, child);
    (node.kept as unknown[])[child.slot] = child.value;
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
