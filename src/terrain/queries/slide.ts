import type { Point, Vector } from '../point.js';
import type { Terrain } from '../terrain.js';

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

/** How much of a straight step a body can take, to within `least`, on a terrain that is only asked yes or no. */
export function clearShare(terrain: Terrain, from: Point, step: Point, radius: number, least: number): number {
  let clear = 0;
  for (let span = 1; span > least && clear < 1; span /= 2) {
    const share = clear + span;
    if (terrain.canWalk(from, { x: from.x + step.x * share, y: from.y + step.y * share }, radius)) clear = share;
  }
  return clear;
}

function clearFraction(terrain: Terrain, from: Point, x: number, y: number, radius: number): number {
  const share = x || y ? clearShare(terrain, from, { x, y }, radius, 2e-4) : 1;
  // A terrain's rays may forgive a very short step, by which a body that is pressed to a wall would creep into it.
  const end = { x: from.x + x * share, y: from.y + y * share };
  return share % 1 === 0 || terrain.canWalk(end, end, radius) ? share : 0;
}
