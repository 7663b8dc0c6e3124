import type { TaskNode } from './node.js';

/** Instants this close, in seconds, are the same instant. */
export const INSTANT = 1e-6;

/**
 * What a run has to do as time passes, flattened from its tree so that a quiet tick never walks it. A runner extends
 * it, rather than holding one, because with thousands of runs each object touched is a miss in the processor's cache.
 */
export class Agenda {
  /** Whether it is out of date. */
  changed = true;
  /** The first active task that has an `update`. Each leads to the next in tree order. */
  firstUpdater: TaskNode | undefined;
  /** The node that is due first, the first in tree order on a tie, and when. */
  soonest: TaskNode | undefined;
  soonestAt = Infinity;
  /** How many updaters come before it in tree order, and so beat it when it is due just as the tick ends. */
  updatersBeforeSoonest = 0;

  draw(root: TaskNode, now: number): void {
    let last: TaskNode | undefined;
    let count = 0;
    this.changed = false;
    this.firstUpdater = this.soonest = undefined;
    this.soonestAt = Infinity;
    for (let node: TaskNode | undefined = root; node; node = node.following(root)) {
      node.nextUpdater = undefined;
      if (node.suspensions > 0) continue;
      if (node.updates && node.phase === 'running') {
        if (last) last.nextUpdater = node;
        else this.firstUpdater = node;
        last = node;
        count++;
      }
      const at = node.due ? now : node.alarmAt;
      if (at < this.soonestAt - INSTANT) {
        this.soonest = node;
        this.soonestAt = at;
        this.updatersBeforeSoonest = count;
      }
    }
  }
}
