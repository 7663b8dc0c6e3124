import { Race, SearchArea, SpotPlayer } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { trace, walled } from '../maps.js';

test('it finds a player who hides round a corner of the area, even with a narrow cone', async () => {
  const t = testTask(new Race({ found: new SpotPlayer(), done: new SearchArea({ x: 2.5, y: 0.5 }) }), {
    map: ['E....', '..#..', '..#P.'],
    cellSize: 1,
    traits: { sight: { angle: 0.2 } },
  });
  await t.advance(15);
  expect(t.result?.winner).toBe('found');
});

test('it keeps to its side of a wall, and ends', async () => {
  const t = testTask(new SearchArea({ x: 3.5, y: 1.5 }, { range: 2 }), walled);
  expect((await trace(t, 10)).every(({ x }) => x < 4)).toBe(true);
  expect(t.status).toBe('completed');
});

test('it ends at once when the area is off the map', async () => {
  const t = testTask(new SearchArea({ x: -99, y: 0 }), walled);
  await t.advance(0);
  expect(t.status).toBe('completed');
});

test('it refuses bad input, and names it', () => {
  expect(() => new SearchArea({ x: NaN, y: 0 })).toThrow('SearchArea: centre.x must be');
  expect(() => new SearchArea({ x: 0, y: 0 }, { range: Infinity })).toThrow(
    'SearchArea: range must be a finite number',
  );
  expect(() => new SearchArea({ x: 0, y: 0 }, { sped: 1 } as never)).toThrow('SearchArea: unknown option "sped"');
});
