import { Grid } from '../index.js';
import { layoutAround, type TileLayout } from './tile-layout.js';

/** One layer of an engine's walls: where it lies in the world, and which of its tiles collide now. */
export interface TileLayer {
  readonly layout: TileLayout;
  /** If so, its layout is in the picture: `x, y` is its top corner, and `width` and `height` are a diamond's. */
  readonly isIsometric?: boolean;
  /** It is also asked about tiles beyond its edges, where another layer is larger. */
  isSolid(column: number, row: number): boolean;
  /** Whether a solid tile stops only what comes down on it. */
  isOneWay?(column: number, row: number): boolean;
}

/** Runs the work that changes a cell, which is counted row by row, under whatever has been laid over that cell. */
type Beneath = (cell: number, work: () => void) => void;

/** Neither engine announces a changed tile, so each tick looks at this many cells, in turn. */
const CELLS_A_TICK = 4096;
const [OPEN, WALL, LEDGE] = [0, 1, 2];

/** A grid that follows an engine's tilemap. It covers every layer, and a cell is a wall if any layer collides there. */
export class TileMirror {
  readonly grid: Grid;
  readonly layout: TileLayout;
  readonly #beneath: Beneath;
  /** Each layer, with the cell of the grid that its first tile lies on. */
  readonly #layers: readonly { layer: TileLayer; left: number; top: number }[];
  /** What each tile was when last seen. Only a change is copied, so smoke or a pit set on the grid stays. */
  readonly #seen: Uint8Array;
  #next = 0;
  #hasLedges = false;

  constructor(subject: string, layers: readonly TileLayer[], beneath: Beneath = (_, work) => work()) {
    const layouts = layers.map((layer) => layer.layout);
    this.layout = layoutAround(subject, layouts);
    this.#beneath = beneath;
    const { columns, rows, x, y, width, height } = this.layout;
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
      if (this.grid.isSolid(column, row)) this.copy(index);
      else if (this.#seen[index] === WALL && this.#kindAt(column, row) === LEDGE) this.#seen[index] = LEDGE;
    }
  }

  /** Copies the changes among the next few thousand tiles. */
  follow(): void {
    const { length } = this.#seen;
    for (let count = Math.min(CELLS_A_TICK, length); count > 0; count--) {
      this.copy(this.#next);
      this.#next = (this.#next + 1) % length;
    }
  }

  /** Copies one cell's tiles, if they have changed. Cells are counted row by row. */
  copy(cell: number): void {
    const { columns } = this.grid;
    const [column, row] = [cell % columns, (cell / columns) | 0];
    const kind = this.#kindAt(column, row);
    if (kind !== this.#seen[cell]) this.#write(column, row, kind);
  }

  /** Opens a cell that is a wall on the grid, unless a tile collides there. */
  doubtWall(cell: number): void {
    const { columns } = this.grid;
    const { blocksWalking, blocksSight, material } = this.grid.get(cell % columns, (cell / columns) | 0);
    if (!blocksWalking || !blocksSight || material !== undefined) return;
    this.#seen[cell] = WALL;
    this.copy(cell);
  }

  #write(column: number, row: number, kind: number): void {
    const cell = row * this.grid.columns + column;
    const wasLedge = this.#seen[cell] === LEDGE;
    this.#seen[cell] = kind;
    this.#beneath(cell, () => {
      if (wasLedge) this.grid.set(column, row, {});
      this.grid.set(column, row, kind === LEDGE ? { material: 'ledge' } : kind === WALL);
    });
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
