import { cos, sin, square } from '../../core/math.js';
import type { Population } from '../base/actors/population.js';
import { SpatialIndex } from '../base/spatial-index.js';
import type { Table } from '../base/table.js';
import { PUSH_SPEED, SEPARATION, WANT_X, WANT_Y, WIDTH } from './columns.js';

/** A heap of agents on one spot would cost its size squared, so each looks at only this many in a cell. */
const MOST_IN_A_CELL = 16;
/** The push of a neighbour on the very same spot, and the most from all together, as shares of the agent's speed. */
const PUSH = 1.6;
const STRONGEST_PUSH = 1.5;
/** Turning by this again and again never gives the same direction twice. */
const GOLDEN_ANGLE = 2.399963;

/**
 * The second stage of the motor: adds to each wanted velocity a soft push away from neighbours. It is not collision,
 * so agents can squeeze past each other in a door.
 */
export class Separation {
  readonly #index = new SpatialIndex();
  /** The slots of those awake that keep apart, and the most room that any of them wants. */
  readonly #crowd: () => { slots: number[]; widest: number };

  constructor(
    private readonly population: Population,
    private readonly table: Table,
  ) {
    this.#crowd = population.derived(() => {
      const separationOf = (slot: number): number => table.values[slot * WIDTH + SEPARATION]!;
      const slots = population.awake.slots.filter((slot) => separationOf(slot) > 0);
      return { slots, widest: slots.reduce((most, slot) => Math.max(most, separationOf(slot)), 0) };
    });
  }

  adjustVelocities(): void {
    const { slots, widest } = this.#crowd();
    if (slots.length === 0) return;
    this.#index.build(this.population.positions, slots, 2 * widest);
    const { values } = this.table;
    const { items, xs, ys, starts, side, cellSize } = this.#index;
    const scale = 1 / cellSize;
    for (let entry = 0; entry < slots.length; entry++) {
      const row = slots[items[entry]!]! * WIDTH;
      const separation = values[row + SEPARATION]!;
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
            pushX += cos(items[entry]! * GOLDEN_ANGLE);
            pushY += sin(items[entry]! * GOLDEN_ANGLE);
          } else {
            const strength = 1 / Math.sqrt(squared) - 1 / separation;
            pushX += dx * strength;
            pushY += dy * strength;
          }
        }
      }
      const total = pushX * pushX + pushY * pushY;
      const factor = total * square(PUSH) > square(STRONGEST_PUSH) ? STRONGEST_PUSH / Math.sqrt(total) : PUSH;
      values[row + WANT_X]! += pushX * factor * values[row + PUSH_SPEED]!;
      values[row + WANT_Y]! += pushY * factor * values[row + PUSH_SPEED]!;
    }
  }
}
