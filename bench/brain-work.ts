// The work that every brain does. A unit roams until it sees the player, fights while it does, and then pursues for a
// second, or until it sees the player again. Sight is a timetable and the leaves only count, so the brain is the cost.
import type { Frame } from './measure.js';

export interface Unit {
  /** Its place in the timetable. */
  readonly phase: number;
  readonly clock: { frame: number };
  /** Frames of pursuit left, for the brains that have no timer of their own. */
  lead: number;
  roamed: number;
  fought: number;
  pursued: number;
}

/** Gives each unit a brain, and returns what advances them all. */
export type Brains = (units: readonly Unit[]) => Frame;

export const PURSUIT_FRAMES = 60;
/** In each cycle of the timetable a unit fights, pursues, fights, pursues and roams. */
export const CYCLE = 512;
export const CHANGES_IN_A_CYCLE = 5;

const SIGHT = Uint8Array.from({ length: CYCLE }, (_, at) => +((at >= 190 && at < 310) || (at >= 340 && at < 400)));

/** Units spread evenly over the timetable, and what plays a frame of them. */
export function populate(brains: Brains, count: number): { units: Unit[]; frame: Frame } {
  const clock = { frame: 0 };
  const units = Array.from({ length: count }, (_, i) => {
    return { phase: (i * 197) % CYCLE, clock, lead: 0, roamed: 0, fought: 0, pursued: 0 };
  });
  const think = brains(units);
  const frame: Frame = () => {
    clock.frame++;
    return think();
  };
  return { units, frame };
}

export function sees(unit: Unit): boolean {
  return SIGHT[(unit.clock.frame + unit.phase) & (CYCLE - 1)] === 1;
}

export function roam(unit: Unit): void {
  unit.roamed++;
}

export function fight(unit: Unit): void {
  unit.fought++;
}

export function takeLead(unit: Unit): void {
  unit.lead = PURSUIT_FRAMES;
}

export function pursue(unit: Unit): void {
  unit.pursued++;
  unit.lead--;
}
