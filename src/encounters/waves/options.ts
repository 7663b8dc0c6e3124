import { checkAmount, checkBoolean, checkCount, checkFunction, checkPositive } from '../../index.js';
import { checkString, guardOptions, type Guard, type Point } from '../../index.js';
import { checkPoints } from '../points.js';
import type { Recruit } from '../recruits.js';
import { PLACEMENT, type Placement } from '../spawn-points/placement.js';

/** What `Wave` and `Director` share. */
export interface EncounterOptions extends Placement {
  /** Gives a free body at a place: a point, or under an engine's adapter a sprite. With null, it is asked again later. */
  readonly makeBody: (place: Point, recruit: Recruit) => object | null;
  /** Your own places, such as gates, which take turns. Default: it finds its own. */
  readonly at?: readonly Point[];
  /** The most enemies that appear in a second. Default 10. */
  readonly rate?: number;
  /** The most that are alive, or about to appear, at once. Default: no limit in a wave, and 300 for a director. */
  readonly most?: number;
  /** The seconds for which `warningsOf` shows a place before its enemy appears. Default 0.75. */
  readonly warning?: number;
  /** Whether one that sees no player is told where the nearest is. Default true. */
  readonly seek?: boolean;
  /** The name of the squad that they join. Default: none. */
  readonly squad?: string;
}

/** Refuses what is wrong with the shared options and with an encounter's own. */
export function checkEncounter(owner: string, options: EncounterOptions, own: Record<string, Guard | null>): void {
  guardOptions(owner, options, {
    ...own,
    makeBody: null,
    at: (subject, places: Point[]) => checkPoints(subject, places, 1),
    rate: checkPositive,
    most: (subject, most) => checkCount(subject, most, 1),
    warning: checkAmount,
    seek: checkBoolean,
    squad: checkString,
    ...PLACEMENT,
  });
  checkFunction(`${owner}: makeBody`, options.makeBody);
}
