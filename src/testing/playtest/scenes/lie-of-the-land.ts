import type { Grid } from '../../../terrain/grid/grid.js';
import { distance, type Point } from '../../../terrain/point.js';
import { Flood } from '../../../terrain/queries/flood.js';
import type { Terrain } from '../../../terrain/terrain.js';
import { footholdsFrom } from '../side/footholds.js';
import { hasGravity } from '../side/side-view.js';
import type { Dice } from './dice.js';
import { cellsIn, type Place, type Trick, type TwistKind } from './scene.js';

/** @internal The twists that are done to a doorway. */
export const DOORWAYS: readonly TwistKind[] = ['shut', 'block', 'barricade'];

/** @internal The middles of the cells to which a body can get from a point, the nearest first. `terrain` is `grid` as the body meets it. */
export function reachableFrom(
  grid: Grid,
  terrain: Terrain,
  point: Point,
  radius: number,
  limits: { range?: number; isFree?: (from: Point, to: Point) => boolean } = {},
): readonly Point[] {
  const { range = Infinity, isFree } = limits;
  // Bodies with gravity pass through each other, so every way is free.
  if (hasGravity(terrain)) return footholdsFrom(grid, terrain, point, range);
  const isOpen = (from: Point, to: Point): boolean => terrain.canWalk(from, to, radius) && (isFree?.(from, to) ?? true);
  const flood = new Flood(terrain, point, { range, radius, isOpen });
  while (flood.step() !== undefined);
  return flood.reached;
}

/** @internal The places on a map that are of use in setting a scene. */
export class LieOfTheLand {
  /** The cells that can be stood on, and are not costly. */
  readonly ground: Place[];

  constructor(
    readonly grid: Grid,
    isCostly: (material: string | undefined) => boolean,
  ) {
    this.ground = cellsIn({ column: 0, row: 0 }, grid.columns, grid.rows).filter(
      ({ column, row }) => !grid.isSolid(column, row) && !isCostly(grid.get(column, row).material),
    );
  }

  pointOf({ column, row }: Place): Point {
    return this.grid.centreOf(column, row);
  }

  apart(a: Place, b: Place): number {
    return distance(this.pointOf(a), this.pointOf(b));
  }

  /** Where a body fits, on a cell or between cells, outside smoke. */
  roomFor(radius: number): Place[] {
    const shifted = this.ground.map(({ column, row }) => ({ column: column + 0.5, row: row + 0.5 }));
    return (2 * radius > this.grid.cellSize ? shifted : this.ground).filter((place) => this.fits(place, radius));
  }

  protected fits(place: Place, radius: number): boolean {
    const point = this.pointOf(place);
    return this.grid.canWalk(point, point, radius) && this.grid.lineOfSight(point, point);
  }

  /** The cells that a twist changes. `gap` is how many cells wide a way must be. */
  cellsFor(kind: TwistKind, dice: Dice, gap: number): readonly Place[] {
    if (DOORWAYS.includes(kind)) return dice.pickFirst(this.#doorways(gap + 1)) ?? [];
    const walls = kind === 'open' || kind === 'crumble' ? this.#thinWalls() : [];
    const middle = dice.pickFirst(walls);
    return walls.filter((wall) => this.apart(wall, middle!) <= (gap / 2) * this.grid.cellSize);
  }

  /** Where a trick is played from, if it needs a place of some kind. */
  suited(trick: Trick): Place[] {
    const { grid } = this;
    return this.ground.filter(({ column, row }) => {
      const solid = ([across, down]: readonly [number, number]): boolean => grid.isSolid(column + across, row + down);
      const [left, right, up, down] = SIDES.map(solid);
      if (trick === 'grass') return grid.get(column, row).blocksSight;
      if (trick === 'corner') return (left || right) && (up || down);
      if (trick === 'pillar') return !left && !right && !up && !down && CORNERS.some(solid);
      const isPit = ([across, down]: readonly [number, number]): boolean =>
        solid([across, down]) && !grid.get(column + across, row + down).blocksShots;
      return trick === 'pit' && SIDES.every(isPit);
    });
  }

  /** Each run of at most so many open cells from wall to wall, with open ground before it and behind. */
  #doorways(widest: number): Place[][] {
    const isOpen = ({ column, row }: Place, across = 0, down = 0): boolean =>
      !this.grid.isSolid(column + across, row + down);
    return this.ground.flatMap((first) =>
      [SIDES[1], SIDES[3]].flatMap(([across, down]) => {
        const line = cellsIn(first, across * widest + 1, down * widest + 1);
        const length = line.findIndex((place) => !isOpen(place));
        const run = line.slice(0, length);
        const leadsOn = run.every((place) => isOpen(place, down, across) && isOpen(place, -down, -across));
        return length > 0 && leadsOn && !isOpen(first, -across, -down) ? [run] : [];
      }),
    );
  }

  /** The cells of walls that are one cell thick. */
  #thinWalls(): Place[] {
    const { grid } = this;
    return cellsIn({ column: 0, row: 0 }, grid.columns, grid.rows).filter(({ column, row }) => {
      const [left, right, up, down] = SIDES.map(([across, below]) => grid.isSolid(column + across, row + below));
      return grid.isSolid(column, row) && left === right && up === down && left !== up;
    });
  }
}

// prettier-ignore
const SIDES = [[-1, 0], [1, 0], [0, -1], [0, 1]] as const;
// prettier-ignore
const CORNERS = [[-1, -1], [1, -1], [-1, 1], [1, 1]] as const;
