import { cos, sin, square } from '../../core/math.js';
import type { Base } from '../base/base.js';
import type { Table } from '../base/table.js';
import { PUSH_SPEED, WANT_X, WANT_Y } from './columns.js';
import { CUSHION, reachOf, SIZES } from './crowd.js';
import type { Crowd } from './crowd.js';
import type { Mover } from './mover.js';

/** A heap of agents on one spot would cost its size squared, so each heeds only this many in a cell. */
const MOST_IN_A_CELL = 16;
/** The push of a neighbour on the very same spot, and the most from all together, as shares of the agent's speed. */
const PUSH = 1.6;
const STRONGEST_PUSH = 1.5;
/** Turning by this again and again never gives the same direction twice. */
const GOLDEN_ANGLE = 2.399963;

/**
 * Adds to each wanted velocity a soft push away from neighbours, which is all that keeps a swarm apart. In the same
 * pass it links those who could touch, for `RightOfWay`.
 */
export class Separation {
  constructor(
    private readonly base: Base<Mover>,
    private readonly table: Table,
    private readonly crowd: Crowd,
  ) {}

  adjustVelocities(): void {
    const { crowd } = this;
    const { values } = this.table;
    const { rows, count, sizes } = crowd;
    const { items, xs, ys, starts, side, cellSize, found } = crowd.index;
    const scale = 1 / cellSize;
    const mask = side - 1;
    const cushion = Math.max(CUSHION, this.base.frame.dt);
    for (let entry = 0; entry < count; entry++) {
      const separation = sizes[SIZES * items[entry]!]!;
      const reach = reachOf(sizes, SIZES * items[entry]!, cushion);
      const range = separation > reach ? separation : reach;
      const x = xs[entry]!;
      const y = ys[entry]!;
      const firstColumn = Math.floor((x - range) * scale);
      const firstLine = Math.floor((y - range) * scale);
      const columns = Math.floor((x + range) * scale) - firstColumn + 1;
      const lines = Math.floor((y + range) * scale) - firstLine + 1;
      const across = columns < side ? columns | 0 : side;
      const down = lines < side ? lines | 0 : side;
      const left = firstColumn & mask;
      const top = firstLine & mask;

      // Those in range are listed first, and without a branch, since the processor could not guess which they are.
      let near = 0;
      for (let line = top; line < top + down; line++) {
        // Cells side by side have their entries side by side, and one loop over them all is quicker than one for each.
        const base = (line & mask) * side;
        const isRun = left + across <= side && starts[base + left + across]! - starts[base + left]! <= MOST_IN_A_CELL;
        const cells = isRun ? across : 1;
        for (let column = left; column < left + across; column += cells) {
          const cell = base + (column & mask);
          const end = starts[cell + cells]!;
          const most = near + MOST_IN_A_CELL;
          for (let other = starts[cell]!; other < end && near < most; other++) {
            const dx = x - xs[other]!;
            const dy = y - ys[other]!;
            found[near] = other;
            near += +(dx * dx + dy * dy < range * range) & +(other !== entry);
          }
        }
      }
      if (near === 0) continue;
      if (reach > 0) this.#link(entry, near);

      let pushX = 0;
      let pushY = 0;
      for (let i = 0; i < near; i++) {
        const dx = x - xs[found[i]!]!;
        const dy = y - ys[found[i]!]!;
        const squared = dx * dx + dy * dy;
        if (squared >= separation * separation) continue;
        if (squared === 0) {
          pushX += cos(items[entry]! * GOLDEN_ANGLE);
          pushY += sin(items[entry]! * GOLDEN_ANGLE);
        } else {
          const strength = 1 / Math.sqrt(squared) - 1 / separation;
          pushX += dx * strength;
          pushY += dy * strength;
        }
      }
      const row = rows[entry]!;
      const total = pushX * pushX + pushY * pushY;
      const factor = total * square(PUSH) > square(STRONGEST_PUSH) ? STRONGEST_PUSH / Math.sqrt(total) : PUSH;
      values[row + WANT_X]! += pushX * factor * values[row + PUSH_SPEED]!;
      values[row + WANT_Y]! += pushY * factor * values[row + PUSH_SPEED]!;
    }
  }

  /** Links an entry with those that it could touch, among the first `near` that the index has in `found`. */
  #link(entry: number, near: number): void {
    const { crowd } = this;
    const { sizes } = crowd;
    const { items, xs, ys, found } = crowd.index;
    const cushion = Math.max(CUSHION, this.base.frame.dt);
    const reach = reachOf(sizes, SIZES * items[entry]!, cushion);
    for (let i = 0; i < near; i++) {
      const other = found[i]!;
      if (square(xs[entry]! - xs[other]!) + square(ys[entry]! - ys[other]!) >= reach * reach) continue;
      // Only the one with the longer reach is sure to find the other, so that one makes both links.
      const theirs = reachOf(sizes, SIZES * items[other]!, cushion);
      if (theirs > 0 && (reach > theirs || (reach === theirs && entry < other))) {
        crowd.link(entry, other);
        crowd.link(other, entry);
      }
    }
  }
}
