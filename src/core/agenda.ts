import type { TaskNode } from './node.js';

/** Instants this close, in seconds, are the same instant. Sums of frame times are never exact. */
export const INSTANT = 1e-6;

/**
 * Nodes that a turn has yet to get to, earliest first and then in tree order. Searching the tree for each would take
 * quadratic time in a wide `Parallel`. It is a leftist heap: the queue is its own first entry, undefined is the empty
 * queue, and adding and taking are both a merge.
 */
export interface Agenda {
  readonly node: TaskNode;
  readonly at: number;
  left: Agenda | undefined;
  right: Agenda | undefined;
  /** The length of the path down the right side. Keeping that the shorter side is what makes a merge quick. */
  rank: number;
}

export function withEntry(queue: Agenda | undefined, node: TaskNode, at: number): Agenda | undefined {
  return merge(queue, { node, at, left: undefined, right: undefined, rank: 1 });
}

export function withoutFirst(queue: Agenda): Agenda | undefined {
  return merge(queue.left, queue.right);
}

function merge(a: Agenda | undefined, b: Agenda | undefined): Agenda | undefined {
  if (!a || !b) return a ?? b;
  if (Math.abs(a.at - b.at) > INSTANT ? b.at < a.at : precedes(b.node, a.node)) return merge(b, a);
  const merged = merge(a.right, b)!;
  a.right = a.left && a.left.rank >= merged.rank ? merged : a.left;
  if (a.right !== merged) a.left = merged;
  a.rank = (a.right?.rank ?? 0) + 1;
  return a;
}

/** Whether one node comes before another in tree order. It still holds for nodes that have left the tree. */
export function precedes(a: TaskNode, b: TaskNode): boolean {
  const isShallower = a.depth < b.depth;
  while (a.depth > b.depth) a = a.parent!;
  while (b.depth > a.depth) b = b.parent!;
  if (a === b) return isShallower;
  while (a.parent !== b.parent) {
    a = a.parent!;
    b = b.parent!;
  }
  // An Interrupt uses a slot again, and the queue may still hold what was in it before.
  return a.slot === b.slot ? b.phase !== 'stopped' : a.slot < b.slot;
}
