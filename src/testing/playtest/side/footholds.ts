import type { Grid } from '../../../terrain/grid/grid.js';
import { distance, type Point } from '../../../terrain/point.js';
import type { Terrain } from '../../../terrain/terrain.js';
import { cellsIn } from '../scenes/scene.js';

/** @internal Everywhere on a map that a body with gravity can stand, a cell apart. */
export function footholdsOn(grid: Grid, terrain: Terrain): Point[] {
  const overFloors = cellsIn({ column: 0, row: 0 }, grid.columns, grid.rows).filter(
    ({ column, row }) =>
      !grid.isSolid(column, row) && (grid.isSolid(column, row + 1) || grid.get(column, row + 1).material),
  );
  return terrain.footholds!(overFloors.map(({ column, row }) => grid.centreOf(column, row)));
}

/** @internal Those to which it has a way from a point that is no longer than `range`, the nearest first. */
export function footholdsFrom(grid: Grid, terrain: Terrain, point: Point, range: number): Point[] {
  return footholdsOn(grid, terrain)
    .filter((place) => distance(point, place) <= range)
    .map((place) => ({ place, ...terrain.findPath(point, place) }))
    .filter(({ found, length }) => found && length <= range)
    .sort((a, b) => a.length - b.length)
    .map(({ place }) => place);
}

/** @internal Those of the points along a way at which it is on its feet, each put just where it would stand. */
export function footholdsAlong(terrain: Terrain, points: readonly Point[]): (Point | undefined)[] {
  return points.map((point) =>
    terrain.footholds!([point]).find((place) => distance(place, point) < terrain.cellSize / 2),
  );
}
