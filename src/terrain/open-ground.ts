import { distance } from './point.js';
import type { Terrain } from './terrain.js';

/** The terrain of a world that was given none: endless, empty, and with cells of 32 units. */
export const openGround: Terrain = {
  cellSize: 32,
  version: 0,
  raycast: () => 1,
  canWalk: () => true,
  forMovement: () => openGround,
  findPath: (from, to) => ({
    found: true,
    points: [from, to].map(({ x, y }) => ({ x, y })),
    length: distance(from, to),
  }),
};
