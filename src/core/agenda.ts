import type { TaskNode } from './node.js';

/** Instants this close, in seconds, are the same instant. */
export const INSTANT = 1e-6;

/** What a run has to do as time passes, flattened from its tree so that a quiet tick never walks it. */
export class Agenda {
  /** The first `updaterCount` are the active tasks that have an `update`, in tree order. The array is reused. */
  readonly updaters: (TaskNode | undefined)[] = [];
  updaterCount = 0;
  /** The node that is due first, the first in tree order on a tie, and when. */
  soonest: TaskNode | undefined;
  soonestAt = Infinity;
  /** How many updaters come before it in tree order, and so beat it when it is due just as the tick ends. */
  updatersBeforeSoonest = 0;

  draw(root: TaskNode, now: number): void {
    const { updaters } = this;
    let count = 0;
    this.soonest = undefined;
    this.soonestAt = Infinity;
    for (let node: TaskNode | undefined = root; node; node = node.following(root)) {
      if (node.suspensions > 0 || node.phase === 'stopped') continue;
      if (node.phase === 'running' && node.task.update) updaters[count++] = node;
      const at = node.due ? now : node.alarmAt;
      if (at < this.soonestAt - INSTANT) {
        this.soonest = node;
        this.soonestAt = at;
        this.updatersBeforeSoonest = count;
      }
    }
    for (let i = count; i < this.updaterCount; i++) updaters[i] = undefined;
    this.updaterCount = count;
  }
}
