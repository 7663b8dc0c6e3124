import { scratchVector, type Point, type Vector } from '../point.js';
import type { Terrain } from '../terrain.js';

/** Scratch space, which holds nothing between calls. */
const probe: Vector = /* @__PURE__ */ scratchVector();

/** As `Terrain.slide`, on any terrain. A step that is not finite is not taken. */
export function slide(terrain: Terrain, position: Vector, step: Vector, radius: number): void {
  if (!Number.isFinite(step.x + step.y)) step.x = step.y = 0;
  else if (terrain.slide) terrain.slide(position, step, radius);
  else {
    position.x += step.x *= clearFraction(terrain, position, step.x, 0, radius);
    position.y += step.y *= clearFraction(terrain, position, 0, step.y, radius);
  }
}

/**
 * The radius with which to ask where a body can go from here. The host's physics may hold it a little inside a wall,
 * and at its full size it could then go nowhere, not even along that wall.
 */
export function fittingRadius(terrain: Terrain, at: Point, radius: number): number {
  if (terrain.canWalk(at, at, radius)) return radius;
  return radius * (terrain.canWalk(at, at, 0.9 * radius) ? 0.9 : 0.5);
}

/** How much of a move a body can make, on a terrain that can only be asked yes or no. */
function clearFraction(terrain: Terrain, from: Point, dx: number, dy: number, radius: number): number {
  const BISECTIONS = 12;
  if (dx === 0 && dy === 0) return 1;
  let clear = 0;
  for (let i = 0, span = 1; i <= BISECTIONS && clear < 1; i++, span /= 2) {
    probe.x = from.x + dx * (clear + span);
    probe.y = from.y + dy * (clear + span);
    if (terrain.canWalk(from, probe, radius)) clear += span;
  }
  if (clear === 0 || clear === 1) return clear;
  // A terrain's rays may forgive a very short step, by which a body that is pressed to a wall would creep into it.
  probe.x = from.x + dx * clear;
  probe.y = from.y + dy * clear;
  return terrain.canWalk(probe, probe, radius) ? clear : 0;
}
