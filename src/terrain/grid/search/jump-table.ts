import type { GridCells } from '../grid-cells.js';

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
  /** Indexed by `4 * node + direction`. Call `refresh` before reading. */
  readonly jumps: Int16Array;
  readonly #staleRows = new Set<number>();
  readonly #staleColumns = new Set<number>();

  constructor(
    private readonly grid: GridCells,
    private readonly open: Uint8Array,
  ) {
    this.jumps = new Int16Array(4 * open.length);
  }

  nodesChanged(left: number, top: number, right: number, bottom: number): void {
    const { columns, rows } = this.grid;
    for (let i = Math.max(top - 1, 0); i <= bottom + 1 && i < rows; i++) this.#staleRows.add(i);
    for (let i = Math.max(left - 1, 0); i <= right + 1 && i < columns; i++) this.#staleColumns.add(i);
  }

  refresh(): void {
    if (this.#staleRows.size === 0) return;
    for (const row of this.#staleRows) this.measureRow(row);
    for (const column of this.#staleColumns) this.measureColumns(column, column);
    this.#staleRows.clear();
    this.#staleColumns.clear();
  }

  measureRow(row: number): void {
    const { columns, stride } = this.grid;
    const start = (row + 1) * stride;
    for (let node = start + columns; node > start; node--) this.#measure(node, EAST, 1, stride);
    for (let node = start + 1; node <= start + columns; node++) this.#measure(node, WEST, -1, stride);
  }

  /** Goes row by row, because that is the order in memory. */
  measureColumns(first: number, last: number): void {
    const { rows, stride } = this.grid;
    for (let row = 1; row <= rows; row++) {
      for (let column = first + 1; column <= last + 1; column++) {
        this.#measure(row * stride + column, NORTH, -stride, 1);
        this.#measure((rows + 1 - row) * stride + column, SOUTH, stride, 1);
      }
    }
  }

  /** Works out one entry from that of the next node along. */
  #measure(node: number, direction: number, step: number, side: number): void {
    const { open } = this;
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
