import { parseLevel } from 'baddies/levels';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Json, objectLayer, picture, properties, tileLayer, tiledJson } from './maps.js';

const line = (...points: number[][]) => ({ polyline: points.map(([x, y]) => ({ x, y })) });
const blank = (columns: number, rows: number) => Array<string>(rows).fill('.'.repeat(columns));

/** `walls` are tiles, and `shapes` are drawn beside them. */
const mapOf = (walls: string[], shapes: Json[], ...more: Json[]) =>
  tiledJson([tileLayer('Solid', walls), objectLayer('Collision', shapes), ...more]);
const cells = (...map: Parameters<typeof mapOf>) => picture(parseLevel(mapOf(...map))).join('/');

test('a doorway of one cell stays open, whichever way its lines are drawn, and if they are a pixel out', () => {
  expect(cells(blank(5, 4), [line([0, 20], [20, 20]), line([30, 20], [50, 20])])).toBe('...../...../##.##/.....');
  expect(cells(blank(5, 4), [line([21, 21], [0, 20]), line([50, 20], [29, 21])])).toBe('...../...../##.##/.....');
  expect(cells(blank(4, 3), [line([20, 0], [20, 10]), line([20, 20], [20, 30])])).toBe('..#./..../..#.');
});

test('lines that all but meet leave no gap', () => {
  expect(cells(blank(3, 4), [line([0, 20], [14, 20]), line([16, 20], [30, 20])])).toBe('.../.../###/...');
});

test('a line along a wall, or along the rim of the map, takes no floor', () => {
  expect(cells(['###', '...', '...'], [line([0, 10], [30, 10])])).toBe('###/.../...');
  expect(cells(blank(3, 2), [line([0, 0], [30, 0], [30, 20], [0, 20], [0, 0])])).toBe('.../...');
});

test('a line along a pit still stops sight', () => {
  const pits = tileLayer('Holes', ['##', '..'], { properties: properties({ pit: true }) });
  expect(cells(blank(2, 2), [line([0, 10], [20, 10])], pits)).toBe('##/..');
});

test('a corridor between two lines or two thin boxes stays open', () => {
  const wanted = '......./..#.#../..#.#../.......';
  expect(
    cells(
      blank(7, 4),
      [30, 40].map((x) => line([x, 10], [x, 30])),
    ),
  ).toBe(wanted);
  expect(
    cells(
      blank(7, 4),
      [29, 39].map((x) => ({ x, y: 10, width: 2, height: 20 })),
    ),
  ).toBe(wanted);
});

test('an outline takes the side where nobody stands, or where nothing is drawn', () => {
  const outline = [line([20, 20], [40, 20], [40, 40], [20, 40], [20, 20])];
  const player = (x: number) => objectLayer('People', [{ point: true, x, y: x }]);
  const room = '....../..##../.#..#./.#..#./..##../......';
  expect(cells(blank(6, 6), outline, player(25))).toBe(room);
  expect(cells(blank(6, 6), outline, tileLayer('Floor', [...blank(6, 2), '..##..', '..##..', ...blank(6, 2)]))).toBe(
    room,
  );
  expect(cells(blank(6, 6), outline, player(5))).toBe('....../....../..##../..##../....../......');
});

test('a line between two passages is refused, and the advice keeps both open', () => {
  // Two pairs of rooms, each joined by a passage. Only the line parts the upper passage from the lower.
  const rooms = ['...###...', '...###...', '...###...'];
  const map = mapOf([...rooms, '.........', '.........', ...rooms], [line([0, 40], [90, 40])]);
  expect(() => parseLevel(map)).toThrow(/a thin wall near \d0, \d0 .* pass the option subdivide as 2/);
  expect(() => parseLevel(map)).toThrow(expect.objectContaining({ subdivide: 2 }));
  const { grid } = parseLevel(map, { subdivide: 2 });
  const leads = (from: number, to: number) => grid.findPath({ x: 5, y: from }, { x: 85, y: to }).found;
  expect([grid.cellSize, leads(5, 5), leads(75, 75), leads(5, 75)]).toEqual([5, true, true, false]);
  expect(() => parseLevel(map, { subdivide: 0.5 })).toThrow('subdivide must be a whole number, 1 or more, got 0.5');
});

test('no line on or off the grid can be crossed', () => {
  const height = fc.oneof(fc.constantFrom(30, 40, 50), fc.integer({ min: 30, max: 50 }));
  const property = fc.property(fc.array(height, { minLength: 5, maxLength: 5 }), (heights) => {
    const steps = heights.flatMap((y, index) => [
      [20 * index, y],
      [20 * index + 10, y],
    ]);
    const { grid } = parseLevel(mapOf(blank(9, 8), [line(...steps)]));
    expect(grid.findPath({ x: 45, y: 5 }, { x: 45, y: 75 }).found).toBe(false);
    expect(grid.lineOfSight({ x: 5, y: 5 }, { x: 85, y: 75 })).toBe(false);
  });
  fc.assert(property, { seed: 4 });
});
