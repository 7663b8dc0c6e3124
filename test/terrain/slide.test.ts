import { distance } from 'baddies';
import { describe, expect, it } from 'vitest';
import { nearestFit } from '../../src/terrain/queries/nearest-fit.js';
import { slide } from '../../src/terrain/queries/slide.js';
import { drawn, forSeeds, foreign, randomFit, randomGrid, randomPoint, randomRadius } from './maps.js';

describe('slide', () => {
  it('stops touching a wall, carries on along it, and reports the movement made', () => {
    const { grid, at } = drawn(['A.#.', '..#.']);
    const [position, step] = [{ ...at('A') }, { x: 1000, y: 1 }];
    slide(grid, position, step, 0.25);
    expect(position).toEqual({ x: 1.75, y: 1.5 });
    expect(step).toEqual({ x: 1.25, y: 1 });
  });

  it('does not take a step that is not finite', () => {
    const { grid, at } = drawn(['A.']);
    const [position, step] = [{ ...at('A') }, { x: NaN, y: 1 }];
    slide(grid, position, step, 0.25);
    expect([position, step]).toEqual([at('A'), { x: 0, y: 0 }]);
  });

  it('never enters a wall, and stops short only for one, on any terrain', () => {
    forSeeds(300, (dice) => {
      const grid = randomGrid(dice);
      const terrain = dice.pick([grid, grid, foreign(grid)]);
      const radius = randomRadius(dice, grid);
      const start = randomFit(dice, grid, radius);
      if (!start) return;
      const position = { ...start };
      for (let i = 0; i < 60; i++) {
        const part = () => grid.cellSize * dice.pick([0, 0.5, -0.5, dice.below(0.4) - 0.2, dice.below(10) - 5]);
        const [before, wanted] = [{ ...position }, { x: part(), y: part() }];
        const step = { ...wanted };
        slide(terrain, position, step, radius);
        const bend = { x: position.x, y: before.y };
        const further = (axis: 'x' | 'y', from: typeof bend) => {
          const beyond = { ...from, [axis]: from[axis] + Math.sign(wanted[axis]) * 0.01 * grid.cellSize };
          return step[axis] !== wanted[axis] && grid.canWalk(from, beyond, radius);
        };
        expect(grid.canWalk(before, bend, radius) && grid.canWalk(bend, position, radius)).toBe(true);
        expect(further('x', bend) || further('y', position)).toBe(false);
      }
    });
  });
});

describe('nearestFit', () => {
  it('pushes a body out of a door by the shorter way', () => {
    const { grid } = drawn(['.#.']);
    expect(nearestFit(grid, { x: 1.6, y: 0.4 }, 0.25)).toEqual({ x: 2.25, y: 0.4 });
    expect(nearestFit(foreign(grid), { x: 1.75, y: 0.4 }, 0.25)).toEqual({ x: 2.25, y: 0.4 });
  });

  it('finds nothing for a body that fits nowhere, or a point that is not finite', () => {
    const { grid, at } = drawn(['A#.']);
    expect(nearestFit(grid, at('A'), 0.6)).toBeUndefined();
    expect(nearestFit(grid, { x: NaN, y: 0 }, 0)).toBeUndefined();
  });

  it('finds a place that fits and is no further than any other', () => {
    forSeeds(200, (dice) => {
      const grid = randomGrid(dice);
      const [point, radius] = [randomPoint(dice, grid), randomRadius(dice, grid)];
      const place = nearestFit(grid, point, radius);
      const others = Array.from({ length: 100 }, () => randomFit(dice, grid, radius));
      const least = Math.min(...others.map((other) => (other ? distance(point, other) : Infinity)));
      expect(!place || grid.canWalk(place, place, radius)).toBe(true);
      expect(place ? distance(point, place) : Infinity).toBeLessThanOrEqual(least + 1e-4);
    });
  });
});
