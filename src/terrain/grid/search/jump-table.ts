import type { GridCells, Place } from '../grid-cells.js';

export const EAST = 0;
export const WEST = 1;
export const SOUTH = 2;
export const NORTH = 3;

/**
 * How far a straight run goes from each node in each of four directions. A positive entry is the number of steps to
 * the next jump point: a node just past a wall's corner, where a shortest path may turn. Any other entry is minus the
 * number of steps that can be taken before a wall.
 *
 * A node affects only the rows and columns beside it, so a change costs those and never the whole map.
 */
export class JumpTable {
  /** Indexed by `4 * node + direction`. */
  declare readonly jumps: Int16Array;
  readonly #grid: GridCells;
  readonly #open: Uint8Array;

  constructor(grid: GridCells, open: Uint8Array) {
    this.#grid = grid;
    this.#open = open;
    this.jumps = new Int16Array(4 * open.length);
  }

  /** Takes in the nodes that have opened or closed. A line of the border comes to no harm by being measured. */
  refresh(changed: readonly Place[]): void {
    for (const row of new Set(changed.flatMap(([, row]) => [row - 1, row, row + 1]))) this.measureRow(row);
    for (const column of new Set(changed.flatMap(([column]) => [column - 1, column, column + 1])))
      this.measureColumns(column, column);
  }

  measureRow(row: number): void {
    const { columns, stride } = this.#grid;
    const start = (row + 1) * stride;
    for (let column = 1; column <= columns; column++) {
      this.#measure(start + column, WEST, -1, stride);
      this.#measure(start + columns + 1 - column, EAST, 1, stride);
    }
  }

  /** Goes row by row, because that is the order in memory. */
  measureColumns(first: number, last: number): void {
    const { rows, stride } = this.#grid;
    for (let row = 1; row <= rows; row++) {
      for (let column = first + 1; column <= last + 1; column++) {
        this.#measure(row * stride + column, NORTH, -stride, 1);
        this.#measure((rows + 1 - row) * stride + column, SOUTH, stride, 1);
      }
    }
  }

  /** Works out one entry from that of the next node along. */
  #measure(node: number, direction: number, step: number, side: number): void {
    const open = this.#open;
    const next = node + step;
    let jump = 0;
    if (open[next]) {
      const passesCorner = open[next + side]! > open[node + side]! || open[next - side]! > open[node - side]!;
      const onward = this.jumps[4 * next + direction]!;
      jump = passesCorner ? 1 : onward > 0 ? onward + 1 : onward - 1;
    }
    this.jumps[4 * node + direction] = jump;
  }
}
