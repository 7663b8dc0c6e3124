import { TOLERANCE } from './body.js';
import type { Grid } from './grid.js';
import type { Point } from './point.js';
import type { Terrain } from './terrain.js';

/** The nearest place where a body fits, looking no more than `reach` from a point along either axis. */
export function fitOnGrid(grid: Grid, point: Point, radius: number, reach: number): Point | undefined {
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
  return fitAmong(grid, point, radius, xs, ys);
}

/** Of all pairs of these coordinates, the nearest to a point at which a body fits. */
export function fitAmong(
  terrain: Terrain,
  point: Point,
  radius: number,
  xs: number[],
  ys: number[],
): Point | undefined {
  let best: Point | undefined;
  let least = Infinity;
  for (const y of ys) {
    for (const x of xs) {
      const squared = (x - point.x) * (x - point.x) + (y - point.y) * (y - point.y);
      if (squared >= least) continue;
      const place = { x, y };
      if (!terrain.canWalk(place, place, radius)) continue;
      best = place;
      least = squared;
    }
  }
  return best;
}
