import { FlowField, distance } from 'baddies';
import type { Grid, Point } from 'baddies';
import { describe, expect, it } from 'vitest';
import { slide } from '../../src/terrain/queries/slide.js';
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
  randomRadius,
} from './maps.js';

/** The trail of a follower that takes steps of a tenth of a cell, for twice as long as it should need. */
function follow(
  grid: Grid,
  field: FlowField,
  { from, to, radius, bias }: { from: Point; to: Point; radius: number; bias: number },
) {
  const [position, step, pace] = [{ ...from }, { x: 0, y: 0 }, grid.cellSize / 10];
  const trail = [from];
  const limit = (2 * field.distance(from)) / pace + 60;
  while (distance(position, to) > pace && trail.length < limit && field.steer(position, bias, step)) {
    step.x *= pace;
    step.y *= pace;
    slide(grid, position, step, radius);
    trail.push({ ...position });
  }
  return trail;
}

describe('FlowField', () => {
  it('has no route before it has a target, beyond its range, through a wall or from a point that is not finite', () => {
    const { grid, at } = drawn(['W#T.N.F']);
    const [field, out] = [new FlowField(grid, { range: 3 }), { x: 7, y: 7 }];
    expect(field.steer(at('N'), 0, out)).toBe(false);
    field.retarget(at('T'));
    for (const point of [at('F'), at('W'), { x: NaN, y: 0 }]) {
      expect([field.steer(point, 0, out), field.distance(point), out]).toEqual([false, Infinity, { x: 7, y: 7 }]);
    }
    expect([field.steer(at('N'), 0, out), field.distance(at('N')), out]).toEqual([true, 2, { x: -1, y: 0 }]);
  });

  it("heads for the target's latest place within its cell", () => {
    const { grid, at } = drawn(['T']);
    const [field, out] = [new FlowField(grid), { x: 0, y: 0 }];
    field.retarget({ x: 0.1, y: 0.5 });
    field.retarget({ x: 0.5, y: 0.9 });
    field.steer(at('T'), 0, out);
    expect(out).toEqual({ x: 0, y: 1 });
  });

  it('sends a crowd round both sides of a pillar, even when one side is a little shorter', () => {
    // prettier-ignore
    const { grid, at } = drawn([
      '................',
      '................',
      '........##......',
      'S.......##.....T',
      '........##......',
      '........##......',
      '................',
      '................',
    ]);
    const field = new FlowField(grid, { radius: 0.3 });
    field.retarget(at('T'));
    const sides = [-1, 0, 1].map((bias) => {
      const trail = follow(grid, field, { from: at('S'), to: at('T'), radius: 0.3, bias });
      return trail.find(({ x }) => x > 9)!.y < 2 ? 'left' : 'right';
    });
    expect(sides).toEqual(['left', 'left', 'right']);
  });

  it('names the mistake in bad input', () => {
    const { grid } = drawn(['.']);
    expect(() => new FlowField(foreign(grid) as Grid)).toThrow('grid must be a Grid');
    expect(() => new FlowField(grid, { range: NaN })).toThrow('range must be 0 or more, got NaN');
    expect(() => new FlowField(grid).retarget({ x: 0, y: NaN })).toThrow('target.y must be a finite number');
  });

  it('knows the shortest distances, and steers as a new field would, as the target and cells change', () => {
    forSeeds(100, (dice) => {
      const grid = randomGrid(dice);
      const field = new FlowField(grid);
      for (let round = 0; round < 3; round++) {
        flipRandomCell(dice, grid);
        const [target, fresh] = [randomFit(dice, grid, 0)!, new FlowField(copyOf(grid))];
        field.retarget(target);
        fresh.retarget(target);
        const optimumTo = distancesFrom(grid, target);
        for (let i = 0; i < 8; i++) {
          const [point, a, b] = [randomCentre(dice, grid), { x: 0, y: 0 }, { x: 0, y: 0 }];
          expect(field.distance(point) / grid.cellSize).toBeCloseTo(optimumTo(point) / grid.cellSize, 1);
          expect([field.steer(point, 0.7, a), a]).toEqual([fresh.steer(point, 0.7, b), b]);
        }
      }
    });
  });

  it('brings every size of body to the target, whatever its bias, with none caught on a corner', () => {
    forSeeds(600, (dice) => {
      const grid = randomGrid(dice);
      const radius = randomRadius(dice, grid);
      const [from, to] = [randomFit(dice, grid, radius), randomFit(dice, grid, radius)];
      if (!from || !to || !grid.findPath(from, to, { radius }).found) return;
      const field = new FlowField(grid, { radius });
      field.retarget(to);
      const trail = follow(grid, field, { from, to, radius, bias: dice.below(2) - 1 });
      expect(distance(trail.at(-1)!, to)).toBeLessThanOrEqual(grid.cellSize / 10);
    });
  });
});
