/** One way back through an airspace, from where a body lands to where it left, and the line to take along that. */
import { clamp } from '../map/surfaces.js';
import type { Phase, Stretch } from './airspace.js';

/** At a time: the walls that the body has to be between, and within those, where it can be and still get there. */
export interface Gate extends Stretch {
  readonly time: number;
}

/** From the launch to the landing, which is somewhere in `end`, a part of a stretch of the last phase. */
export function corridorTo(phases: readonly Phase[], end: Stretch, speed: number): Gate[] | undefined {
  let { lo, hi, wallLo, wallHi } = end;
  const gates: Gate[] = [{ time: phases.at(-1)!.time, lo, hi, wallLo, wallHi }];
  for (let i = phases.length - 2; i >= 0; i--) {
    const { time, stretches } = phases[i]!;
    const reach = speed * (phases[i + 1]!.time - time) * (1 + 1e-9);
    lo = Math.max(wallLo, lo - reach);
    hi = Math.min(wallHi, hi + reach);
    const before = mostlyIn(stretches, lo, hi);
    if (!before) return undefined;
    lo = Math.max(lo, before.lo);
    hi = Math.min(hi, before.hi);
    gates.push({ time, lo, hi, wallLo: Math.max(wallLo, before.wallLo), wallHi: Math.min(wallHi, before.wallHi) });
    ({ wallLo, wallHi } = before);
  }
  return gates.reverse();
}

function mostlyIn(stretches: readonly Stretch[], lo: number, hi: number): Stretch | undefined {
  let best: Stretch | undefined;
  let most = 0;
  for (const stretch of stretches) {
    const overlap = Math.min(hi, stretch.hi) - Math.max(lo, stretch.lo);
    if (overlap >= most) [best, most] = [stretch, overlap];
  }
  return best;
}

/** The value nearest to `x` that is a margin inside a range, or in its middle if it is too narrow for that. */
export function inside(x: number, lo: number, hi: number, margin: number): number {
  const inset = Math.min(margin, (hi - lo) / 2);
  return clamp(x, lo + inset, hi - inset);
}

/**
 * The marks of a string that is pulled taut through the gates, and kept a margin off their walls. No other line
 * between the same ends needs less speed.
 */
export function tautLine(gates: readonly Gate[], from: number, to: number, margin: number): number[] {
  const marks: number[] = [];
  const last = gates.length - 1;
  const side = (i: number, towards: number): number =>
    i === last ? to : inside(towards, gates[i]!.wallLo, gates[i]!.wallHi, margin);
  for (let corner = 0, x = from; corner < last;) {
    const { time } = gates[corner]!;
    // The speeds at which it would just pass the gates so far, and which gates set those.
    let [slowest, fastest, leftGate, rightGate] = [-Infinity, Infinity, last, last];
    let [next, towards] = [last, 0];
    for (let i = corner + 1; i <= last && towards === 0; i++) {
      const seconds = gates[i]!.time - time;
      if (seconds < 1e-3 && i < last) continue;
      const least = (side(i, -Infinity) - x) / seconds;
      const most = (side(i, Infinity) - x) / seconds;
      if (least > fastest) [next, towards] = [rightGate, Infinity];
      else if (most < slowest) [next, towards] = [leftGate, -Infinity];
      if (least > slowest) [slowest, leftGate] = [least, i];
      if (most < fastest) [fastest, rightGate] = [most, i];
    }
    corner = next;
    x = side(next, towards);
    marks.push(gates[next]!.time, x);
  }
  return marks;
}
