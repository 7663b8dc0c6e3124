import { square } from '../../core/math.js';
import { doubled } from '../../terrain/doubled.js';
import type { Crowd } from './crowd.js';

/** A heap of agents on one spot would cost its size squared, so each is compared with only this many in a row. */
const MOST_IN_A_ROW = 32;
/** The most pairs that one entry adds: from five rows at the index's edge, or from beyond the cells beside its own. */
const MOST_FOR_ONE = 5 * MOST_IN_A_ROW;

/** Lists each two members of a crowd once, if either could be within the other's range. */
export class Pairs {
  /** Each pair's two entries. Only the first `length` of each are meant. */
  firsts = new Int32Array(2 * MOST_FOR_ONE);
  seconds = new Int32Array(2 * MOST_FOR_ONE);
  length = 0;

  constructor(private readonly crowd: Crowd) {}

  find(): void {
    const { count, index, hasWideMembers } = this.crowd;
    const { xs, ys, starts, side, cellSize } = index;
    const scale = 1 / cellSize;
    const mask = side - 1;
    this.length = 0;
    for (let entry = 0; entry < count; entry++) {
      if (this.firsts.length < this.length + 2 * MOST_FOR_ONE) {
        this.firsts = doubled(this.firsts);
        this.seconds = doubled(this.seconds);
      }
      const column = Math.floor(xs[entry]! * scale) & mask;
      const line = Math.floor(ys[entry]! * scale) & mask;
      const here = line * side;
      const below = ((line + 1) & mask) * side;
      // It looks at the rest of its own cell, the cell to its right and the three below. The others look at it.
      if (column > 0 && column < mask) {
        // Cells side by side have their entries side by side.
        this.#addNear(entry, entry + 1, starts[here + column + 2]!);
        this.#addNear(entry, starts[below + column - 1]!, starts[below + column + 2]!);
      } else {
        this.#addNear(entry, entry + 1, starts[here + column + 1]!);
        this.#addCell(entry, here + ((column + 1) & mask));
        for (let across = -1; across <= 1; across++) this.#addCell(entry, below + ((column + across) & mask));
      }
      if (hasWideMembers) this.#addFar(entry);
    }
  }

  #addCell(entry: number, cell: number): void {
    const { starts } = this.crowd.index;
    this.#addNear(entry, starts[cell]!, starts[cell + 1]!);
  }

  /** Pairs an entry with those, from `first` up to `end`, that are less than a cell away. */
  #addNear(entry: number, first: number, end: number): void {
    const { firsts, seconds } = this;
    const { xs, ys, cellSize } = this.crowd.index;
    const x = xs[entry]!;
    const y = ys[entry]!;
    const last = Math.min(end, first + MOST_IN_A_ROW);
    let { length } = this;
    for (let other = first; other < last; other++) {
      // Every pair is written, and only a near one is kept. The processor could not guess which way a branch would go.
      firsts[length] = entry;
      seconds[length] = other;
      length += +(square(x - xs[other]!) + square(y - ys[other]!) < cellSize * cellSize);
    }
    this.length = length;
  }

  /** Pairs one whose range is more than a cell with those further off. Of two, the one with the longer range does so. */
  #addFar(entry: number): void {
    const { crowd } = this;
    const { index } = crowd;
    const { xs, ys, cellSize } = index;
    const range = crowd.rangeOf(index.items[entry]!);
    if (range <= cellSize) return;
    const x = xs[entry]!;
    const y = ys[entry]!;
    const most = this.length + MOST_FOR_ONE;
    for (let i = 0, count = index.near({ x, y }, range); i < count && this.length < most; i++) {
      const other = crowd.entries[index.found[i]!]!;
      const theirs = crowd.rangeOf(index.found[i]!);
      if (square(x - xs[other]!) + square(y - ys[other]!) < cellSize * cellSize) continue;
      if (theirs > range || (theirs === range && other < entry)) continue;
      this.firsts[this.length] = entry;
      this.seconds[this.length++] = other;
    }
  }
}
