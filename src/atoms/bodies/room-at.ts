import { distance, type Agent, type Point } from '../../foundation.js';

/** A point on open ground, or the place just beside it where the agent's body is clear of the walls. */
export function roomAt({ terrain, radius }: Agent, point: Point): Point | undefined {
  if (terrain.canWalk(point, point, radius)) return point;
  const free = terrain.canWalk(point, point, 0) ? terrain.nearestFit?.(point, radius) : undefined;
  return free && distance(free, point) <= 1.5 * radius && terrain.canWalk(point, free, 0) ? free : undefined;
}
