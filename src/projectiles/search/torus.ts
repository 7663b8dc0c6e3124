import type { Box } from './box.js';

/** Square cells that wrap round at the edges, so that they cover any world with no need for bounds. */
export class Torus {
  /** The cells along each edge, which is a power of 2. */
  side = 0;
  /** The block of cells that `cover` last found. Its first column and row are not yet wrapped. */
  left = 0;
  top = 0;
  columns = 0;
  rows = 0;
  readonly #cellsPerUnit: number;

  constructor(
    cellSize: number,
    private readonly longestSide: number,
  ) {
    this.#cellsPerUnit = 1 / cellSize;
  }

  /** Gives it at least this many cells, if it may have so many. Returns how many it has. */
  resize(cells: number): number {
    for (this.side = 1; this.side * this.side < cells && this.side < this.longestSide;) this.side *= 2;
    return this.side * this.side;
  }

  /** Finds the cells that a box touches. A box that would go all the way round has each of them once. */
  cover(box: Box): void {
    const left = this.#lineOf(box.left);
    const top = this.#lineOf(box.top);
    this.left = left | 0;
    this.top = top | 0;
    this.columns = Math.min(this.side, this.#lineOf(box.right) - left + 1) | 0;
    this.rows = Math.min(this.side, this.#lineOf(box.bottom) - top + 1) | 0;
  }

  /** The index of a cell of that block. */
  coveredCell(column: number, row: number): number {
    return this.#indexOf(this.left + column, this.top + row);
  }

  cellAt(x: number, y: number): number {
    return this.#indexOf(this.#lineOf(x), this.#lineOf(y));
  }

  #indexOf(column: number, row: number): number {
    return (row & (this.side - 1)) * this.side + (column & (this.side - 1));
  }

  #lineOf(coordinate: number): number {
    return Math.floor(coordinate * this.#cellsPerUnit);
  }
}
