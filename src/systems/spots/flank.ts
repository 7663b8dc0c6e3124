import type { Point } from '../../terrain/point.js';

/** Another way in to a place. */
export interface Flank {
  readonly place: Point;
  /** The middle of the gap that it goes through. */
  readonly via: Point;
  /** The points to go to in turn. The last is just through the gap. */
  readonly stops: readonly Point[];
}
