/** A binary heap in an array, whose first item is the soonest, and of equals the one with the lowest `order`. */

interface Timed {
  readonly at: number;
  readonly order: number;
}

/** For `sort`. A sorted array is a heap. */
export function bySoonest(a: Timed, b: Timed): number {
  return a.at - b.at || a.order - b.order;
}

export function addTo<T extends Timed>(heap: T[], item: T): void {
  let hole = heap.length;
  for (let parent; hole > 0 && bySoonest(item, heap[(parent = (hole - 1) >> 1)]!) < 0; hole = parent)
    heap[hole] = heap[parent]!;
  heap[hole] = item;
}

/** The heap must not be empty. */
export function takeFirst<T extends Timed>(heap: T[]): T {
  const first = heap[0]!;
  const last = heap.pop()!;
  let hole = 0;
  for (let child = 1; child < heap.length; child = 2 * hole + 1) {
    if (child + 1 < heap.length && bySoonest(heap[child + 1]!, heap[child]!) < 0) child++;
    if (bySoonest(last, heap[child]!) < 0) break;
    heap[hole] = heap[child]!;
    hole = child;
  }
  if (heap.length > 0) heap[hole] = last;
  return first;
}
