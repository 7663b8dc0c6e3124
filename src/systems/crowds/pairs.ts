/** Pairs each two members of a crowd once, if either could be within the other's range. */
import { square } from '../../core/math.js';
import type { SpatialIndex } from '../../world/actors/spatial-index.js';
import type { Crowd } from './crowd.js';

/** A heap of agents on one spot would cost its size squared, so each is compared with only this many in a row. */
const MOST_IN_A_ROW = 32;
/** The most partners that one entry has from five rows at the index's edge, and again from beyond the cells beside its own. */
const MOST_FOR_ONE = 5 * MOST_IN_A_ROW;

/** The entries that `findPartners` last found. Only as many as it returned are meant. */
export const partners = /* @__PURE__ */ new Int32Array(2 * MOST_FOR_ONE);

/** Lists those with whom it falls to this entry to pair, and returns how many there are. */
export function findPartners(crowd: Crowd, entry: number): number {
  const { index } = crowd;
  const { xs, ys, starts, side, cellSize } = index;
  const scale = 1 / cellSize;
  const mask = side - 1;
  const column = Math.floor(xs[entry]! * scale) & mask;
  const line = Math.floor(ys[entry]! * scale) & mask;
  const here = line * side;
  const below = ((line + 1) & mask) * side;
  let count;
  // It looks at the rest of its own cell, the cell to its right and the three below. The others look at it.
  if (column > 0 && column < mask) {
    // Cells side by side have their entries side by side.
    count = addNear(index, entry, 0, entry + 1, starts[here + column + 2]!);
    count = addNear(index, entry, count, starts[below + column - 1]!, starts[below + column + 2]!);
  } else {
    count = addNear(index, entry, 0, entry + 1, starts[here + column + 1]!);
    // Of the nine cells round it in reading order, its own is number 4.
    for (let nth = 5; nth < 9; nth++) {
      const cell = (nth < 6 ? here : below) + ((column + (nth % 3) - 1) & mask);
      count = addNear(index, entry, count, starts[cell]!, starts[cell + 1]!);
    }
  }
  return crowd.hasWideMembers ? addFar(crowd, entry, count) : count;
}

/** Adds those, from `first` up to `end`, that are less than a cell away. It returns the new count. */
function addNear({ xs, ys, cellSize }: SpatialIndex, entry: number, count: number, first: number, end: number): number {
  const x = xs[entry]!;
  const y = ys[entry]!;
  const last = Math.min(end, first + MOST_IN_A_ROW);
  for (let other = first; other < last; other++) {
    // Every one is written, and only a near one is kept. The processor could not guess which way a branch would go.
    partners[count] = other;
    count += +(square(x - xs[other]!) + square(y - ys[other]!) < cellSize * cellSize);
  }
  return count;
}

/** Pairs one whose range is more than a cell with those further off. Of two, the one with the longer range does so. */
function addFar(crowd: Crowd, entry: number, count: number): number {
  const { index } = crowd;
  const { xs, ys, cellSize } = index;
  const range = crowd.rangeOf(index.items[entry]!);
  if (range <= cellSize) return count;
  const x = xs[entry]!;
  const y = ys[entry]!;
  const most = count + MOST_FOR_ONE;
  for (let i = 0, found = index.near({ x, y }, range); i < found && count < most; i++) {
    const other = crowd.entries[index.found[i]!]!;
    const theirs = crowd.rangeOf(index.found[i]!);
    if (square(x - xs[other]!) + square(y - ys[other]!) < cellSize * cellSize) continue;
    if (theirs > range || (theirs === range && other < entry)) continue;
    partners[count++] = other;
  }
  return count;
}
