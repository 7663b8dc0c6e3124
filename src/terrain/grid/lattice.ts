import type { Point } from '../point.js';
import { halfSide, NUDGE } from './body.js';
import type { GridView } from './grid-view.js';
import type { Grid } from './grid.js';
import type { JumpSearch } from './jump-search.js';

/**
 * The grid as one size of body meets it. A node is a block of cells just large enough to hold the body, numbered by
 * its top-left cell, and is open when all of them can be walked on.
 *
 * Wherever a body fits it overlaps a whole open block, and can walk straight to that block's centre. So the nodes
 * connect exactly the places that the body can go between, and a search over them need not know its size.
 */
export class Lattice {
  /** 1 for an open node, laid out like the grid's flags. */
  readonly open: Uint8Array;
  /** Made by the first search. */
  search: JumpSearch | undefined;

  /** The lattice for a body, made on first use and then kept up to date by the grid. */
  static of(view: GridView, radius: number): Lattice {
    const { grid } = view;
    const key = JSON.stringify([view.solid, view.movement.opens]);
    // All bodies too large for the map share one lattice with no open node.
    const width = Math.min(Math.floor(2 * halfSide(radius, grid.cellWidth)), grid.columns) + 1;
    const height = Math.min(Math.floor(2 * halfSide(radius, grid.cellHeight)), grid.rows) + 1;
    for (const known of grid.lattices)
      if (known.width === width && known.height === height && known.key === key) return known;
    const lattice = new Lattice(view, key, grid, width, height);
    grid.lattices.push(lattice);
    return lattice;
  }

  private constructor(
    readonly view: GridView,
    readonly key: string,
    readonly grid: Grid,
    readonly width: number,
    readonly height: number,
  ) {
    this.open = new Uint8Array(grid.flags.length);
    this.#survey(0, 0, grid.columns, grid.rows);
  }

  cellChanged(column: number, row: number): void {
    const left = Math.max(column - this.width + 1, 0);
    const top = Math.max(row - this.height + 1, 0);
    this.#survey(left, top, column, row);
    this.search?.nodesChanged(left, top, column, row);
  }

  /** The node whose centre is nearest to a point. It is open if the body fits at that point. */
  nodeAt(point: Point): number {
    return this.grid.indexOf(this.columnAt(point), this.rowAt(point));
  }

  /** Rounded down, this is the column of the node nearest to a point, which may be off the map. */
  columnAt(point: Point): number {
    return (point.x - this.grid.origin.x) / this.grid.cellWidth + NUDGE - (this.width - 1) / 2;
  }

  rowAt(point: Point): number {
    return (point.y - this.grid.origin.y) / this.grid.cellHeight + NUDGE - (this.height - 1) / 2;
  }

  centreOf(node: number): Point {
    return { x: this.xOf(node), y: this.yOf(node) };
  }

  xOf(node: number): number {
    const { grid } = this;
    return grid.origin.x + ((node % grid.stride) - 1 + this.width / 2) * grid.cellWidth;
  }

  yOf(node: number): number {
    const { grid } = this;
    return grid.origin.y + (((node / grid.stride) | 0) - 1 + this.height / 2) * grid.cellHeight;
  }

  /** Works out which nodes of a rectangle are open, reading each cell under them once. */
  #survey(left: number, top: number, right: number, bottom: number): void {
    const { open, width, height } = this;
    const { flags, stride, columns, rows } = this.grid;
    const lastColumn = Math.min(right + width, columns) - 1;
    const lastRow = Math.min(bottom + height, rows) - 1;
    // For each column, how many rows running have had a clear stretch as wide as a block that ends there.
    const clearRows = new Uint16Array(lastColumn - left + 1);
    const toTopLeft = (height - 1) * stride + width - 1;
    for (let row = top; row <= lastRow; row++) {
      let clearCells = 0;
      for (let column = left; column <= lastColumn; column++) {
        const index = (row + 1) * stride + column + 1;
        const i = column - left;
        clearCells =
          (flags[index]! & this.view.solid) === this.view.solid && !this.view.isDoor(index) ? 0 : clearCells + 1;
        clearRows[i] = clearCells >= width ? clearRows[i]! + 1 : 0;
        if (i >= width - 1 && row - top >= height - 1) open[index - toTopLeft] = clearRows[i]! >= height ? 1 : 0;
      }
    }
  }
}
