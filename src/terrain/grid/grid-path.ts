import { checkBoolean, checkNotNegative, checkOptions } from '../../core/check.js';
import { checkPoint } from '../point.js';
import type { Point } from '../point.js';
import { pathThrough } from '../queries/plan-path.js';
import type { Path, PathOptions, PlannedPath } from '../terrain.js';
import type { GridView } from './grid-view.js';
import { PathSearch } from './path-search.js';
import { PathTables } from './path-tables.js';

/** A slice of work at the default budget. It is enough to prepare the tables of a map of about 140 × 140. */
export const USUAL_SLICE = 12_000;

const OPTIONS = ['radius', 'smooth', 'nearest'];

/** A whole search in one go, as `findPath` does it. */
export function findGridPath(view: GridView, from: Point, to: Point, options?: PathOptions): Path {
  return searchFor(view, from, to, options).advance(Infinity, true)!;
}

/** As `planPath`. It cannot tell whether a world has paid for the tables of a large map, so there it does without. */
export function planWithinSlice(view: GridView, from: Point, to: Point, options?: PathOptions): PlannedPath {
  const search = searchFor(view, from, to, options);
  const path = search.advance(USUAL_SLICE, PathTables.workFor(search.lattice) <= USUAL_SLICE);
  return { path: path ?? pathThrough([], false), work: search.work };
}

function searchFor(view: GridView, from: Point, to: Point, options: PathOptions = {}): PathSearch {
  checkPoint('findPath: from', from);
  checkPoint('findPath: to', to);
  checkOptions('findPath', options, OPTIONS);
  return new PathSearch(view, {
    from: { x: from.x, y: from.y },
    to: { x: to.x, y: to.y },
    radius: checkNotNegative('findPath: radius', options.radius ?? 0),
    smooth: checkBoolean('findPath: smooth', options.smooth ?? true),
    nearest: checkBoolean('findPath: nearest', options.nearest ?? false),
    locked: [],
  });
}
