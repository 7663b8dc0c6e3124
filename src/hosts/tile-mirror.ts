import { refuse } from '../core/check.js';
import { Grid } from '../terrain/grid.js';

/** One layer of an engine's tilemap: where it lies in the world, and which of its tiles collide now. */
export interface TileLayer {
  readonly layout: Readonly<Record<'columns' | 'rows' | 'x' | 'y' | 'width' | 'height', number>>;
  isSolid(column: number, row: number): boolean;
}

/** Neither engine announces a changed tile, so each tick looks at this many cells, in turn. */
const CELLS_A_TICK = 4096;

/** A grid that follows an engine's tilemap. A cell is a wall if any layer collides there. */
export class TileMirror {
  readonly grid: Grid;
  readonly #layers: readonly TileLayer[];
  /** What each tile was when last seen. Only a change is copied, so smoke or a pit set on the grid stays. */
  readonly #seen: Uint8Array;
  #next = 0;

  constructor(subject: string, layers: readonly TileLayer[]) {
    const { layout } = layers[0] ?? refuse(subject, 'one layer or more', layers);
    const [wanted, ...others] = layers.map((layer) => describe(layer.layout));
    const odd = others.find((other) => other !== wanted);
    if (odd) throw new Error(`${subject}: layers must line up, got ${wanted} and ${odd}; give only those that do`);

    const { columns, rows, x, y, width, height } = layout;
    this.#layers = layers;
    const cell = (column: number, row: number): boolean => this.#isSolid(column, row);
    this.grid = Grid.from({ columns, rows, origin: { x, y }, cellSize: { width, height }, cell });
    this.#seen = new Uint8Array(columns * rows).map((_, i) =>
      Number(this.grid.isSolid(i % columns, (i / columns) | 0)),
    );
  }

  /** Copies the changes among the next few thousand tiles. */
  follow(): void {
    const { grid } = this;
    const seen = this.#seen;
    for (let left = Math.min(CELLS_A_TICK, seen.length); left > 0; left--) {
      const index = this.#next;
      this.#next = (index + 1) % seen.length;
      const column = index % grid.columns;
      const row = (index / grid.columns) | 0;
      const solid = this.#isSolid(column, row);
      if (Number(solid) === seen[index]) continue;
      seen[index] = Number(solid);
      grid.set(column, row, solid);
    }
  }

  #isSolid(column: number, row: number): boolean {
    for (const layer of this.#layers) if (layer.isSolid(column, row)) return true;
    return false;
  }
}

function describe({ columns, rows, x, y, width, height }: TileLayer['layout']): string {
  return `${columns}×${rows} tiles of ${width}×${height} at (${x}, ${y})`;
}
