import { Grid } from '../index.js';
import { layoutAround, type TileLayout } from './tile-layout.js';

/** One layer of an engine's walls: where it lies in the world, and which of its tiles collide now. */
export interface TileLayer {
  readonly layout: TileLayout;
  /** It is also asked about tiles beyond its edges, where another layer is larger. */
  isSolid(column: number, row: number): boolean;
  /** Whether a solid tile stops only what comes down on it. */
  isOneWay?(column: number, row: number): boolean;
  /** A layer that can tell which of its tiles have changed since it was last asked reports each. */
  reportChanges?(report: (column: number, row: number) => void): void;
}

/** Neither engine announces a changed tile, so each tick looks at this many cells, in turn. */
const CELLS_A_TICK = 4096;
const [OPEN, WALL, LEDGE] = [0, 1, 2];

/** A grid that follows an engine's tilemap. It covers every layer, and a cell is a wall if any layer collides there. */
export class TileMirror {
  readonly grid: Grid;
  /** Each layer, with the cell of the grid that its first tile lies on. */
  readonly #layers: readonly { layer: TileLayer; left: number; top: number }[];
  /** What each tile was when last seen. Only a change is copied, so smoke or a pit set on the grid stays. */
  readonly #seen: Uint8Array;
  #next = 0;
  #hasLedges = false;

  constructor(subject: string, layers: readonly TileLayer[]) {
    const layouts = layers.map((layer) => layer.layout);
    const { columns, rows, x, y, width, height } = layoutAround(subject, layouts);
    this.#layers = layers.map((layer) => ({
      layer,
      left: Math.round((layer.layout.x - x) / width),
      top: Math.round((layer.layout.y - y) / height),
    }));
    const cell = (column: number, row: number): boolean => this.#kindAt(column, row) === WALL;
    this.grid = Grid.from({ columns, rows, origin: { x, y }, cellSize: { width, height }, cell });
    this.#seen = new Uint8Array(columns * rows).map((_, i) =>
      Number(this.grid.isSolid(i % columns, (i / columns) | 0)),
    );
  }

  /** From above, a tile that collides on any side is a wall. From the side, one that does so only on top is a ledge. */
  seeFromSide(): void {
    if (this.#hasLedges) return;
    this.#hasLedges = true;
    const { columns } = this.grid;
    for (let index = 0; index < this.#seen.length; index++) {
      const [column, row] = [index % columns, (index / columns) | 0];
      // The game may have made something else of the cell, such as the top of a ladder.
      if (this.grid.isSolid(column, row)) this.#copy(column, row);
      else if (this.#seen[index] === WALL && this.#kindAt(column, row) === LEDGE) this.#seen[index] = LEDGE;
    }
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
    const [before, kind] = [this.#seen[index], this.#kindAt(column, row)];
    if (kind === before) return;
    this.#seen[index] = kind;
    if (before === LEDGE) this.grid.set(column, row, {});
    this.grid.set(column, row, kind === LEDGE ? { material: 'ledge' } : kind === WALL);
  }

  #kindAt(column: number, row: number): number {
    let kind = OPEN;
    for (const { layer, left, top } of this.#layers) {
      if (!layer.isSolid(column - left, row - top)) continue;
      if (!this.#hasLedges || !layer.isOneWay?.(column - left, row - top)) return WALL;
      kind = LEDGE;
    }
    return kind;
  }
}
