/** A binary heap of whole numbers, which gives back the one with the lowest priority first. */
export class Heap {
  size = 0;
  /** @internal Only the first `size` entries of these count. */
  items: number[] = [];
  /** @internal */
  priorities: number[] = [];

  push(item: number, priority: number): void {
    const { items, priorities } = this;
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (priorities[parent]! < priority) break;
      items[hole] = items[parent]!;
      priorities[hole] = priorities[parent]!;
      hole = parent;
    }
    items[hole] = item;
    priorities[hole] = priority;
  }

  /** The heap must not be empty. */
  pop(): number {
    const { items, priorities } = this;
    const top = items[0]!;
    const size = --this.size;
    const priority = priorities[size]!;
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      // A child at `size` is the item being moved, which ends the loop below if it is chosen.
      child += +(priorities[child + 1]! < priorities[child]!);
      if (priorities[child]! >= priority) break;
      items[hole] = items[child]!;
      priorities[hole] = priorities[child]!;
      hole = child;
    }
    items[hole] = items[size]!;
    priorities[hole] = priority;
    return top;
  }
}
