import { cos, sin, square } from '../../core/math.js';
import { PUSH_SPEED, WANT_X, WANT_Y } from '../../world/actors/motor-columns.js';
import type { Crowd } from './crowd.js';
import { findPartners, partners } from './pairs.js';

/**
 * Adds to each wanted velocity a soft push away from neighbours, which is all that keeps a swarm apart. From the same
 * pairs it links those who could touch, for the right of way.
 */
export function separate(crowd: Crowd): void {
  addUpPushes(crowd);
  applyPushes(crowd);
}

/** A push fades from 1, on the same spot, to 0 at the separation of the one who is pushed. */
function addUpPushes(crowd: Crowd): void {
  const { count, separations, reaches, pushXs, pushYs } = crowd;
  const { items, xs, ys } = crowd.index;
  for (let a = 0; a < count; a++) {
    const reachOfA = reaches[items[a]!]!;
    for (let i = 0, found = findPartners(crowd, a); i < found; i++) {
      const b = partners[i]!;
      const dx = xs[a]! - xs[b]!;
      const dy = ys[a]! - ys[b]!;
      const squared = dx * dx + dy * dy;
      if (reachOfA > 0 && reaches[items[b]!]! > 0 && squared < square(Math.max(reachOfA, reaches[items[b]!]!))) {
        crowd.link(a, b);
        crowd.link(b, a);
      }
      const apart = Math.sqrt(squared);
      if (apart === 0) {
        scatter(crowd, a);
        scatter(crowd, b);
        continue;
      }
      const onA = 1 / apart - 1 / separations[items[a]!]!;
      const onB = 1 / apart - 1 / separations[items[b]!]!;
      if (onA > 0) {
        pushXs[a]! += dx * onA;
        pushYs[a]! += dy * onA;
      }
      if (onB > 0) {
        pushXs[b]! -= dx * onB;
        pushYs[b]! -= dy * onB;
      }
    }
  }
}

/** Those on the very same spot each go a way of their own. */
function scatter(crowd: Crowd, entry: number): void {
  // Turning by this again and again never gives the same direction twice.
  const GOLDEN_ANGLE = 2.399963;
  const angle = crowd.index.items[entry]! * GOLDEN_ANGLE;
  crowd.pushXs[entry]! += cos(angle);
  crowd.pushYs[entry]! += sin(angle);
}

/** It leaves the sums at 0 for the next tick. */
function applyPushes({ values, rows, count, pushXs, pushYs }: Crowd): void {
  // The push of a neighbour on the very same spot, and the most from all together, as shares of the agent's speed.
  const PUSH = 1.6;
  const STRONGEST_PUSH = 1.5;
  for (let entry = 0; entry < count; entry++) {
    const x = pushXs[entry]!;
    const y = pushYs[entry]!;
    const total = x * x + y * y;
    pushXs[entry] = pushYs[entry] = 0;
    if (total === 0) continue;
    const row = rows[entry]!;
    const factor = total * square(PUSH) > square(STRONGEST_PUSH) ? STRONGEST_PUSH / Math.sqrt(total) : PUSH;
    values[row + WANT_X]! += x * factor * values[row + PUSH_SPEED]!;
    values[row + WANT_Y]! += y * factor * values[row + PUSH_SPEED]!;
  }
}
