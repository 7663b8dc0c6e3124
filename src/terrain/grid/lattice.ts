import type { Point } from '../point.js';
import { priceOf, halfSide } from './cell.js';
import type { GridCells } from './grid-cells.js';
import type { Ground } from './ground.js';

/** The fewest cells side by side that hold a body. */
export function blockSide(radius: number, cellSide: number): number {
  return Math.floor(2 * halfSide(radius, cellSide)) + 1;
}

/**
 * The grid as one size of body meets it. A node is a block of cells just large enough to hold the body, numbered by
 * its top-left cell, and is open when the body can pass over all of them.
 *
 * Wherever a body fits it overlaps a whole open block, and can walk straight to that block's centre. So the nodes
 * connect exactly the places that the body can go between, and a search over them need not know its size.
 */
export class Lattice {
  declare readonly grid: GridCells;
  /** The size of a block, in cells. */
  declare readonly width: number;
  declare readonly height: number;

  /** @param locked The cells that count as walls: doors that stayed shut, and floor on which someone stands fast. */
  constructor(
    readonly view: Ground,
    radius: number,
    readonly locked: readonly number[] = [],
  ) {
    const grid = (this.grid = view.grid);
    // All bodies too large for the map have one size of block, which is nowhere open.
    this.width = Math.min(blockSide(radius, grid.cellWidth), grid.columns + 1);
    this.height = Math.min(blockSide(radius, grid.cellHeight), grid.rows + 1);
  }

  /** Whether a path may go through this solid cell. */
  opens(index: number): boolean {
    return this.view.isDoor(index);
  }

  /** The cost of the dearest cell in a node, given the view's `materials.costs`. It is 0 if the node is not open. */
  costOf(node: number, costs: Float64Array): number {
    const { stride } = this.grid;
    let dearest = 0;
    // A block that hangs over the edge of the map meets the border before it could leave the array.
    for (let start = node; start < node + this.height * stride; start += stride) {
      for (let index = start; index < start + this.width; index++) {
        const cost = priceOf(this.grid, costs, index);
        if (cost < 0 || (this.locked.length > 0 && this.locked.includes(index))) return 0;
        if (cost > dearest) dearest = cost;
      }
    }
    return dearest;
  }

  /** Whether a node and its eight neighbours lie wholly on open cells of one material. */
  isAmidItsLike(node: number): boolean {
    const { flags, materials, stride } = this.grid;
    const { solid } = this.view;
    const material = materials?.[node];
    for (let start = node - stride - 1; start < node + this.height * stride; start += stride) {
      for (let index = start; index < start + this.width + 2; index++) {
        if ((flags[index]! & solid) === solid || materials?.[index] !== material) return false;
      }
    }
    return this.locked.length === 0;
  }

  /** The node whose centre is nearest to a point. It is open if the body fits at that point. */
  nodeAt(point: Point): number {
    return this.grid.cellIndex(this.columnAt(point), this.rowAt(point));
  }

  /** Rounded down, this is the column of the node nearest to a point, which may be off the map. */
  columnAt(point: Point): number {
    return this.grid.columnAt(point) - (this.width - 1) / 2;
  }

  rowAt(point: Point): number {
    return this.grid.rowAt(point) - (this.height - 1) / 2;
  }

  centreOf(node: number): Point {
    const { grid, width, height } = this;
    return grid.centreOf((node % grid.stride) - 1 + (width - 1) / 2, ((node / grid.stride) | 0) - 1 + (height - 1) / 2);
  }
}
