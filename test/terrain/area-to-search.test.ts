import { distance, areaToSearch } from 'baddies';
import { describe, expect, it } from 'vitest';
import { distancesFrom, drawn, forSeeds, foreign, randomFit, randomGrid, randomRadius } from './maps.js';

describe('areaToSearch', () => {
  it('goes round a corner but not through a wall, on any terrain', () => {
    // prettier-ignore
    const { grid, at } = drawn([
      'C..#.',
      '##K#.',
      '.....',
    ]);
    for (const terrain of [grid, foreign(grid)]) {
      const { cells, keyPoints } = areaToSearch(terrain, at('C'), { range: 3, radius: 0.4 });
      expect(cells).toEqual([at('C'), grid.centreOf(1, 0), grid.centreOf(2, 0), at('K')]);
      expect(keyPoints).toContainEqual(at('K'));
    }
  });

  it('picks a few points at the extremes of open ground', () => {
    const { grid } = drawn(Array.from({ length: 11 }, () => '.'.repeat(11)));
    const centre = grid.centreOf(5, 5);
    const { keyPoints } = areaToSearch(grid, centre, { range: 3, radius: 0.4 });
    expect(keyPoints.map((point) => distance(point, centre) > 2)).toEqual([true, true, true, true]);
  });

  it('is one cell in a one-cell room, and nothing where the body fits nowhere', () => {
    const { grid, at } = drawn(['C']);
    expect(areaToSearch(grid, at('C'), { range: 3, radius: 0.4 })).toEqual({ cells: [at('C')], keyPoints: [at('C')] });
    expect(areaToSearch(grid, at('C'), { range: 3, radius: 0.6 })).toEqual({ cells: [], keyPoints: [] });
  });

  it('leaves out a cell of smoke, which cannot be seen into', () => {
    const { grid, at } = drawn(['C~B']);
    expect(areaToSearch(grid, at('C'), { range: 3, radius: 0.4 }).cells).toEqual([at('C'), at('B')]);
  });

  it('brings every cell within a short walk into view from points that can be reached, on random maps', () => {
    forSeeds(250, (dice) => {
      const grid = randomGrid(dice);
      const [radius, range] = [randomRadius(dice, grid), grid.cellSize * dice.below(6)];
      const centre = randomFit(dice, grid, radius);
      if (!centre) return;
      const { cells, keyPoints } = areaToSearch(grid, centre, { range, radius });
      const walkTo = distancesFrom(grid, centre);
      const all = Array.from({ length: grid.columns * grid.rows }, (_, i) =>
        grid.centreOf(i % grid.columns, Math.floor(i / grid.columns)),
      );
      const near = all.filter((cell) => walkTo(cell) <= range);
      expect(cells.every((cell) => walkTo(cell) <= range)).toBe(true);
      expect(radius > grid.cellSize / 2 || cells.length === near.length).toBe(true);
      expect(cells.every((cell) => keyPoints.some((point) => grid.lineOfSight(point, cell)))).toBe(true);
      expect(keyPoints.every((point) => grid.findPath(centre, point, { radius }).found)).toBe(true);
    });
  });
});
