import type { Vector } from '../point.js';
import { halfSide, TOLERANCE, WALKING } from './cell.js';
import type { Ground } from './ground.js';

/** Whether all that the body could touch lies in a block of two cells by two, with nothing in it. Most steps are so. */
export function isInTheOpen({ grid, scaleX, scaleY }: Ground, position: Vector, step: Vector, radius: number): boolean {
  // In cells: far more than any rounding, so that the short way never gives another answer than the long one.
  const MARGIN = 1e-3;
  const { origin, flags, stride } = grid;
  const x = (position.x - origin.x) * scaleX;
  const y = (position.y - origin.y) * scaleY;
  const halfX = (radius + Math.abs(step.x)) * scaleX + MARGIN;
  const halfY = (radius + Math.abs(step.y)) * scaleY + MARGIN;
  if (!(halfX < 0.5 && halfY < 0.5 && x > 1 && y > 1 && x < grid.columns && y < grid.rows)) return false;
  const left = ((x - halfX) | 0) + 1;
  const right = ((x + halfX) | 0) + 1;
  const top = (((y - halfY) | 0) + 1) * stride;
  const bottom = (((y + halfY) | 0) + 1) * stride;
  return ((flags[top + left]! | flags[top + right]! | flags[bottom + left]! | flags[bottom + right]!) & WALKING) === 0;
}

/** Looks at cells only when the body's leading edge enters a new column or row. */
export function slideByWalls(view: Ground, position: Vector, step: Vector, radius: number): void {
  const { grid } = view;
  const { origin, cellWidth, cellHeight, stride } = grid;
  const halfX = halfSide(radius, cellWidth);
  const halfY = halfSide(radius, cellHeight);
  let x = grid.columnAt(position);
  const y = grid.rowAt(position);
  if (!(x >= halfX && y >= halfY && x + halfX < grid.columns && y + halfY < grid.rows)) {
    step.x = step.y = 0;
    return;
  }

  const signX = step.x < 0 ? -1 : 1;
  const column = (x + signX * halfX) | 0;
  const endColumn = lineAt(x + step.x / cellWidth + signX * (halfX + TOLERANCE), grid.columns);
  if ((endColumn - column) * signX > 0) {
    const wall = firstWall(view, column, endColumn, 1, (y - halfY) | 0, (y + halfY) | 0);
    const gap = Math.max(radius, TOLERANCE * cellWidth);
    const room = (origin.x + wall * cellWidth - position.x) * signX - gap;
    step.x = room > 0 ? Math.min(room, step.x * signX) * signX : 0;
  }
  position.x += step.x;
  x = grid.columnAt(position);

  const signY = step.y < 0 ? -1 : 1;
  const row = (y + signY * halfY) | 0;
  const endRow = lineAt(y + step.y / cellHeight + signY * (halfY + TOLERANCE), grid.rows);
  if ((endRow - row) * signY > 0) {
    const wall = firstWall(view, row, endRow, stride, (x - halfX) | 0, (x + halfX) | 0);
    const gap = Math.max(radius, TOLERANCE * cellHeight);
    const room = (origin.y + wall * cellHeight - position.y) * signY - gap;
    step.y = room > 0 ? Math.min(room, step.y * signY) * signY : 0;
  }
  position.y += step.y;
}

/** The column or row at a coordinate in cells, going no further than the border. */
function lineAt(coordinate: number, count: number): number {
  return coordinate < 0 ? -1 : coordinate < count ? coordinate | 0 : count;
}

/** The near edge of the first column (if `along` is 1) or row after `from`, up to `to`, with a wall in these lanes. */
function firstWall(
  { grid, solid }: Ground,
  from: number,
  to: number,
  along: number,
  firstLane: number,
  lastLane: number,
): number {
  const across = along === 1 ? grid.stride : 1;
  for (let line = from; line !== to;) {
    line += to < from ? -1 : 1;
    for (let lane = firstLane; lane <= lastLane; lane++) {
      if ((grid.flags[(line + 1) * along + (lane + 1) * across]! & solid) === solid) return to < from ? line + 1 : line;
    }
  }
  // With none in the way, the wall is endlessly far on.
  return to < from ? -Infinity : Infinity;
}
