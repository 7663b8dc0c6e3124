import { Grid, distance, pointAt } from 'baddies';
import type { Point } from 'baddies';
import { expect, test } from 'vitest';
import { forSeeds } from './maps.js';

const polygon = (...pairs: number[][]) => ({ points: pairs.map(([x, y]) => ({ x, y })) });
const box = (left, top, right, bottom) => polygon([left, top], [right, top], [right, bottom], [left, bottom]);
const square = (side: number) => ({ x: 0, y: 0, width: side, height: side });
const build = (side: number, ...shapes) => Grid.fromShapes({ bounds: square(side), cellSize: 1, shapes });

function picture(grid: Grid) {
  const row = (_, y) => Array.from({ length: grid.columns }, (_, x) => (grid.isSolid(x, y) ? '#' : '.')).join('');
  return Array.from({ length: grid.rows }, row).join('/');
}

test('the grid starts at the corner of the bounds, and is rounded up to whole cells', () => {
  const grid = Grid.fromShapes({ bounds: { x: -5, y: 2, width: 1.1, height: 0.25 }, cellSize: 0.1, shapes: [] });
  expect(grid).toMatchObject({ origin: { x: -5, y: 2 }, columns: 11, rows: 3, cellSize: 0.1 });
});

test('a box on cell edges takes exactly its cells, wound either way, in any unit, and cut off at the bounds', () => {
  forSeeds(200, (dice) => {
    const [cellSize, origin] = [dice.pick([0.1, 0.3, 16]), dice.pick([0, -7.3])];
    const [left, top] = [dice.whole(9) - 3, dice.whole(9) - 3];
    const [right, bottom] = [left + 1 + dice.whole(6), top + 1 + dice.whole(6)];
    const { points } = box(...[left, top, right, bottom].map((edge) => origin + edge * cellSize));
    const bounds = { ...square(4 * cellSize), x: origin, y: origin };
    const grid = Grid.fromShapes({ bounds, cellSize, shapes: [{ points: dice.pick([points, points.toReversed()]) }] });
    const cell = (x, y) => x >= left && x < right && y >= top && y < bottom;
    expect(picture(grid)).toBe(picture(Grid.from({ columns: 4, rows: 4, cell })));
  });
});

test('a concave polygon keeps its hollow, a circle its corners, and a pebble takes its cell', () => {
  const cup = polygon([0, 0], [1, 0], [1, 2], [2, 2], [2, 0], [3, 0], [3, 3], [0, 3]);
  expect(picture(build(4, cup, { x: 3.9, y: 3.9, radius: 0.01 }))).toBe('#.#./#.#./###./...#');
  expect(picture(build(5, { x: 2.5, y: 2.5, radius: 1.55 }))).toBe('..#../.###./#####/.###./..#..');
});

test('a wall of no thickness on a cell edge takes one side, and leaves a doorway open', () => {
  expect(picture(build(3, polygon([0, 1], [1, 1]), polygon([3, 1], [2, 1])))).toBe('.../#.#/...');
  expect(picture(build(3, polygon([1, 0], [1, 3])))).toBe('.#./.#./.#.');
});

test('no sight, shot or body passes a wall, however thin or slanted', () => {
  forSeeds(300, (dice) => {
    const centre = dice.pick([
      { x: 6, y: 6 },
      { x: 5.5, y: 6.5 },
      { x: 5 + dice.below(2), y: 5 + dice.below(2) },
    ]);
    const angle = dice.pick([dice.below(7), (dice.whole(8) * Math.PI) / 4]);
    const across = (point, length) => pointAt(point, angle + Math.PI / 2, length);
    const ends = [pointAt(centre, angle, 20), pointAt(centre, angle, -20)];
    const thickness = dice.pick([0, 1e-9, 0.01, 0.4]);
    const far = thickness === 0 ? [] : ends.toReversed().map((end) => across(end, thickness));
    const grid = build(12, { points: [...ends, ...far] });
    const [from, to] = [across(centre, 3), across(centre, -3)];
    expect([grid.canWalk(from, from, 0), grid.canWalk(to, to, 0)]).toEqual([true, true]);
    expect([grid.lineOfSight(from, to), grid.canWalk(from, to, 0), grid.findPath(from, to).found]).toEqual([
      false,
      false,
      false,
    ]);
  });
});

test('a cell is a wall just when a shape overlaps it', () => {
  const side = (a: Point, b: Point, p: Point) => Math.sign((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x));
  const separates = (one: Point[], other: Point[]) =>
    one.some((a, at) => other.every((p) => side(a, one.at(at - 1), p) !== side(a, one.at(at - 1), one.at(at - 2))));
  forSeeds(200, (dice) => {
    const anywhere = () => ({ x: dice.below(12) - 2, y: dice.below(12) - 2 });
    const [points, circle] = [[anywhere(), anywhere(), anywhere()], { ...anywhere(), radius: 0.01 + dice.below(3) }];
    const cell = (x, y) => {
      const corners = box(x, y, x + 1, y + 1).points;
      const nearest = { x: Math.min(Math.max(circle.x, x), x + 1), y: Math.min(Math.max(circle.y, y), y + 1) };
      return distance(nearest, circle) < circle.radius || !(separates(points, corners) || separates(corners, points));
    };
    expect(picture(build(8, { points }, circle))).toBe(picture(Grid.from({ columns: 8, rows: 8, cell })));
  });
});

test.each([
  [{ bounds: undefined }, 'bounds must be an object with x and y, got undefined'],
  [{ bounds: square(0) }, 'bounds.width must be more than 0, got 0'],
  [{ cellSize: undefined }, 'cellSize must be a finite number, got undefined'],
  [{ bounds: square(8192) }, 'cellSize must be 2 or more for these bounds, got 1'],
  [{ shapes: {} }, 'shapes must be an array, got an object'],
  [{ shapes: [null] }, 'shapes[0] must be { points } or { x, y, radius }, got null'],
  [{ shapes: [square(1)] }, 'shapes[0] must be { points } or { x, y, radius }, got an object'],
  [{ shapes: [{ ...box(0, 0, 1, 1), x: 2 }] }, 'shapes[0]: unknown option "x"'],
  [{ shapes: [polygon([0, 0])] }, 'shapes[0].points must be 2 or more points, got an array of 1'],
  [{ shapes: [polygon([0, 0], [1, NaN])] }, 'shapes[0].points[1].y must be a finite number, got NaN'],
  [{ shapes: [{ x: 0, y: 0, radius: -1 }] }, 'shapes[0].radius must be more than 0, got -1'],
  [{ origin: {} }, 'unknown option "origin"'],
])('%j is refused by name', (wrong, message) => {
  expect(() => Grid.fromShapes({ bounds: square(4), cellSize: 1, shapes: [], ...wrong })).toThrow(
    `Grid.fromShapes: ${message}`,
  );
});
