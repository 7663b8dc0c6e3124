import { square } from '../../core/math.js';
import type { Point } from '../../terrain/point.js';

/**
 * Finds the agents near a point. The plane is cut into cells that wrap round a small square, and the agents are sorted
 * by cell, so building takes two passes and allocates nothing once the arrays have grown.
 */
export class SpatialIndex {
  cellSize = 1;
  /** The square's side, a power of two. */
  side = 1;
  /** Where each cell's entries begin. */
  starts = new Int32Array(2);
  /** For each entry: its index in the list that was indexed, and its position. */
  items = new Int32Array(0);
  xs = new Float64Array(0);
  ys = new Float64Array(0);
  /** The indices that `near` found. Only as many as it returned are meant. */
  found = new Int32Array(0);

  /** Indexes those in these slots, given each slot's x and y. With more `room`, fewer far cells wrap onto each. */
  build(values: Float64Array, slots: readonly number[], cellSize: number, room = 1): void {
    const count = slots.length;
    let side = 4;
    while (side * side < room * count) side *= 2;
    if (this.items.length < count) {
      this.items = new Int32Array(2 * count);
      this.found = new Int32Array(2 * count);
      this.xs = new Float64Array(2 * count);
      this.ys = new Float64Array(2 * count);
    }
    if (side === this.side) this.starts.fill(0);
    else this.starts = new Int32Array(side * side + 1);
    this.cellSize = cellSize;
    this.side = side;

    const { starts, items, xs, ys, found: cellOf } = this;
    const scale = 1 / cellSize;
    for (let i = 0; i < count; i++) {
      const column = Math.floor(values[2 * slots[i]!]! * scale) & (side - 1);
      cellOf[i] = (Math.floor(values[2 * slots[i]! + 1]! * scale) & (side - 1)) * side + column;
      starts[cellOf[i]!]!++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell]! += starts[cell - 1]!;
    for (let i = count - 1; i >= 0; i--) {
      const entry = --starts[cellOf[i]!]!;
      items[entry] = i;
      xs[entry] = values[2 * slots[i]!]!;
      ys[entry] = values[2 * slots[i]! + 1]!;
    }
  }

  /** Fills `found` with those within range, and returns how many there are. */
  near({ x, y }: Point, range: number): number {
    const { side, cellSize, starts, xs, ys, found, items } = this;
    const left = Math.floor((x - range) / cellSize);
    const top = Math.floor((y - range) / cellSize);
    const columns = Math.min(side, Math.floor((x + range) / cellSize) + 1 - left) | 0;
    const rows = Math.min(side, Math.floor((y + range) / cellSize) + 1 - top) | 0;
    let count = 0;
    for (let row = 0; row < rows; row++) {
      const line = (((top | 0) + row) & (side - 1)) * side;
      // Cells side by side have their entries side by side, as far as the edge of the square.
      for (let first = left & (side - 1), end = first + columns; end > 0; first = 0, end -= side) {
        for (let entry = starts[line + first]!, last = starts[line + Math.min(end, side)]!; entry < last; entry++) {
          // Every one is written, and only a near one is kept. The processor could not guess which way a branch would go.
          found[count] = items[entry]!;
          count += +(square(xs[entry]! - x) + square(ys[entry]! - y) <= range * range);
        }
      }
    }
    return count;
  }
}
