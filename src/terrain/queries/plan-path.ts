import { distance, type Point } from '../point.js';
import type { Path, PathOptions, PlannedPath, Terrain } from '../terrain.js';

/** As `Terrain.planPath`, on any terrain. It is for a goal that is near, because a grid gives up after one slice. */
export function planPath(terrain: Terrain, from: Point, to: Point, options?: PathOptions): PlannedPath {
  // A search that does not report its effort is charged about what a grid would take for the same path:
  // so much to begin, for each point, and for each cell of its length. A failure has probably looked a long way round.
  const TO_BEGIN = 10;
  const FOR_A_POINT = 5;
  const FOR_A_CELL = 0.5;
  const FOR_FAILING = 300;
  if (terrain.planPath) return terrain.planPath(from, to, options);
  const path = terrain.findPath(from, to, options);
  const cells = path.length / terrain.cellSize || 0;
  const work = (path.found ? TO_BEGIN : FOR_FAILING) + FOR_A_POINT * path.points.length + Math.ceil(FOR_A_CELL * cells);
  return { path, work };
}

export function pathThrough(points: readonly Point[], found: boolean): Path {
  let length = 0;
  for (let i = 1; i < points.length; i++) length += distance(points[i - 1]!, points[i]!);
  return { found, points, length };
}
