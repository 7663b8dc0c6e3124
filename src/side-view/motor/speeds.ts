/** The velocities that bring a body on the ground to a place, at the speed that it needs there. */
import type { Physique } from '../map/physique.js';
import type { Flight, Motion } from './physics.js';

/** Where a move begins, and how. */
interface Start {
  readonly x: number;
  readonly flight: Flight | undefined;
}

/** The share of its planned speed with which a jump is as good as planned. */
const FAST_ENOUGH = 0.96;

/** The fastest that it can go in this step, up to `speed`, and still be down to `last` after a gap. */
export function speedToStopIn({ figures }: Physique, gap: number, speed: number, dt: number, last = 0): number {
  const length = Math.abs(gap) + (last * last) / (2 * figures.acceleration);
  if (length > speed * (2 * dt + speed / figures.acceleration) && last <= speed) return Math.sign(gap) * speed;
  const fastest = (2 * length) / (dt + Math.sqrt(dt * dt + (2 * length) / figures.acceleration));
  return Math.sign(gap) * Math.min(speed, Math.max(fastest || 0, last));
}

/** The length that it takes to get from one speed up to another, in steps of `dt`. The first may be backwards. */
export function runUp({ figures }: Physique, from: number, to: number, dt: number): number {
  if (figures.acceleration * dt >= to - from) return 0;
  return (to * to - from * from) / (2 * figures.acceleration) + ((to - from) * dt) / 2;
}

/** It brakes for a steep jump, speeds up for a long one, and goes back first if it has too little room for that. */
export function speedForMove(physique: Physique, body: Motion, move: Start, speed: number, dt: number): number {
  const vx = move.flight?.vx ?? 0;
  const gap = move.x - body.x;
  if (vx === 0) return speedToStopIn(physique, gap, speed, dt);
  const side = Math.sign(vx);
  const room = gap * side;
  const wanted = vx * side;
  const whole = runUp(physique, 0, wanted, dt) + wanted * dt;
  if (room < runUp(physique, body.vx * side, FAST_ENOUGH * wanted, dt) - physique.hair)
    return speedToStopIn(physique, gap - side * whole, speed, dt);
  const pace = room < 2 * whole ? Math.max(speed, wanted) : speed;
  return side * speedToStopIn(physique, Math.max(room, physique.hair), pace, dt, wanted);
}
