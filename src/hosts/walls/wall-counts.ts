import type { TileLayout } from '../tile-layout.js';
import { NOTHING, SOLID, type Footprint } from './footprints.js';
import type { Wall, WallChanges } from './standing-bodies.js';

/** How many walls take each cell, so that a cell opens only when the last of them has gone. */
export class WallCounts {
  readonly layout: TileLayout;
  readonly #footprintOf: (wall: Wall, layout: TileLayout) => Footprint;
  readonly #footprints = new Map<Wall, Footprint>();
  /** For each kind of footprint that has been met. */
  readonly #counts: (Uint16Array | undefined)[] = [];

  constructor(layout: TileLayout, footprintOf: (wall: Wall, layout: TileLayout) => Footprint) {
    this.layout = layout;
    this.#footprintOf = footprintOf;
  }

  /** The strongest kind of footprint on a cell. */
  kindAt(cell: number): number {
    let kind = SOLID;
    while (kind > NOTHING && !this.#counts[kind]?.[cell]) kind--;
    return kind;
  }

  /** Returns the cells whose kind has changed. One that a moved body still covers is not among them. */
  apply({ came, went }: WallChanges): number[] {
    if (came.length + went.length === 0) return [];
    const kinds = new Map<number, number>();
    const count = ({ kind, cells }: Footprint, by: number): void => {
      const counts = (this.#counts[kind] ??= new Uint16Array(this.layout.columns * this.layout.rows));
      for (const cell of cells) {
        if (!kinds.has(cell)) kinds.set(cell, this.kindAt(cell));
        counts[cell]! += by;
      }
    };
    for (const wall of went) {
      count(this.#footprints.get(wall)!, -1);
      this.#footprints.delete(wall);
    }
    for (const wall of came) {
      const footprint = this.#footprintOf(wall, this.layout);
      this.#footprints.set(wall, footprint);
      count(footprint, 1);
    }
    return [...kinds.keys()].filter((cell) => kinds.get(cell) !== this.kindAt(cell));
  }
}
