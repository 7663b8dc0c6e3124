import { turnBetween } from '../../index.js';
import { DRIFT_TIME, DRIFT_X, DRIFT_X_RATE, DRIFT_Y, DRIFT_Y_RATE, HEADING, SPEED, SPEED_RATE } from './columns.js';
import { SPEED_TIME, TURN_RATE, TURN_TIME } from './columns.js';

/** The shorter turn. One bullet of a ring often heads exactly away, and rounding must not decide which way that turns. */
export function turnTowards(heading: number, angle: number): number {
  const turn = turnBetween(heading, angle);
  return turn < 1e-6 - Math.PI ? turn + 2 * Math.PI : turn;
}

/** Begins an even change of one column, at a rate that is kept in another. With no seconds, it is made at once. */
export function beginChange(rows: Float64Array, column: number, rate: number, by: number, seconds: number): void {
  rows[rate] = seconds > 0 ? by / seconds : 0;
  if (seconds === 0) rows[column]! += by;
}

/** Whether a change that a step began is still going on. */
export function isChanging(rows: Float64Array, at: number): boolean {
  return rows[at + TURN_TIME]! > 0 || rows[at + SPEED_TIME]! > 0 || rows[at + DRIFT_TIME]! > 0;
}

/** Carries those changes on for some seconds. */
export function carryOn(rows: Float64Array, at: number, seconds: number): void {
  if (!isChanging(rows, at)) return;
  rows[at + HEADING]! += rows[at + TURN_RATE]! * spend(rows, at + TURN_TIME, seconds);
  rows[at + SPEED]! += rows[at + SPEED_RATE]! * spend(rows, at + SPEED_TIME, seconds);
  const drifting = spend(rows, at + DRIFT_TIME, seconds);
  rows[at + DRIFT_X]! += rows[at + DRIFT_X_RATE]! * drifting;
  rows[at + DRIFT_Y]! += rows[at + DRIFT_Y_RATE]! * drifting;
}

/** Undoes the last seconds of each change that is still going on. */
export function takeBack(rows: Float64Array, at: number, seconds: number): void {
  const back = (timer: number): number => (rows[at + timer]! > 0 ? -spend(rows, at + timer, -seconds) : 0);
  rows[at + HEADING]! -= rows[at + TURN_RATE]! * back(TURN_TIME);
  rows[at + SPEED]! -= rows[at + SPEED_RATE]! * back(SPEED_TIME);
  const drifting = back(DRIFT_TIME);
  rows[at + DRIFT_X]! -= rows[at + DRIFT_X_RATE]! * drifting;
  rows[at + DRIFT_Y]! -= rows[at + DRIFT_Y_RATE]! * drifting;
}

/** Takes up to so many seconds from a timer, and returns how many it had. */
function spend(rows: Float64Array, timer: number, seconds: number): number {
  const spent = Math.min(seconds, rows[timer]!);
  rows[timer]! -= spent;
  return spent;
}
