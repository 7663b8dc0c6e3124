import { coverSpots, distance, isHidden } from 'baddies';
import type { Grid, Point } from 'baddies';
import { describe, expect, it } from 'vitest';
import { drawn, forSeeds, randomFit, randomGrid, randomRadius } from './maps.js';

/** Shoots at many points all over a body. */
function canBeShot(grid: Grid, threat: Point, spot: Point, radius: number) {
  const offsets = Array.from({ length: 21 }, (_, i) => (i / 10 - 1) * radius * 0.999);
  return offsets.some((dx) =>
    offsets.some((dy) => grid.raycast(threat, { x: spot.x + dx, y: spot.y + dy }, 'shots') === 1),
  );
}

describe('isHidden', () => {
  it('needs the whole body to be behind the wall', () => {
    const { grid, at } = drawn(['......', 'T..#S.', '......']);
    expect(isHidden(grid, { threat: at('T'), spot: at('S'), radius: 0.4 })).toBe(true);
    expect(isHidden(grid, { threat: at('T'), spot: { x: 4.5, y: 2 }, radius: 0.4 })).toBe(false);
  });

  it('notices a slit that exposes neither the corners nor the centre', () => {
    // prettier-ignore
    const { grid, at } = drawn([
      '.....#.......',
      '.....#.......',
      '.....#.......',
      '.....#....S..',
      'T............',
      '.....#.......',
      '.....#.......',
    ]);
    expect(isHidden(grid, { threat: at('T'), spot: at('S'), radius: 3 })).toBe(false);
  });

  it('does not count smoke, a pit or the walls that a body touches', () => {
    const { grid, at } = drawn(['#####', 'T~_S#', '#####']);
    expect(isHidden(grid, { threat: at('T'), spot: at('S'), radius: 0.5 })).toBe(false);
  });

  it('agrees with shooting at the whole body, on random maps', () => {
    forSeeds(600, (dice) => {
      const grid = randomGrid(dice);
      const radius = randomRadius(dice, grid);
      const [threat, spot] = [randomFit(dice, grid, 0), randomFit(dice, grid, radius)];
      if (!threat || !spot) return;
      expect(isHidden(grid, { threat, spot, radius }) && canBeShot(grid, threat, spot, radius)).toBe(false);
    });
  });
});

describe('coverSpots', () => {
  it('finds the place just behind a pillar, if it is in range', () => {
    const { grid, at } = drawn(['.......', 'T..#S..', '.......']);
    const spots = coverSpots(grid, at('T'), { radius: 0.4, range: 10 });
    expect(spots.map((spot) => grid.cellAt(spot))).toEqual([grid.cellAt(at('S'))]);
    expect(coverSpots(grid, at('T'), { radius: 0.4, range: 3 })).toEqual([]);
  });

  it('finds nothing in an empty room, however great the range', () => {
    const { grid, at } = drawn(['###', '#T#', '###']);
    expect(coverSpots(grid, at('T'), { radius: 0.4, range: 1e15 })).toEqual([]);
  });

  it('names the mistake in bad input', () => {
    const { grid, at } = drawn(['T']);
    expect(() => coverSpots(grid, at('T'), { radius: 0, range: Infinity })).toThrow('range must be a finite number');
    expect(() => coverSpots(grid, { x: NaN, y: 0 }, { radius: 0, range: 1 })).toThrow(
      'threat.x must be a finite number',
    );
  });

  it('gives only spots that fit, are in range and cannot be shot, on random maps', () => {
    forSeeds(100, (dice) => {
      const grid = randomGrid(dice);
      const [threat, radius, range] = [randomFit(dice, grid, 0), randomRadius(dice, grid), 12 * grid.cellSize];
      if (!threat) return;
      for (const spot of coverSpots(grid, threat, { radius, range })) {
        expect(grid.canWalk(spot, spot, radius) && distance(threat, spot) <= range).toBe(true);
        expect(canBeShot(grid, threat, spot, radius)).toBe(false);
      }
    });
  });
});
