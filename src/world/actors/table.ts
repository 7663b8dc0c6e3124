import { doubled } from '../../terrain/doubled.js';
import { field, type Field } from '../base/saved-state.js';

/** Whoever has a row in the world's tables. Slot 0, whose rows stay all zeros, is for those who are not in the world. */
export interface Slotted {
  readonly slot: number;
}

/**
 * A system's numbers that change for every agent in every tick, a row for each. As fields, each would be a separate
 * object somewhere in the heap, and a crowd would spend most of its frame waiting for memory.
 */
export class Table {
  /** An agent's row begins at `slot * width`. The array is replaced as it grows, so do not keep it across a spawn. */
  declare values: Float64Array;

  constructor(readonly width: number) {
    this.values = new Float64Array(64 * width);
  }

  /** Makes a row of zeros for a slot that has just been taken. */
  reset(slot: number): void {
    const end = (slot + 1) * this.width;
    if (end > this.values.length) this.values = doubled(this.values);
    this.values.fill(0, end - this.width, end);
  }

  get({ slot }: Slotted, column: number): number {
    return this.values[slot * this.width + column]!;
  }

  set({ slot }: Slotted, column: number, value: number): void {
    if (slot > 0) this.values[slot * this.width + column] = value;
  }

  /** One column, as saved state. A table of one column need not say which. */
  field(column = 0): Field<Slotted> {
    return field<Slotted, number>({
      read: (agent) => this.get(agent, column),
      write: (agent, value) => this.set(agent, column, value),
      absent: 0,
    });
  }
}
