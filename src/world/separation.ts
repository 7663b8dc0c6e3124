import { SpatialIndex } from '../systems/base/spatial-index.js';
import type { Table } from '../systems/base/table.js';
import { Column } from './table.js';

/** A heap of agents on one spot would cost its size squared, so each looks at only this many in a cell. */
const MOST_IN_A_CELL = 16;
/** The push of a neighbour on the very same spot, and the most from all together, as shares of the agent's speed. */
const PUSH = 1.6;
const STRONGEST_PUSH = 1.5;
/** Turning by this again and again never gives the same direction twice. */
const GOLDEN_ANGLE = 2.399963;

/** Keeps agents from stacking, by a soft push. It is not collision: they can squeeze past each other in a door. */
export class Separation {
  readonly #index = new SpatialIndex();

  push(table: Table, positions: Table, rows: readonly number[], widest: number): void {
    this.#index.build(positions, rows, 2 * widest);
    const { values: cells } = table;
    const { items: places, xs, ys, starts, side, cellSize } = this.#index;
    const scale = 1 / cellSize;
    for (let entry = 0; entry < rows.length; entry++) {
      const row = rows[places[entry]!]! * Column.Count;
      const separation = cells[row + Column.Separation]!;
      const x = xs[entry]!;
      const y = ys[entry]!;
      // A cell is twice the widest separation, so every neighbour is in a block of two by two.
      const left = Math.floor(x * scale - 0.5);
      const top = Math.floor(y * scale - 0.5);
      let pushX = 0;
      let pushY = 0;
      for (let corner = 0; corner < 4; corner++) {
        const cell = ((top + (corner >> 1)) & (side - 1)) * side + ((left + (corner & 1)) & (side - 1));
        const end = Math.min(starts[cell + 1]!, starts[cell]! + MOST_IN_A_CELL);
        for (let other = starts[cell]!; other < end; other++) {
          const dx = x - xs[other]!;
          const dy = y - ys[other]!;
          const squared = dx * dx + dy * dy;
          if (squared >= separation * separation || other === entry) continue;
          if (squared === 0) {
            pushX += Math.cos(places[entry]! * GOLDEN_ANGLE);
            pushY += Math.sin(places[entry]! * GOLDEN_ANGLE);
          } else {
            const strength = 1 / Math.sqrt(squared) - 1 / separation;
            pushX += dx * strength;
            pushY += dy * strength;
          }
        }
      }
      const total = pushX * pushX + pushY * pushY;
      const factor = total * PUSH ** 2 > STRONGEST_PUSH ** 2 ? STRONGEST_PUSH / Math.sqrt(total) : PUSH;
      cells[row + Column.PushX] = pushX * factor;
      cells[row + Column.PushY] = pushY * factor;
    }
  }
}
