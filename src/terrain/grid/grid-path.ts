import { checkBoolean, checkNotNegative, checkOptions } from '../../core/check.js';
import { checkPoint } from '../point.js';
import type { Point } from '../point.js';
import type { PathOptions, PlannedPath } from '../terrain.js';
import type { GridView } from './grid-view.js';
import { PathSearch } from './path-search.js';

const OPTIONS = ['radius', 'smooth', 'nearest'];

/** A whole search in one go, as `findPath` does it. */
export function planGridPath(view: GridView, from: Point, to: Point, options: PathOptions = {}): PlannedPath {
  checkPoint('findPath: from', from);
  checkPoint('findPath: to', to);
  checkOptions('findPath', options, OPTIONS);
  const search = new PathSearch(view, {
    from: { x: from.x, y: from.y },
    to: { x: to.x, y: to.y },
    radius: checkNotNegative('findPath: radius', options.radius ?? 0),
    smooth: checkBoolean('findPath: smooth', options.smooth ?? true),
    nearest: checkBoolean('findPath: nearest', options.nearest ?? false),
    locked: [],
  });
  return { path: search.advance(Infinity, true)!, work: search.work };
}
