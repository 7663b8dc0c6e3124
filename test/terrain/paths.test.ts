import { Grid, distance } from 'baddies';
import type { Path } from 'baddies';
import { describe, expect, it } from 'vitest';
import { planPath } from '../../src/terrain/queries/plan-path.js';
import {
  copyOf,
  distancesFrom,
  drawn,
  flipRandomCell,
  forSeeds,
  foreign,
  randomCentre,
  randomFit,
  randomGrid,
  randomPoint,
  randomRadius,
  reachableFrom,
} from './maps.js';

const NO_PATH = { found: false, points: [], length: 0 };

function walkable(grid: Grid, { points }: Path, radius: number) {
  return points.every((point, i) => grid.canWalk(points[i - 1] ?? point, point, radius));
}

describe('findPath', () => {
  it('goes round a corner without cutting it', () => {
    const { grid, at } = drawn(['A#', '.B']);
    const points = [at('A'), at('.'), at('B')];
    expect(grid.findPath(at('A'), at('B'), { smooth: false })).toEqual({ found: true, points, length: 2 });
  });

  it('is a straight line across open ground', () => {
    const { grid, at } = drawn(['A....', '....B']);
    expect(grid.findPath(at('A'), at('B')).points).toEqual([at('A'), at('B')]);
  });

  it('finds a path of no length to where the body stands', () => {
    const { grid, at } = drawn(['A']);
    for (const smooth of [true, false]) {
      expect(grid.findPath(at('A'), at('A'), { smooth })).toMatchObject({ found: true, length: 0 });
    }
  });

  it('takes each body through the nearest door that it fits', () => {
    // prettier-ignore
    const { grid, at } = drawn([
      '...#...',
      '.A...B.',
      '...#...',
      '...#...',
      '.......',
      '.......',
    ]);
    const path = (radius: number) => grid.findPath(at('A'), at('B'), { radius });
    expect(path(0.49).length).toBe(4);
    expect(path(0.9).points.some(({ y }) => y === 5)).toBe(true);
    expect(path(1.1)).toEqual(NO_PATH);
  });

  it('follows a door as it shuts and opens', () => {
    const { grid, at } = drawn(['A.#..', '.....', '..#.B']);
    const foundWhen = (shut: boolean) => {
      grid.set(2, 1, shut);
      return grid.findPath(at('A'), at('B'), { smooth: false }).found;
    };
    expect([false, true, false].map(foundWhen)).toEqual([true, false, true]);
  });

  it('finds nothing from inside a wall, to a goal off the map, or for a body larger than the map', () => {
    const { grid, at } = drawn(['A.#']);
    expect(grid.findPath(at('#'), at('A'), { nearest: true })).toEqual(NO_PATH);
    expect(grid.findPath(at('A'), { x: -5, y: 0 })).toEqual(NO_PATH);
    expect(grid.findPath(at('A'), at('A'), { radius: Infinity })).toEqual(NO_PATH);
  });

  it('with nearest, leads as close as it can to a goal that is walled in, off the map or against a wall', () => {
    const { grid, at } = drawn(['A.....', '...###', '..N#G#', '...###']);
    const end = (x: number, y: number) => grid.findPath(at('A'), { x, y }, { nearest: true, radius: 0.25 });
    expect(end(4.4, 2.5)).toMatchObject({ found: false });
    expect(end(4.4, 2.5).points.at(-1)).toEqual(at('N'));
    expect(end(100, 0.5).points.at(-1)).toEqual({ x: 5.5, y: 0.5 });
    expect(end(2.9, 2.2).points.at(-1)).toEqual({ x: 2.75, y: 2.2 });
    expect(end(1e300, 0).points).not.toEqual([]);
  });

  it('gives up on a walled-in goal on a large cluttered map, and still finds others', () => {
    const ring = (column: number, row: number) => Math.max(Math.abs(column - 190), Math.abs(row - 190)) === 2;
    const grid = Grid.from({ columns: 200, rows: 200, cell: (c, r) => ring(c, r) || (c % 3 === 1 && r % 4 === 1) });
    expect(grid.findPath(grid.centreOf(0, 0), grid.centreOf(190, 190))).toEqual(NO_PATH);
    expect(grid.findPath(grid.centreOf(0, 0), grid.centreOf(198, 198)).found).toBe(true);
  });

  it('names the mistake in bad input', () => {
    const { grid, at } = drawn(['A']);
    expect(() => grid.findPath(at('A'), { x: NaN, y: 0 })).toThrow('findPath: to.x must be a finite number, got NaN');
    expect(() => grid.findPath(at('A'), at('A'), { radius: -1 })).toThrow('radius must be 0 or more, got -1');
    expect(() => grid.findPath(at('A'), at('A'), { size: 1 } as never)).toThrow('unknown option "size"');
  });

  it('is optimal on random maps as their cells change', () => {
    forSeeds(200, (dice) => {
      const grid = randomGrid(dice);
      for (let round = 0; round < 4; round++) {
        const from = randomCentre(dice, grid);
        const optimumTo = distancesFrom(grid, from);
        for (let i = 0; i < 6; i++) {
          const to = randomCentre(dice, grid);
          const path = grid.findPath(from, to, { smooth: false });
          expect(path.found ? path.length : Infinity).toBeCloseTo(optimumTo(to), 6);
        }
        for (let edits = dice.whole(6); edits > 0; edits--) flipRandomCell(dice, grid);
      }
    });
  });

  it('reaches every place that a body of any size can, by legs that it can walk', () => {
    forSeeds(300, (dice) => {
      const grid = randomGrid(dice);
      const radius = randomRadius(dice, grid);
      const from = randomFit(dice, grid, radius);
      if (!from) return;
      const places = reachableFrom(grid, from, radius);
      for (let i = 0; i < 5; i++) {
        const to = dice.pick(places);
        const [rough, smooth] = [false, true].map((on) => grid.findPath(from, to, { radius, smooth: on }));
        for (const path of [rough!, smooth!]) {
          expect([path.found, path.points[0], path.points.at(-1)]).toEqual([true, from, to]);
          expect(walkable(grid, path, radius)).toBe(true);
        }
        expect(smooth!.length).toBeLessThanOrEqual(rough!.length + 1e-9);
      }
    });
  });

  it('with nearest, ends no further from the goal than any cell that can be reached', () => {
    forSeeds(300, (dice) => {
      const grid = randomGrid(dice, 0.4);
      const [from, to] = [randomFit(dice, grid, 0), randomPoint(dice, grid)];
      if (!from) return;
      const path = grid.findPath(from, to, { nearest: true });
      const centres = reachableFrom(grid, from, 0).map((p) => grid.centreOf(grid.cellAt(p).column, grid.cellAt(p).row));
      expect(walkable(grid, path, 0)).toBe(true);
      expect(distance(path.points.at(-1)!, to)).toBeLessThanOrEqual(
        Math.min(...centres.map((p) => distance(p, to))) + 1e-9,
      );
    });
  });
});

describe('planPath', () => {
  it('on a large map finds a near way, gives up on a far one, and prepares nothing', () => {
    const grid = Grid.from({ columns: 300, rows: 300, cell: (column, row) => column === 150 && row > 0 });
    const across = (row: number) => planPath(grid, grid.centreOf(148, row), grid.centreOf(152, row));
    expect([across(10).path.found, across(290).path.found, grid.cells.tables]).toEqual([true, false, []]);
    expect(across(290).work).toBeLessThan(12_100);
  });

  it('gives the same path and work whatever was asked or changed before', () => {
    forSeeds(150, (dice) => {
      const grid = randomGrid(dice);
      const radii = [randomRadius(dice, grid), randomRadius(dice, grid)];
      for (let i = 0; i < 20; i++) {
        if (i % 3 === 0) flipRandomCell(dice, grid);
        const options = { radius: dice.pick(radii), nearest: dice.pick([true, false]) };
        const from = randomFit(dice, grid, options.radius) ?? grid.origin;
        const to = randomCentre(dice, grid);
        expect(planPath(grid, from, to, options)).toEqual(planPath(copyOf(grid), from, to, options));
      }
    });
  });

  it("asks a host's own terrain, and charges about what a grid would", () => {
    const { grid, at } = drawn(['A.B']);
    expect(planPath(foreign(grid), at('A'), at('B'))).toEqual({ path: grid.findPath(at('A'), at('B')), work: 21 });
  });
});
