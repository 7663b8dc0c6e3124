import { hasTag, refuse } from '../core/check.js';
import type { TaskNode } from '../core/node.js';
import { checkTask, Task, type AnyTask, type TaskFor } from '../core/task.js';

/** Several tasks: an array, or an object that names each. */
export type TaskGroup<T = AnyTask> = readonly T[] | { readonly [name: string]: T };

/** What a task gives when it completes. */
export type ResultOf<T> = T extends TaskFor<infer Result, never> ? Result : never;

/** The agent that suits every task of a group. */
export type AgentOf<Group> = [Group extends readonly unknown[] ? Group[number] : Group[keyof Group]] extends [
  TaskFor<unknown, infer A>,
]
  ? A
  : never;

/** @internal A group's tasks in tree order, and their names if it has any. */
export class Members {
  readonly tasks: readonly TaskFor<unknown, never>[];
  readonly names: readonly string[] | undefined;

  constructor(owner: string, group: TaskGroup) {
    // A Set, a Map or a promise has no keys, and would pass for an empty group.
    if (!Array.isArray(group) && (!hasTag(group, 'Object') || group instanceof Task)) {
      refuse(`${owner}: tasks`, 'an array of tasks, [a, b], or an object of them', group);
    }
    this.names = Array.isArray(group) ? undefined : Object.keys(group);
    this.tasks = Array.isArray(group)
      ? [...(group as TaskFor<unknown, never>[])]
      : (Object.values(group) as TaskFor<unknown, never>[]);
    for (let slot = 0; slot < this.tasks.length; slot++) {
      const task = this.tasks[slot];
      if (!(task instanceof Task)) checkTask(`${owner}: entry ${this.names?.[slot] ?? slot}`, task);
    }
  }

  adopt(node: TaskNode, slot: number): TaskNode {
    return node.adopt(this.tasks[slot]!, slot, this.names?.[slot]);
  }

  /** The first member that has not been started, if there is one. */
  adoptNext(node: TaskNode): TaskNode | undefined {
    return node.progress < this.tasks.length ? this.adopt(node, node.progress++) : undefined;
  }
}
