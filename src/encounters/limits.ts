/** The counts past which an encounter is refused or held back, since a call or a tick would not return. */
import { checkCount, checkFinite, refuse, type Guard } from '../index.js';

/** For each entry of a wave's list. */
export const MOST_IN_A_WAVE = 100_000;
export const MOST_IN_A_FLIGHT = 10_000;
/** The most `count` of spawn points. */
export const MOST_PLACES = 10_000;
/** The enemies that an encounter calls in one tick, whatever the search budget is. */
export const MOST_IN_A_TICK = 1000;
/** The places that are looked at in one call, or one tick. */
export const MOST_LOOKS = 4_000_000;
/** In cells: the radius of a body that places are sought for. */
export const WIDEST_BODY = 100;

/** The guard for a whole number in a range. `otherwise` is how to get more. */
export function countWithin(least: number, most: number, otherwise = ''): Guard {
  return (subject, count: number) => {
    if (checkCount(subject, checkFinite(subject, count), least) > most)
      refuse(subject, `at most ${most}${otherwise}`, count);
  };
}
