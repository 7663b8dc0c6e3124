import { Regions } from './regions.js';
import { JumpSearch } from './jump-search.js';
import { JumpTable } from './jump-table.js';
import type { Place } from '../grid-cells.js';
import type { Lattice } from '../lattice.js';

/** A slice of work at the default budget. It is enough to prepare the tables of a map of about 140 × 140. */
export const USUAL_SLICE = 12_000;

/** The work of preparing each table, for one cell of the map. */
const SURVEY = 0.1;
const ROWS = 0.15;
const COLUMNS = 0.2;
const REGIONS = 0.15;

/** Bodies for which this is the same share their tables. */
export function keyOfTables({ width, height, view }: Lattice): string {
  return `${width} ${height} ${view.barriers}`;
}

/** The work of preparing a lattice's tables from nothing. */
export function workOfTables({ grid }: Lattice): number {
  return grid.columns * grid.rows * (SURVEY + ROWS + COLUMNS + REGIONS);
}

/**
 * What makes searches fast for one size of body and one set of solid cells: which nodes are open, how far straight runs
 * go, and which nodes connect. They can be prepared a little at a time, and a change redoes only what it touches.
 */
export class PathTables {
  /** 1 for an open node, laid out like the grid's flags. */
  readonly #open: Uint8Array;
  declare readonly regions: Regions;
  declare readonly search: JumpSearch;
  readonly #lattice: Lattice;
  readonly #jumps: JumpTable;
  readonly #preparation: Iterator<number, void>;
  #prepared = 0;
  readonly #changedCells = new Set<number>();

  /** The tables for a body. The grid keeps them, and tells them of its changes. */
  static of(lattice: Lattice): PathTables {
    const { grid, width, height, view } = lattice;
    for (const tables of grid.tables as PathTables[]) {
      const known = tables.#lattice;
      if (known.width === width && known.height === height && known.view.barriers === view.barriers) return tables;
    }
    return new PathTables(lattice);
  }

  private constructor(lattice: Lattice) {
    const { grid } = (this.#lattice = lattice);
    this.#open = new Uint8Array(grid.flags.length);
    this.#jumps = new JumpTable(grid, this.#open);
    this.regions = new Regions(lattice, this.#open);
    this.search = new JumpSearch(grid, this.#open, this.#jumps.jumps);
    this.#preparation = this.#steps();
    grid.tables.push(this);
  }

  invalidate(index: number): void {
    this.#changedCells.add(index);
  }

  /** Goes on preparing until this much work has been done in all. */
  prepare(work: number): void {
    while (this.#prepared < work) this.#prepared += this.#preparation.next().value ?? Infinity;
  }

  /** Finishes preparing, and takes in the cells that have changed. Call it before reading any table. */
  refresh(): this {
    this.prepare(Infinity);
    if (this.#changedCells.size > 0) this.#takeInChanges();
    return this;
  }

  #takeInChanges(): void {
    const { grid, width, height } = this.#lattice;
    const changed: Place[] = [];
    for (const index of this.#changedCells) {
      const [column, row] = grid.placeOf(index);
      this.#survey(Math.max(column - width + 1, 0), Math.max(row - height + 1, 0), column, row, changed);
    }
    this.#changedCells.clear();
    this.#jumps.refresh(changed);
    this.regions.refresh(changed);
  }

  /** Yields the work of each step. The other tables read only `open`, so cells may change meanwhile. */
  *#steps(): Iterator<number, void> {
    // How many rows or columns are prepared at a time.
    const STRIP = 8;
    const { columns, rows } = this.#lattice.grid;
    for (let row = 0; row < rows; row += STRIP) {
      this.#survey(0, row, columns, row + STRIP - 1);
      yield SURVEY * STRIP * columns;
    }
    for (let row = 0; row < rows; row++) {
      this.#jumps.measureRow(row);
      yield ROWS * columns;
    }
    for (let column = 0; column < columns; column += STRIP) {
      this.#jumps.measureColumns(column, Math.min(column + STRIP, columns) - 1);
      yield COLUMNS * STRIP * rows;
    }
    for (const cells of this.regions.prepare()) yield REGIONS * cells;
  }

  /** Works out which nodes of a rectangle are open, reading each cell under them once, and lists any that change. */
  #survey(left: number, top: number, right: number, bottom: number, changed?: Place[]): void {
    const open = this.#open;
    const { view, width, height } = this.#lattice;
    const { solid, grid } = view;
    const { flags, stride, columns, rows } = grid;
    // For each column, how many rows running have had a clear stretch as wide as a block that begins there.
    const clearRows = new Uint16Array(right + width - left);
    for (let row = Math.min(bottom + height, rows) - 1; row >= top; row--) {
      let clearCells = 0;
      for (let column = Math.min(right + width, columns) - 1; column >= left; column--) {
        const index = (row + 1) * stride + column + 1;
        const i = column - left;
        clearCells = (flags[index]! & solid) === solid && !view.isDoor(index) ? 0 : clearCells + 1;
        clearRows[i] = clearCells >= width ? clearRows[i]! + 1 : 0;
        const isOpen = clearRows[i]! >= height ? 1 : 0;
        if (column > right || row > bottom || open[index] === isOpen) continue;
        open[index] = isOpen;
        changed?.push([column, row]);
      }
    }
  }
}
