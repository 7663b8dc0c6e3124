import type { Point } from '../point.js';
import type { Terrain } from '../terrain.js';

/**
 * The radius with which to ask where a body can go from here. The host's physics may hold it a little inside a wall,
 * and at its full size it could then go nowhere, not even along that wall.
 */
export function fittingRadius(terrain: Terrain, at: Point, radius: number): number {
  if (terrain.canWalk(at, at, radius)) return radius;
  return radius * (terrain.canWalk(at, at, 0.9 * radius) ? 0.9 : 0.5);
}
