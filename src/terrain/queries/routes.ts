/** Measures of a route, and of the room round it. */
import { square } from '../../core/math.js';
import { distance, pointAt, pointBetween, type Point } from '../point.js';
import type { Terrain } from '../terrain.js';

/** A line across a narrow place, from wall to wall. */
export type Gap = readonly [Point, Point];

/** How near a route comes to a point. */
export function closestApproach(points: readonly Point[], point: Point): number {
  let closest = distance(points[0]!, point);
  for (let i = 1; i < points.length; i++) {
    const a = points[i - 1]!;
    const b = points[i]!;
    const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / square(distance(a, b));
    closest = Math.min(closest, distance(pointBetween(a, b, Math.max(0, Math.min(1, along || 0))), point));
  }
  return closest;
}

/** A point at every `stride` along a route, after its start. `leg` is the index of the route's next point. */
export function stepsAlong(points: readonly Point[], stride: number): { at: Point; leg: number }[] {
  const steps = [];
  let along = stride;
  for (let leg = 1; leg < points.length; leg++) {
    const length = distance(points[leg - 1]!, points[leg]!);
    for (; along <= length; along += stride)
      steps.push({ at: pointBetween(points[leg - 1]!, points[leg]!, along / length), leg });
    along -= length;
  }
  return steps;
}

/** The line from wall to wall through a point at this angle, if it is no longer than `widest`. */
export function gapAt(terrain: Terrain, point: Point, angle: number, widest: number): Gap | undefined {
  const wall = (reach: number): Point =>
    pointAt(point, angle, reach * terrain.raycast(point, pointAt(point, angle, reach), 'walking'));
  const gap = [wall(widest), wall(-widest)] as const;
  // A ray that meets no wall goes exactly `widest`, give or take rounding.
  return distance(...gap) < widest * 0.999 ? gap : undefined;
}
