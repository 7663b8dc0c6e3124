import type { Point } from '../../terrain/point.js';

/** Another way in to a place. */
export interface Flank {
  readonly place: Point;
  /** The middle of the gap that it goes through. */
  readonly via: Point;
  /** The points to go to in turn. The last is just through the gap. */
  readonly stops: readonly Point[];
}

/** What each of the spots' events carries. */
export interface SpotEvents {
  /** It has set off to come at a place by another way than its squad. `via` is the gap that it will come in by. */
  flanking: { place: Point; via: Point };
}
