import type { Point } from '../terrain/point.js';

/**
 * Finds what is near a point. The plane is cut into cells that wrap round a small square table, and the items are
 * sorted by cell, so building takes two passes and allocates nothing once the arrays have grown.
 */
export class SpatialIndex<Item extends Point> {
  items: readonly Item[] = [];
  cellSize = 1;
  /** The table's side, a power of two. */
  side = 1;
  /** Where each cell's entries begin. */
  starts = new Int32Array(2);
  /** For each entry: its place in `items`, and its position. */
  order = new Int32Array(0);
  xs = new Float64Array(0);
  ys = new Float64Array(0);
  /** What `near` found. Only as many as it returned are meant. */
  readonly found: Item[] = [];
  #cells = new Int32Array(0);

  build(items: readonly Item[], cellSize: number): void {
    const count = items.length;
    let side = 4;
    while (side * side < 2 * count) side *= 2;
    if (this.order.length < count) {
      this.order = new Int32Array(2 * count);
      this.#cells = new Int32Array(2 * count);
      this.xs = new Float64Array(2 * count);
      this.ys = new Float64Array(2 * count);
    }
    if (side === this.side) this.starts.fill(0);
    else this.starts = new Int32Array(side * side + 1);
    this.items = items;
    this.cellSize = cellSize;
    this.side = side;

    const { starts, order, xs, ys } = this;
    const cells = this.#cells;
    for (let i = 0; i < count; i++) {
      const { x, y } = items[i]!;
      cells[i] = (Math.floor(y / cellSize) & (side - 1)) * side + (Math.floor(x / cellSize) & (side - 1));
      starts[cells[i]!]!++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell]! += starts[cell - 1]!;
    for (let i = count - 1; i >= 0; i--) {
      const entry = --starts[cells[i]!]!;
      order[entry] = i;
      xs[entry] = items[i]!.x;
      ys[entry] = items[i]!.y;
    }
  }

  /** Fills `found` with the items within range, and returns how many there are. */
  near(centre: Point, range: number): number {
    const { side, cellSize, starts, xs, ys, found } = this;
    const span = Math.min(side, Math.ceil((2 * range) / cellSize) + 1);
    const left = Math.floor((centre.x - range) / cellSize) | 0;
    const top = Math.floor((centre.y - range) / cellSize) | 0;
    let count = 0;
    for (let row = top; row < top + span; row++) {
      for (let column = left; column < left + span; column++) {
        const cell = (row & (side - 1)) * side + (column & (side - 1));
        for (let entry = starts[cell]!; entry < starts[cell + 1]!; entry++) {
          const dx = xs[entry]! - centre.x;
          const dy = ys[entry]! - centre.y;
          if (dx * dx + dy * dy <= range * range) found[count++] = this.items[this.order[entry]!]!;
        }
      }
    }
    return count;
  }
}
