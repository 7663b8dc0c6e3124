/** Bodies that stand in solid cells: a building that can be attacked, or a turret on a tower. */
import { angleTo, distance, pointAt, type Point } from '../point.js';
import type { Terrain } from '../terrain.js';

type Body = Point & { readonly radius: number };

export function isInSolid(terrain: Terrain, point: Point): boolean {
  return terrain.raycast(point, point, 'shots') < 1;
}

/** For a body in a solid cell: the first open point from it towards another, if that is near. Otherwise its centre. */
export function surfaceOf(terrain: Terrain, body: Body, towards: Point): Point {
  const { cellSize } = terrain;
  let point: Point = body;
  for (let gone = cellSize / 16; isInSolid(terrain, point); gone += cellSize / 8) {
    if (gone > 1.5 * body.radius + cellSize) return body;
    point = pointAt(body, angleTo(body, towards), gone);
  }
  return point;
}

/** The map as it is to a body that stands on a solid cell, and never moves. It sees and shoots from that cell's edge. */
export function fromPerch(terrain: Terrain, body: Body): Terrain {
  return {
    cellSize: terrain.cellSize,
    get version() {
      return terrain.version;
    },
    raycast: (from, to, channel) =>
      terrain.raycast(distance(from, body) < body.radius ? surfaceOf(terrain, body, to) : from, to, channel),
    canWalk: (from, to, radius) => terrain.canWalk(from, to, radius),
    findPath: (from, to, options) => terrain.findPath(from, to, options),
  };
}
