import { Grid } from '../index.js';
import { layoutAround, type TileLayout } from './tile-layout.js';

/** One layer of an engine's walls: where it lies in the world, and which of its tiles collide now. */
export interface TileLayer {
  readonly layout: TileLayout;
  /** It is also asked about tiles beyond its edges, where another layer is larger. */
  isSolid(column: number, row: number): boolean;
  /** A layer that can tell which of its tiles have changed since it was last asked reports each. */
  reportChanges?(report: (column: number, row: number) => void): void;
}

/** Neither engine announces a changed tile, so each tick looks at this many cells, in turn. */
const CELLS_A_TICK = 4096;

/** A grid that follows an engine's tilemap. It covers every layer, and a cell is a wall if any layer collides there. */
export class TileMirror {
  readonly grid: Grid;
  /** Each layer, with the cell of the grid that its first tile lies on. */
  readonly #layers: readonly { layer: TileLayer; left: number; top: number }[];
  /** What each tile was when last seen. Only a change is copied, so smoke or a pit set on the grid stays. */
  readonly #seen: Uint8Array;
  #next = 0;

  constructor(subject: string, layers: readonly TileLayer[]) {
    const layouts = layers.map((layer) => layer.layout);
    const { columns, rows, x, y, width, height } = layoutAround(subject, layouts);
    this.#layers = layers.map((layer) => ({
      layer,
      left: Math.round((layer.layout.x - x) / width),
      top: Math.round((layer.layout.y - y) / height),
    }));
    const cell = (column: number, row: number): boolean => this.#isSolid(column, row);
    this.grid = Grid.from({ columns, rows, origin: { x, y }, cellSize: { width, height }, cell });
    this.#seen = new Uint8Array(columns * rows).map((_, i) =>
      Number(this.grid.isSolid(i % columns, (i / columns) | 0)),
    );
  }

  /** Copies the changes that layers report, and those among the next few thousand tiles. */
  follow(): void {
    for (const { layer, left, top } of this.#layers) {
      layer.reportChanges?.((column, row) => this.#copy(column + left, row + top));
    }
    const { columns } = this.grid;
    const { length } = this.#seen;
    for (let count = Math.min(CELLS_A_TICK, length); count > 0; count--) {
      this.#copy(this.#next % columns, (this.#next / columns) | 0);
      this.#next = (this.#next + 1) % length;
    }
  }

  #copy(column: number, row: number): void {
    const index = row * this.grid.columns + column;
    const solid = this.#isSolid(column, row);
    if (Number(solid) === this.#seen[index]) return;
    this.#seen[index] = Number(solid);
    this.grid.set(column, row, solid);
  }

  #isSolid(column: number, row: number): boolean {
    for (const { layer, left, top } of this.#layers) if (layer.isSolid(column - left, row - top)) return true;
    return false;
  }
}
