import type { Terrain } from './terrain.js';
import { pathThrough } from './queries/plan-path.js';

/** The terrain of a world that was given none: endless, empty, and with cells of 32 units. */
export const openGround: Terrain = {
  cellSize: 32,
  version: 0,
  raycast: () => 1,
  canWalk: () => true,
  forMovement: () => openGround,
  findPath: (from, to) =>
    pathThrough(
      [from, to].map(({ x, y }) => ({ x, y })),
      true,
    ),
};
