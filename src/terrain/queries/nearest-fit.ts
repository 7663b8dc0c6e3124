import { square } from '../../core/math.js';
import { distance, type Point } from '../point.js';
import type { Terrain } from '../terrain.js';

/** The nearest place where a body fits, which is the point itself if it fits there. Undefined if none is near. */
export function nearestFit(terrain: Terrain, point: Point, radius: number): Point | undefined {
  // How far it looks, in cells, on a terrain that has no method of its own.
  const REACH = 8;
  if (!Number.isFinite(point.x + point.y + radius)) return undefined;
  if (terrain.canWalk(point, point, radius)) return { x: point.x, y: point.y };
  if (terrain.nearestFit) return terrain.nearestFit(point, radius);
  const around = (value: number): number[] =>
    Array.from({ length: 8 * REACH + 1 }, (_, i) => value + (i / 4 - REACH) * terrain.cellSize);
  return fitAmong(terrain, point, radius, around(point.x), around(point.y));
}

/** For a point on open ground: the place, just beside it at most, where a body is clear of the walls that it overlaps. */
export function nudgeClear(terrain: Terrain, point: Point, radius: number): Point | undefined {
  const free = nearestFit(terrain, point, radius);
  return free && distance(free, point) <= 1.5 * radius && terrain.canWalk(point, free, 0) ? free : undefined;
}

/** Of all pairs of these coordinates, the nearest to a point at which a body fits. */
export function fitAmong(
  terrain: Pick<Terrain, 'canWalk'>,
  point: Point,
  radius: number,
  xs: number[],
  ys: number[],
): Point | undefined {
  let best: Point | undefined;
  let least = Infinity;
  for (const y of ys) {
    for (const x of xs) {
      const squared = square(x - point.x) + square(y - point.y);
      if (squared >= least) continue;
      const place = { x, y };
      if (!terrain.canWalk(place, place, radius)) continue;
      best = place;
      least = squared;
    }
  }
  return best;
}
