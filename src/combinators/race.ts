import { Branch } from '../core/branch.js';
import type { TaskNode } from '../core/node.js';
import type { TaskFor } from '../core/task.js';
import { Members, type AgentOf, type ResultOf, type TaskGroup } from './group.js';

export type IndexOf<Key> = Key extends `${infer Index extends number}` ? Index : number;

/** Who won a race and with what. Checking `winner` narrows `value`. */
export type RaceResult<Group> = Group extends readonly unknown[]
  ? { [Key in keyof Group]: { winner: IndexOf<Key>; value: ResultOf<Group[Key]> } }[number]
  : {
      [Key in keyof Group]-?: { winner: Key extends number ? `${Key}` : Key; value: ResultOf<Group[Key]> };
    }[keyof Group];

/**
 * Runs tasks together until one completes, and cancels the rest. The first in game time wins; on a tie, the first
 * listed. The result is the winner's index or name, and its value. Cancelling it cancels them all.
 *
 * @example
 * const { winner } = await s.start(new Race({ seen: new SpotPlayer(), bored: new Wait(5) }));
 */
export class Race<const Group extends TaskGroup, A = unknown> extends Branch<RaceResult<Group>, A & AgentOf<Group>> {
  static label = 'Race';
  /** @internal */
  readonly members: Members;

  constructor(tasks: Group | (Group & TaskGroup<TaskFor<unknown, A>>)) {
    super();
    this.members = new Members('Race', tasks);
    if (this.members.tasks.length === 0) throw new RangeError('Race: an empty race never ends; give at least one task');
  }

  /** @internal */
  nextToVisit(node: TaskNode): TaskNode | undefined {
    return this.members.adoptNext(node);
  }

  /** @internal */
  childEnded(node: TaskNode, child: TaskNode): void {
    // If the child failed, this ends the race, and the line after it does nothing: only a node's first outcome counts.
    super.childEnded(node, child);
    node.end('completed', { winner: child.key ?? child.slot, value: child.value });
  }

  /** @internal */
  givenBody(): object {
    return this.members.tasks;
  }

  /** @internal */
  childFor(node: TaskNode, slot: number): TaskNode {
    return this.members.adopt(node, slot);
  }
}
