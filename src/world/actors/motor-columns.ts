/**
 * The columns of the motion system's table. They are constants and not an enum, because an enum's members are looked
 * up at run time when each file is compiled alone.
 */

/** Its velocity by its own clock, and how fast that clock goes. */
export const VX = 0;
export const VY = 1;
export const RATE = 2;
/** The velocity that it wants in this tick, and the speed at which neighbours may push it aside. */
export const WANT_X = 3;
export const WANT_Y = 4;
export const PUSH_SPEED = 5;
/** 1 if its tasks may have changed their claims since those were copied here. */
export const CLAIMS_CHANGED = 6;
/** The claims that count: for each, one of the kinds below and a pair of numbers. */
export const STEERING = 7;
export const STEER_X = 8;
export const STEER_Y = 9;
export const SPEED = 10;
export const AIMING = 11;
export const AIM_X = 12;
export const AIM_Y = 13;
/** Copies of its stats, so that choosing a velocity need not touch the agent. */
export const WALK_SPEED = 14;
export const TOP_SPEED = 15;
export const ACCELERATION = 16;
export const SEPARATION = 17;
/** 1 if its motor has a `handOver`, and 1 if it has a `velocity`. Most have neither, and then it is never touched. */
export const HOST_MOVED = 18;
export const SHOWS_VELOCITY = 19;
/** 1 if its motor has a `carry`. */
export const CARRIED = 20;
/** 1 if its stats have changed, and its body may no longer fit where it is. */
export const MAY_NOT_FIT = 21;
/** More copies of its stats. The second is 1 for `avoidance`. */
export const RADIUS = 22;
export const AVOIDS = 23;
/** How far to its right it bears, as the tangent of the angle, and how far it has decided to. */
export const SWERVE = 24;
export const SWERVE_TO = 25;
/** The share of the speed that it wants by which it has lately fallen short: 0 when unhindered, 2 when driven back. */
export const SETBACK = 26;
/** The seconds for which it has had the right of way and got nowhere. */
export const HELD_FOR = 27;
/** The seconds for which its part of a crowd still counts as moving. */
export const FLOWING_FOR = 28;
/** The direction of its steering, of length 1, before any neighbour has had a say. It is 0, 0 for one that stands. */
export const COURSE_X = 29;
export const COURSE_Y = 30;
/** The seconds for which it keeps the right of way that it had in a narrow place, so as to get clear of the mouth. */
export const EMERGING_FOR = 31;
export const WIDTH = 32;

/** The kinds of claim. The pair is unused, or is a velocity or an angle, or is a place. The last is for aim alone. */
export const NOTHING = 0;
export const AS_GIVEN = 1;
export const TO_PLACE = 2;
export const TO_CONTACT = 3;

/** Values of `SETBACK`: beyond the first it is blocked, and at the second it is driven back at full speed. */
export const BLOCKED = 0.7;
export const WORST_SETBACK = 2;
/** The value of `HELD_FOR` at which it squeezes past, and the rate at which that column runs down all the while. */
export const SQUEEZES_AFTER = 1.4;
export const HOLD_DECAY = 0.25;
/** Two courses whose `alignment` is more than this lead the same way. */
export const SAME_WAY = 0.5;

// What can be read from the row that begins at `row` in the table's `values`.

export function canMove(values: Float64Array, row: number): boolean {
  return values[row + TOP_SPEED]! * values[row + RATE]! > 0;
}

/** Whether it is going nowhere, though its neighbours may be easing it away. */
export function stands(values: Float64Array, row: number): boolean {
  return values[row + COURSE_X] === 0 && values[row + COURSE_Y] === 0;
}

/** Its speed along its course, as a share of the speed that it asked for: from -1 to 1. */
export function headway(values: Float64Array, row: number): number {
  const along = values[row + VX]! * values[row + COURSE_X]! + values[row + VY]! * values[row + COURSE_Y]!;
  return stands(values, row) ? 1 : Math.max(-1, Math.min(1, along / values[row + SPEED]!));
}

/** How alike two courses are, from -1 to 1. */
export function alignment(values: Float64Array, row: number, theirs: number): number {
  return values[row + COURSE_X]! * values[theirs + COURSE_X]! + values[row + COURSE_Y]! * values[theirs + COURSE_Y]!;
}

/** The squared distance from a point to the place that it is making for, if its steering is `TO_PLACE`. */
export function squaredToPlace(values: Float64Array, row: number, x: number, y: number): number {
  const dx = values[row + STEER_X]! - x;
  const dy = values[row + STEER_Y]! - y;
  return dx * dx + dy * dy;
}

export function isBoundFor(values: Float64Array, row: number, x: number, y: number, within: number): boolean {
  return values[row + STEERING] === TO_PLACE && squaredToPlace(values, row, x, y) < within * within;
}
