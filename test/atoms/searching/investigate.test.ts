import { Investigate } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { field, trace, walled } from '../maps.js';

test('it faces the place for a moment, walks there and looks around', async () => {
  const t = testTask(new Investigate({ x: 8.5, y: 15.5 }, { hesitateTime: 1, lookTime: 2 }), field);
  await t.advance(0.95);
  expect([t.agent.y, t.agent.facing]).toEqual([12.5, expect.closeTo(Math.PI / 2)]);
  await t.advance(1.5);
  expect(t.agent.y).toBeGreaterThan(15);
  const looking = await trace(t, 2);
  expect(Math.min(...looking.map(({ facing }) => facing))).toBeLessThan(-3);
  expect(t.result?.arrived).toBe(true);
});

test('it says when it could only get near', async () => {
  const t = testTask(new Investigate({ x: 9.5, y: 1.5 }), walled);
  await t.advance(9);
  expect(t.result?.reason).toBe('unreachable');
});

test('it refuses bad input, and names it', () => {
  expect(() => new Investigate({ x: NaN, y: 0 })).toThrow('Investigate: place.x must be');
  expect(() => new Investigate({ x: 0, y: 0 }, { lookTime: -1 })).toThrow('Investigate: lookTime must be 0 or more');
  expect(() => new Investigate({ x: 0, y: 0 }, { hesitateTime: NaN })).toThrow(
    'Investigate: hesitateTime must be 0 or more',
  );
  expect(() => new Investigate({ x: 0, y: 0 }, { sped: 1 } as never)).toThrow('Investigate: unknown option "sped"');
});
