import type { Point } from '../point.js';
import type { PathOptions, PlannedPath, Terrain } from '../terrain.js';

/** A guess at a search whose effort cannot be seen: 100 µs. */
const FOREIGN_WORK = 2000;

/** `terrain.findPath`, with the work that it took, so that searches can be budgeted without a clock. */
export function planPath(terrain: Terrain, from: Point, to: Point, options?: PathOptions): PlannedPath {
  if (terrain.findPathCountingWork) return terrain.findPathCountingWork(from, to, options);
  return { path: terrain.findPath(from, to, options), work: FOREIGN_WORK };
}
