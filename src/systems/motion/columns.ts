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
export const WIDTH = 21;

/** The kinds of claim. The pair is unused, or is a velocity or an angle, or is a place. The last is for aim alone. */
export const NOTHING = 0;
export const AS_GIVEN = 1;
export const TO_PLACE = 2;
export const TO_CONTACT = 3;
