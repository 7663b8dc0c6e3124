import { distance, Pursue } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { walled } from '../maps.js';

test('it runs round walls to the place, looking ahead', async () => {
  const t = testTask(new Pursue({ x: 6.5, y: 1.5 }), walled);
  await t.advance(0.4);
  expect(t.agent.facing).toBeCloseTo(Math.atan2(t.agent.velocity.y, t.agent.velocity.x));
  await t.advance(2);
  expect(t.result?.arrived).toBe(true);
  expect(distance(t.agent, { x: 6.5, y: 1.5 })).toBeLessThan(0.5);
});

test('it ends facing a place that it cannot reach, or that is just behind it', async () => {
  const [sealed, behind] = [9.5, 1.2].map((x) => testTask(new Pursue({ x, y: 1.5 }), walled));
  for (const t of [sealed!, behind!]) await t.advance(4);
  expect(sealed!.result?.reason).toBe('unreachable');
  expect([sealed!.agent.facing, Math.abs(behind!.agent.facing)]).toEqual([
    expect.closeTo(0, 0),
    expect.closeTo(Math.PI, 1),
  ]);
});

test('it refuses bad input, and names it', () => {
  expect(() => new Pursue({ x: NaN, y: 0 })).toThrow('Pursue: place.x must be');
  expect(() => new Pursue({ x: 0, y: 0 }, { speed: 'fast' as never })).toThrow(
    'Pursue: speed must be "walk", "run" or a speed, got "fast"',
  );
  expect(() => new Pursue({ x: 0, y: 0 }, { sped: 1 } as never)).toThrow('Pursue: unknown option "sped"');
});
