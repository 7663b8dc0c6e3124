/**
 * The numbers in a bullet's row. They are in saves, so their order is part of the format.
 *
 * A bullet flies in straight **legs**, and its place at any time follows from its leg. A plain bullet has one leg from
 * wall to wall, one that is turning has thirty a second, and one that only speeds up has fewer. Legs are timed by the bullet's own age and not by ticks,
 * which is why the frame rate changes nothing.
 *
 * In this folder a field that will hold fractions begins as one, such as 0.5, so that the engine never has to lay its
 * object out again.
 */

/** How many numbers the row has. */
export const WIDTH = 0;
/** 0 once it has ended. The row is dropped later. */
export const ID = 1;
/** Indexes of the state's `kinds` and `involved`. */
export const KIND = 2;
export const SOURCE = 3;
export const DAMAGE = 4;
/** The world's time at which its age was 0. */
export const BORN = 5;
/** Where its leg begins, and its velocity along it. */
export const X = 6;
export const Y = 7;
export const VX = 8;
export const VY = 9;
/**
 * Its age as the leg begins, as that would end, and as it does end. `STOP` is less than `TO` if a wall is in the way.
 */
export const FROM = 10;
export const TO = 11;
export const STOP = 12;
/** What it had left as the leg began. */
export const RANGE_LEFT = 13;
export const BOUNCES_LEFT = 14;
export const PLAIN_WIDTH = 15;

// Only a steered bullet has the rest. Its velocity is its speed along its heading, plus its drift.
export const HEADING = 15;
export const SPEED = 16;
export const DRIFT_X = 17;
export const DRIFT_Y = 18;
/** The changes that steps have begun: how much each second, and for how many more seconds. */
export const TURN_RATE = 19;
export const TURN_TIME = 20;
export const SPEED_RATE = 21;
export const SPEED_TIME = 22;
export const DRIFT_X_RATE = 23;
export const DRIFT_Y_RATE = 24;
export const DRIFT_TIME = 25;
/** Whom it aims at and homes on, as an index of the state's `involved`. */
export const TARGET = 26;
/** Its own dice, and how many times it has rolled them. */
export const SEED = 27;
export const ROLLS = 28;
/** The index of its next step, and the age at which it takes that. */
export const NEXT_STEP = 29;
export const WAKE = 30;
/** Those of its last `fire` step. */
export const LAST_ANGLE = 31;
export const LAST_SPEED = 32;
/** The first of its loop counters, of which it has one for each depth of repeat. */
export const COUNTERS = 33;

/** In `SOURCE` or `TARGET`. */
export const NOBODY = -1;

/** Times that are within this many seconds are the same instant, as they are for tasks. */
export const INSTANT = 1e-6;

/** Where the row after this one begins. Without `| 0` the engine would take every index for a fraction, and be slow. */
export function nextRow(rows: Float64Array, at: number): number {
  return at + (rows[at + WIDTH]! | 0);
}
