import type { Point } from '../point.js';
import { NUDGE, SPECK } from './grid-cells.js';
import type { Ground } from './ground.js';

/** How far, in cells, a body may overlap a wall and still count as touching it. */
export const TOLERANCE = 1e-6;

/** The half-side, in cells, of the part of a body that must stay out of walls. */
export function halfSide(radius: number, cellSide: number): number {
  return Math.max(radius / cellSide - TOLERANCE, SPECK);
}

/** Whether a square body meets no solid cell on its way between two points, other than those that `doors` opens. */
export function sweepIsClear(
  { grid, solid }: Ground,
  from: Point,
  to: Point,
  radius: number,
  doors?: { opens(index: number): boolean },
): boolean {
  const { flags, stride, origin, cellWidth, cellHeight } = grid;
  const halfX = halfSide(radius, cellWidth);
  const halfY = halfSide(radius, cellHeight);
  const upper = from.y <= to.y ? from : to;
  const lower = upper === from ? to : from;
  const x0 = (upper.x - origin.x) / cellWidth + NUDGE;
  const y0 = (upper.y - origin.y) / cellHeight + NUDGE;
  const x1 = (lower.x - origin.x) / cellWidth + NUDGE;
  const y1 = (lower.y - origin.y) / cellHeight + NUDGE;

  // Written so that NaN fails too.
  const withinRows = y0 >= halfY && y1 + halfY < grid.rows;
  const withinColumns = x0 >= halfX && x1 >= halfX && x0 + halfX < grid.columns && x1 + halfX < grid.columns;
  if (!withinRows || !withinColumns) return false;

  const slope = (x1 - x0) / (y1 - y0);
  const lastRow = (y1 + halfY) | 0;
  for (let row = (y0 - halfY) | 0; row <= lastRow; row++) {
    // Where the centre is when the body enters this row, and when it leaves.
    const enterY = row - halfY;
    const leaveY = row + 1 + halfY;
    const enterX = enterY > y0 && y1 > y0 ? x0 + (enterY - y0) * slope : x0;
    const leaveX = leaveY < y1 && y1 > y0 ? x0 + (leaveY - y0) * slope : x1;
    const rowStart = (row + 1) * stride + 1;
    const last = rowStart + (((x0 < x1 ? leaveX : enterX) + halfX) | 0);
    for (let index = rowStart + (((x0 < x1 ? enterX : leaveX) - halfX) | 0); index <= last; index++) {
      if ((flags[index]! & solid) === solid && !doors?.opens(index)) return false;
    }
  }
  return true;
}
