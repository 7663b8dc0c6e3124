import { PatrolAtRandom } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { speed, trace, walled } from '../maps.js';

test('it stops at that many reachable cells, again and again in the same order', async () => {
  const t = testTask(new PatrolAtRandom({ stops: 3, pauseTime: 0.5, speed: 'run' }), walled);
  const stops = (await trace(t, 20))
    .filter((state, i, all) => state.speed === 0 && all[i - 1]?.speed)
    .map((state) => t.grid.cellAt(state));
  expect(stops.slice(3, 6)).toEqual(stops.slice(0, 3));
  expect(new Set(stops.map(({ column, row }) => `${column},${row}`)).size).toBe(3);
});

test('in a one-cell room it stands', async () => {
  const t = testTask(new PatrolAtRandom(), { map: ['E'] });
  await t.advance(2);
  expect([t.status, speed(t.agent)]).toEqual(['running', 0]);
});

test('it refuses bad input, and names it', () => {
  expect(() => new PatrolAtRandom({ stops: 0 })).toThrow('PatrolAtRandom: stops must be a whole number');
  expect(() => new PatrolAtRandom({ range: Infinity })).toThrow('PatrolAtRandom: range must be a finite number');
  expect(() => new PatrolAtRandom({ speed: 'fast' as never })).toThrow(
    'PatrolAtRandom: speed must be "walk", "run" or a speed, got "fast"',
  );
  expect(() => new PatrolAtRandom({ sped: 1 } as never)).toThrow('PatrolAtRandom: unknown option "sped"');
});
