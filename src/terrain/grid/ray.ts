import type { Point } from '../point.js';
import type { GridCells } from './grid-cells.js';

/** A ray that crosses a column line and a row line within this fraction of its length goes through their corner. */
const CORNER = 1e-10;

/** The most that a blocked ray reports, so that 1 always means clear. */
const ALMOST = 1 - 1e-12;

/**
 * Where `isBlocked` leaves its detail, because a fraction returned from so large a function would be allocated.
 * It starts as a fraction for the reason given at `scratchVector`.
 */
const stop = { fraction: 0.5 };

/** The fraction of the way at which a ray enters a cell with every bit of `mask`, or exactly 1 if it never does. */
export function castRay(grid: GridCells, from: Point, to: Point, mask: number): number {
  return isBlocked(grid, from, to, mask) ? Math.min(stop.fraction, ALMOST) : 1;
}

function isBlocked(grid: GridCells, from: Point, to: Point, mask: number): boolean {
  stop.fraction = 0;
  const { flags, stride, origin, cellWidth, cellHeight } = grid;
  const x0 = (from.x - origin.x) / cellWidth;
  const y0 = (from.y - origin.y) / cellHeight;
  const x1 = (to.x - origin.x) / cellWidth;
  const y1 = (to.y - origin.y) / cellHeight;
  if (!(x0 >= 0 && y0 >= 0 && x0 < grid.columns && y0 < grid.rows && Number.isFinite(x1 + y1))) return true;

  const column = x0 | 0;
  const row = y0 | 0;
  let index = (row + 1) * stride + column + 1;
  if ((flags[index]! & mask) === mask) return true;

  const stepX = x1 < x0 ? -1 : 1;
  const stepY = y1 < y0 ? -stride : stride;
  const perColumn = 1 / Math.abs(x1 - x0);
  const perRow = 1 / Math.abs(y1 - y0);
  // Counting the lines to cross ends the ray in the right cell, whatever the rounding. The border stops a longer one.
  let columnsLeft = Math.min(Math.abs(Math.floor(x1) - column), stride) | 0;
  let rowsLeft = Math.min(Math.abs(Math.floor(y1) - row), grid.rows + 1) | 0;
  let nextColumn = columnsLeft > 0 ? (x1 < x0 ? x0 - column : column + 1 - x0) * perColumn : Infinity;
  let nextRow = rowsLeft > 0 ? (y1 < y0 ? y0 - row : row + 1 - y0) * perRow : Infinity;

  while (columnsLeft > 0 || rowsLeft > 0) {
    const reached = nextColumn < nextRow ? nextColumn : nextRow;
    const crossesColumn = columnsLeft > 0 && !(nextColumn > reached * (1 + CORNER));
    const crossesRow = rowsLeft > 0 && !(nextRow > reached * (1 + CORNER));
    const pinched = crossesColumn && crossesRow && (flags[index + stepX]! & flags[index + stepY]! & mask) === mask;
    if (crossesColumn) {
      index += stepX;
      nextColumn = --columnsLeft > 0 ? nextColumn + perColumn : Infinity;
    }
    if (crossesRow) {
      index += stepY;
      nextRow = --rowsLeft > 0 ? nextRow + perRow : Infinity;
    }
    if (pinched || (flags[index]! & mask) === mask) {
      stop.fraction = reached;
      return true;
    }
  }
  return false;
}
