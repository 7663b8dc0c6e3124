import { scratchVector, type Point } from '../point.js';
import type { Terrain } from '../terrain.js';

/** Reused by every five-point test. It holds nothing between calls. */
const corner = /* @__PURE__ */ scratchVector();

/** Whether three of five rays, to the centre and the corners of the target's box, are clear. */
export function isMostlyVisible(agent: Point, target: Point, radius: number, terrain: Terrain): boolean {
  // A hair inside the box, so that a target pressed against a wall does not have its corners in it.
  const reach = radius * 0.99;
  let clear = terrain.raycast(agent, target, 'sight') === 1 ? 1 : 0;
  for (let i = 0; i < 4 && clear < 3; i++) {
    corner.x = target.x + (i & 1 ? reach : -reach);
    corner.y = target.y + (i & 2 ? reach : -reach);
    if (terrain.raycast(agent, corner, 'sight') === 1) clear++;
  }
  return clear >= 3;
}
