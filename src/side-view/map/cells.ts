import type { Area, Grid } from '../../index.js';

/** What a cell is to a body with gravity. The two slopes rise to the right and to the left. */
export const OPEN = 0;
export const LEDGE = 1;
export const LADDER = 2;
export const SLOPE_UP = 3;
export const SLOPE_DOWN = 4;
export const SOLID = 5;

/** A copy of a grid in those terms, which is quick to read. Beside the map there is wall, and above it sky. */
export class Cells {
  readonly columns: number;
  readonly rows: number;
  /** The size of a cell, and the world point of the map's top-left corner. */
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  /** The grid's version, as of the last `catchUp`. */
  version: number;
  /** The name of each material that has been met. The first stands for none. */
  readonly materialList: (string | undefined)[] = [undefined];
  readonly #kinds: Uint8Array;
  readonly #materials: Uint16Array;

  /**
   * @param meanings The kind of cell that each material makes, unless the cell is a wall.
   * @param below What lies under the map.
   */
  constructor(
    readonly grid: Grid,
    private readonly meanings: ReadonlyMap<string | undefined, number>,
    private readonly below: typeof OPEN | typeof SOLID,
  ) {
    this.columns = grid.columns;
    this.rows = grid.rows;
    this.width = grid.cellWidth;
    this.height = grid.cellHeight;
    this.left = grid.origin.x;
    this.top = grid.origin.y;
    this.version = grid.version;
    this.#kinds = new Uint8Array(grid.columns * grid.rows);
    this.#materials = new Uint16Array(grid.columns * grid.rows);
    this.#copyAll();
  }

  kindAt(column: number, row: number): number {
    if (column < 0 || column >= this.columns) return SOLID;
    if (row < 0) return OPEN;
    return row < this.rows ? this.#kinds[row * this.columns + column]! : this.below;
  }

  /** An index into `materialList`. */
  materialAt(column: number, row: number): number {
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return isInside ? this.#materials[row * this.columns + column]! : 0;
  }

  columnOf(x: number): number {
    return Math.floor((x - this.left) / this.width);
  }

  rowOf(y: number): number {
    return Math.floor((y - this.top) / this.height);
  }

  leftOf(column: number): number {
    return this.left + column * this.width;
  }

  topOf(row: number): number {
    return this.top + row * this.height;
  }

  /** The cells that have changed since the grid had this version, or undefined if the grid no longer knows. */
  changedSince(version: number): Area[] | undefined {
    const areas: Area[] = [];
    for (let next = this.grid.version; next > version; next--) {
      const area = this.grid.changeAt(next);
      if (!area) return undefined;
      areas.push(area);
    }
    return areas;
  }

  catchUp(): void {
    if (this.version === this.grid.version) return;
    const areas = this.changedSince(this.version);
    this.version = this.grid.version;
    if (!areas) return this.#copyAll();
    for (const { left, top, right, bottom } of areas)
      this.#copy(this.columnOf((left + right) / 2), this.rowOf((top + bottom) / 2));
  }

  #copyAll(): void {
    for (let row = 0; row < this.rows; row++)
      for (let column = 0; column < this.columns; column++) this.#copy(column, row);
  }

  #copy(column: number, row: number): void {
    const { blocksWalking, blocksShots, material } = this.grid.get(column, row);
    const index = row * this.columns + column;
    const meaning = blocksWalking && blocksShots ? undefined : this.meanings.get(material);
    const known = this.materialList.indexOf(material);
    this.#kinds[index] = meaning ?? (blocksWalking ? SOLID : OPEN);
    this.#materials[index] = known < 0 ? this.materialList.push(material) - 1 : known;
  }
}
