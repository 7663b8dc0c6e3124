import type { Point } from '../point.js';
import { fitAmong } from '../queries/nearest-fit.js';
import { TOLERANCE } from './cell.js';
import type { Ground } from './ground.js';

/** The nearest place where a body fits, looking no more than `reach` from a point along either axis. */
export function fitOnGrid(view: Ground, point: Point, radius: number, reach: number): Point | undefined {
  const { grid } = view;
  // On each axis the body either stays where it is or ends up touching a line between cells.
  const stops = (value: number, origin: number, side: number, cells: number): number[] => {
    const gap = Math.max(radius, TOLERANCE * side);
    const values = [value];
    const last = Math.min((value - origin + reach + gap) / side, cells);
    for (let line = Math.max(Math.ceil((value - origin - reach - gap) / side), 0); line <= last; line++) {
      values.push(origin + line * side - gap, origin + line * side + gap);
    }
    return values.filter((stop) => Math.abs(stop - value) <= reach);
  };
  const xs = stops(point.x, grid.origin.x, grid.cellWidth, grid.columns);
  const ys = stops(point.y, grid.origin.y, grid.cellHeight, grid.rows);
  return fitAmong(view, point, radius, xs, ys);
}
