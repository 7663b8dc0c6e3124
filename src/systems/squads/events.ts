import type { Point } from '../../terrain/point.js';

/** What each of the squad system's events carries. */
export interface SquadEvents {
  /** It has set off to come at a place by another way than its squad. `via` is the gap that it will come in by. */
  flanking: { place: Point; via: Point };
}
