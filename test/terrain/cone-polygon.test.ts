import { angleTo, conePolygon, distance, turnBetween } from 'baddies';
import type { Point } from 'baddies';
import { describe, expect, it } from 'vitest';
import { drawn, forSeeds, randomFit, randomGrid, randomPoint } from './maps.js';

function contains(polygon: Point[], { x, y }: Point) {
  const crossings = polygon.filter((a, i) => {
    const b = polygon.at(i - 1)!;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  });
  return crossings.length % 2 === 1;
}

describe('conePolygon', () => {
  const { grid, at } = drawn(['.......', '.......', '..E_~S.', '.......', '.......']);

  it('starts at the tip, crosses a pit and stops at smoke', () => {
    const polygon = conePolygon(grid, { ...at('E'), facing: 0, angle: 1, range: 4 });
    expect(polygon[0]).toEqual(at('E'));
    expect([contains(polygon, at('_')), contains(polygon, at('S'))]).toEqual([true, false]);
  });

  it('has no tip when it is a full circle', () => {
    const polygon = conePolygon(grid, { ...at('E'), facing: 0, angle: 2 * Math.PI, range: 1 });
    for (const point of polygon) expect(distance(point, at('E'))).toBeCloseTo(1);
  });

  it('refuses an angle in degrees', () => {
    expect(() => conePolygon(grid, { ...at('E'), facing: 0, angle: 90, range: 1 })).toThrow(
      'from 0 to 2π radians, got 90',
    );
  });

  it('holds the points that can be seen, and no others, on random maps', () => {
    forSeeds(100, (dice) => {
      const map = randomGrid(dice);
      const tip = randomFit(dice, map, 0);
      if (!tip) return;
      const cone = { ...tip, facing: dice.below(7), angle: dice.below(2 * Math.PI), range: 10 * map.cellSize };
      const polygon = conePolygon(map, cone);
      const wrong = Array.from({ length: 200 }, () => randomPoint(dice, map)).filter((point) => {
        const within = Math.abs(turnBetween(cone.facing, angleTo(tip, point))) < cone.angle / 2;
        return (
          contains(polygon, point) !== (within && distance(tip, point) < cone.range && map.lineOfSight(tip, point))
        );
      });
      // The outline is true only to a fiftieth of a cell.
      expect(wrong.length).toBeLessThanOrEqual(2);
    });
  });
});
