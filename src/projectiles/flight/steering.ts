import { DRIFT_TIME, DRIFT_X, DRIFT_X_RATE, DRIFT_Y, DRIFT_Y_RATE, HEADING, SPEED, SPEED_RATE } from './columns.js';
import { SPEED_TIME, TURN_RATE, TURN_TIME } from './columns.js';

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

/** Takes up to so many seconds from a timer, and returns how many it had. */
function spend(rows: Float64Array, timer: number, seconds: number): number {
  const spent = Math.min(seconds, rows[timer]!);
  rows[timer]! -= spent;
  return spent;
}
