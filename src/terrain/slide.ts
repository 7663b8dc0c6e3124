import { NUDGE, TOLERANCE, halfSide } from './body.js';
import { WALKING } from './cell.js';
import { Grid } from './grid.js';
import { fitAmong, fitOnGrid } from './nearest-fit.js';
import { distance } from './point.js';
import type { Point, Vector } from './point.js';
import type { Terrain } from './terrain.js';

/** How far `nearestFit` looks, in cells. */
const GRID_REACH = 64;
const FOREIGN_REACH = 8;
const BISECTIONS = 12;

/** Scratch space, which holds nothing between calls. */
const probe: Vector = { x: 0.5, y: 0.5 };

/**
 * Moves a body by `step`, along x and then along y, as far as walls allow, and leaves the movement made in `step`.
 * A body that starts clear of walls ends clear of them. A step that is not finite is not taken.
 */
export function slide(terrain: Terrain, position: Vector, step: Vector, radius: number): void {
  if (!Number.isFinite(step.x + step.y)) step.x = step.y = 0;
  else if (terrain instanceof Grid) slideOnGrid(terrain, position, step, radius);
  else {
    position.x += step.x *= clearFraction(terrain, position, step.x, 0, radius);
    position.y += step.y *= clearFraction(terrain, position, 0, step.y, radius);
  }
}

/** The nearest place where a body fits, which is the point itself if it fits there. Undefined if none is near. */
export function nearestFit(terrain: Terrain, point: Point, radius: number): Point | undefined {
  if (!Number.isFinite(point.x + point.y + radius)) return undefined;
  if (terrain.canWalk(point, point, radius)) return { x: point.x, y: point.y };
  const { cellSize } = terrain;
  if (!(terrain instanceof Grid)) {
    const offsets = Array.from({ length: 8 * FOREIGN_REACH + 1 }, (_, i) => (i / 4 - FOREIGN_REACH) * cellSize);
    const around = (value: number): number[] => offsets.map((offset) => value + offset);
    return fitAmong(terrain, point, radius, around(point.x), around(point.y));
  }
  for (let cells = 1; cells <= GRID_REACH; cells *= 2) {
    const reach = radius + cells * cellSize;
    const place = fitOnGrid(terrain, point, radius, reach);
    if (!place) continue;
    // A place in a corner of the square that was searched can be further than one just outside it.
    const away = distance(point, place);
    return away > reach ? fitOnGrid(terrain, point, radius, away + cellSize) : place;
  }
  return undefined;
}

/** For a point on open ground: the place, just beside it at most, where a body is clear of the walls that it overlaps. */
export function nudgeClear(terrain: Terrain, point: Point, radius: number): Point | undefined {
  const free = nearestFit(terrain, point, radius);
  return free && distance(free, point) <= 1.5 * radius && terrain.canWalk(point, free, 0) ? free : undefined;
}

/** Looks at cells only when the body's leading edge enters a new column or row, which on most frames it does not. */
function slideOnGrid(grid: Grid, position: Vector, step: Vector, radius: number): void {
  const { origin, cellWidth, cellHeight, stride } = grid;
  const halfX = halfSide(radius, cellWidth);
  const halfY = halfSide(radius, cellHeight);
  let x = (position.x - origin.x) / cellWidth + NUDGE;
  const y = (position.y - origin.y) / cellHeight + NUDGE;
  if (!(x >= halfX && y >= halfY && x + halfX < grid.columns && y + halfY < grid.rows)) {
    step.x = step.y = 0;
    return;
  }

  const signX = step.x < 0 ? -1 : 1;
  const column = (x + signX * halfX) | 0;
  const endColumn = lineAt(x + step.x / cellWidth + signX * (halfX + TOLERANCE), grid.columns);
  if ((endColumn - column) * signX > 0) {
    const wall = firstWall(grid, column, endColumn, 1, (y - halfY) | 0, (y + halfY) | 0);
    if (wall !== NONE) {
      const gap = Math.max(radius, TOLERANCE * cellWidth);
      const room = (origin.x + (signX < 0 ? wall + 1 : wall) * cellWidth - position.x) * signX - gap;
      step.x = room > 0 ? Math.min(room, step.x * signX) * signX : 0;
    }
  }
  position.x += step.x;
  x = (position.x - origin.x) / cellWidth + NUDGE;

  const signY = step.y < 0 ? -1 : 1;
  const row = (y + signY * halfY) | 0;
  const endRow = lineAt(y + step.y / cellHeight + signY * (halfY + TOLERANCE), grid.rows);
  if ((endRow - row) * signY > 0) {
    const wall = firstWall(grid, row, endRow, stride, (x - halfX) | 0, (x + halfX) | 0);
    if (wall !== NONE) {
      const gap = Math.max(radius, TOLERANCE * cellHeight);
      const room = (origin.y + (signY < 0 ? wall + 1 : wall) * cellHeight - position.y) * signY - gap;
      step.y = room > 0 ? Math.min(room, step.y * signY) * signY : 0;
    }
  }
  position.y += step.y;
}

/** The column or row at a coordinate in cells, going no further than the border. */
function lineAt(coordinate: number, count: number): number {
  return coordinate < 0 ? -1 : coordinate < count ? coordinate | 0 : count;
}

const NONE = -2;

/** The first column (if `along` is 1) or row after `from`, up to `to`, that has a solid cell in the given lanes. */
function firstWall(grid: Grid, from: number, to: number, along: number, firstLane: number, lastLane: number): number {
  const across = along === 1 ? grid.stride : 1;
  for (let line = from; line !== to;) {
    line += to < from ? -1 : 1;
    for (let lane = firstLane; lane <= lastLane; lane++) {
      if (grid.flags[(line + 1) * along + (lane + 1) * across]! & WALKING) return line;
    }
  }
  return NONE;
}

/** How much of a move a body can make, on a terrain that can only be asked yes or no. */
function clearFraction(terrain: Terrain, from: Point, dx: number, dy: number, radius: number): number {
  if (dx === 0 && dy === 0) return 1;
  let clear = 0;
  for (let i = 0, span = 1; i <= BISECTIONS && clear < 1; i++, span /= 2) {
    probe.x = from.x + dx * (clear + span);
    probe.y = from.y + dy * (clear + span);
    if (terrain.canWalk(from, probe, radius)) clear += span;
  }
  return clear;
}
