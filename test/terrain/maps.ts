// Seeded random maps, and slow but plain computations to check the terrain against.
import { Grid } from 'baddies';
import type { Point, Terrain } from 'baddies';
import fc from 'fast-check';

export interface Dice {
  /** From 0 up to, but not including, `limit`. */
  below: (limit: number) => number;
  whole: (limit: number) => number;
  pick: <T>(items: readonly T[]) => T;
}

/** Runs a check with dice from each of a fixed series of seeds. A failure reports its seed. */
export function forSeeds(numRuns: number, check: (dice: Dice) => void): void {
  const property = fc.property(fc.noBias(fc.integer()), (seed) => {
    const below = (limit: number): number => {
      seed = (seed + 0x9e3779b9) | 0;
      const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
      return (limit * (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0)) / 2 ** 32;
    };
    const whole = (limit: number): number => Math.floor(below(limit));
    check({ below, whole, pick: (items) => items[whole(items.length)]! });
  });
  fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
}

/** A map of one unit a cell, and the centre of the cell that holds each letter. */
export function drawn(rows: readonly string[]): { grid: Grid; at: (letter: string) => Point } {
  const legend = { _: { blocksWalking: true }, '~': { blocksSight: true } };
  const grid = Grid.fromRows(rows, { cellSize: 1, legend });
  const at = (letter: string): Point => {
    const row = rows.findIndex((text) => text.includes(letter));
    return grid.centreOf(rows[row]!.indexOf(letter), row);
  };
  return { grid, at };
}

/** Scattered walls, with cells of assorted sizes and shapes, away from the origin. */
export function randomGrid(dice: Dice, density = dice.pick([0.03, 0.1, 0.2, 0.35])): Grid {
  return Grid.from({
    columns: 4 + dice.whole(18),
    rows: 4 + dice.whole(18),
    cellSize: dice.pick([1, 0.1, 16, 64, { width: 24, height: 16 }, { width: 10, height: 25 }]),
    origin: dice.pick([
      { x: 0, y: 0 },
      { x: -37.3, y: 1000.7 },
    ]),
    cell: () => dice.below(1) < density,
  });
}

export function randomPoint(dice: Dice, grid: Grid): Point {
  return grid.centreOf(dice.below(grid.columns) - 0.5, dice.below(grid.rows) - 0.5);
}

export function randomCentre(dice: Dice, grid: Grid): Point {
  return grid.centreOf(dice.whole(grid.columns), dice.whole(grid.rows));
}

/** Somewhere that a body fits, if a few tries find it. */
export function randomFit(dice: Dice, grid: Grid, radius: number) {
  for (let i = 0; i < 30; i++) {
    const point = i % 2 ? randomCentre(dice, grid) : randomPoint(dice, grid);
    if (grid.canWalk(point, point, radius)) return point;
  }
  return undefined;
}

export function randomRadius(dice: Dice, grid: Grid): number {
  return grid.cellSize * dice.pick([0, 0.2, 0.4, 0.49, 0.5, 0.6, 0.9, 1, 1.3]);
}

export function flipRandomCell(dice: Dice, grid: Grid): void {
  const [column, row] = [dice.whole(grid.columns), dice.whole(grid.rows)];
  grid.set(column, row, !grid.isSolid(column, row));
}

/** A new grid with the same cells, and so with nothing cached. */
export function copyOf(grid: Grid): Grid {
  const { columns, rows, origin, cellWidth: width, cellHeight: height } = grid;
  return Grid.from({ columns, rows, origin, cellSize: { width, height }, cell: (c, r) => grid.get(c, r) });
}

/** The same map as a host's own terrain would present it. */
export function foreign(grid: Grid): Terrain {
  return {
    cellSize: grid.cellSize,
    version: 0,
    raycast: (from, to, channel) => grid.raycast(from, to, channel),
    canWalk: (from, to, radius) => grid.canWalk(from, to, radius),
    findPath: (from, to, options) => grid.findPath(from, to, options),
  };
}

/** The fraction of the way at which a square first overlaps a solid cell, found by trying every cell. */
export function firstOverlap(grid: Grid, from: Point, to: Point, radius: number): number {
  const span = (start: number, end: number, centre: number, side: number): number[] => {
    const reach = side / 2 + radius;
    return [(centre - reach - start) / (end - start), (centre + reach - start) / (end - start)].sort((a, b) => a - b);
  };
  let first = Infinity;
  for (let row = -1; row <= grid.rows; row++) {
    for (let column = -1; column <= grid.columns; column++) {
      if (!grid.isSolid(column, row)) continue;
      const centre = grid.centreOf(column, row);
      const xs = span(from.x, to.x, centre.x, grid.cellWidth);
      const ys = span(from.y, to.y, centre.y, grid.cellHeight);
      const enter = Math.max(xs[0]!, ys[0]!, 0);
      if (enter < Math.min(xs[1]!, ys[1]!, 1)) first = Math.min(first, enter);
    }
  }
  return first;
}

/** The eight-way distance from one cell's centre to that of each cell that connects, by plain relaxation. */
export function distancesFrom(grid: Grid, from: Point): (to: Point) => number {
  const key = (column: number, row: number): number => (row + 1) * 100 + column + 1;
  const start = grid.cellAt(from);
  const best = new Map<number, number>();
  const queue = grid.isSolid(start.column, start.row) ? [] : [{ ...start, length: 0 }];
  for (const { column, row, length } of queue) {
    if (length >= (best.get(key(column, row)) ?? Infinity) - 1e-9) continue;
    best.set(key(column, row), length);
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        if (grid.isSolid(column + dx, row + dy) || grid.isSolid(column + dx, row) || grid.isSolid(column, row + dy))
          continue;
        const step = Math.hypot(dx * grid.cellWidth, dy * grid.cellHeight);
        queue.push({ column: column + dx, row: row + dy, length: length + step });
      }
    }
  }
  return (to) => best.get(key(grid.cellAt(to).column, grid.cellAt(to).row)) ?? Infinity;
}

/** Every corner, edge middle and centre of a cell that a body can get to by steps of half a cell. */
export function reachableFrom(grid: Grid, from: Point, radius: number): Point[] {
  const { column, row } = grid.cellAt(from);
  const seen = new Set<number>();
  const places = [{ point: from, i: 2 * column, j: 2 * row }];
  for (const here of places) {
    for (let i = here.i - 1; i <= here.i + 1; i++) {
      for (let j = here.j - 1; j <= here.j + 1; j++) {
        const point = grid.centreOf(i / 2, j / 2);
        if (seen.has(j * 1000 + i) || !grid.canWalk(here.point, point, radius)) continue;
        seen.add(j * 1000 + i);
        places.push({ point, i, j });
      }
    }
  }
  return places.map(({ point }) => point);
}
