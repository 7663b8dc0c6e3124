interface Timed {
  readonly at: number;
  readonly order: number;
}

/** A binary heap that gives back the soonest first, and of equals the one with the lowest `order`. */
export class TimerHeap<T extends Timed> {
  items: T[] = [];

  get first(): T | undefined {
    return this.items[0];
  }

  push(item: T): void {
    const { items } = this;
    let hole = items.length;
    for (let parent; hole > 0 && isBefore(item, items[(parent = (hole - 1) >> 1)]!); hole = parent) {
      items[hole] = items[parent]!;
    }
    items[hole] = item;
  }

  /** The heap must not be empty. */
  pop(): T {
    const { items } = this;
    const first = items[0]!;
    const last = items.pop()!;
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && isBefore(items[child + 1]!, items[child]!)) child++;
      if (!isBefore(items[child]!, last)) break;
      items[hole] = items[child]!;
      hole = child;
    }
    if (items.length > 0) items[hole] = last;
    return first;
  }

  keepOnly(isWanted: (item: T) => boolean): void {
    const wanted = this.items.filter(isWanted);
    this.items = [];
    for (const item of wanted) this.push(item);
  }
}

function isBefore(a: Timed, b: Timed): boolean {
  return a.at < b.at || (a.at === b.at && a.order < b.order);
}
