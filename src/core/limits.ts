/**
 * The limits that keep one run from freezing the game. A step is whatever a program can do again and again within one
 * tick: a script's `s.start`, a lap of `Repeat`, a reaction of `Interrupt`, or an alarm that rings again. All else that
 * a run does in a tick is in proportion to its steps and the size of its tree, so those two are what is limited. The
 * limits count work and never read a clock, so they act at the same point on every machine.
 */

/** Steps less than 0.1 ms of game time apart belong to one burst. This is a little under, to allow for rounding. */
export const BURST_GAP = 99e-6;
export const BURST_STEPS = 1000;
/** A loop that has been caught will spin again in every tick, so it is given less. */
export const BURST_STEPS_AFTER_WARNING = 100;
/** In a burst that is too long, a task is looping if it and its ancestors took this many steps. The rest go on. */
export const LOOPING = 10;

/**
 * A turn may take `TURN_STEPS`, and earns more as its game time passes: `FAST_FORWARD_STEPS` in all, spread evenly over
 * the tick, or over `FAST_FORWARD_SECONDS` if the tick is shorter. So a long fast-forward is played out in full, and a
 * tick that could never be finished is given up near its start.
 */
export const TURN_STEPS = 100_000;
export const FAST_FORWARD_STEPS = 10_000_000;
export const FAST_FORWARD_SECONDS = 100;

/** These are generous because a state machine written as tail calls goes a level deeper with each change of state. */
export const MOST_TASKS = 250_000;
export const MOST_DEPTH = 100_000;
export const MOST_DEPTH_AFTER_WARNING = 10_000;

/** How often in a row a script may be refused a step, and ask again, before it is taken to be looping. */
export const MOST_REFUSALS = 100;

/** The share of `FAST_FORWARD_STEPS` that a turn has earned so far. */
export function stepsEarned(secondsPlayed: number, secondsInAll: number): number {
  return (FAST_FORWARD_STEPS * secondsPlayed) / Math.max(secondsInAll, FAST_FORWARD_SECONDS);
}
