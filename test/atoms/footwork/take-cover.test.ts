import { isHidden, TakeCover } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { open, types, walled } from '../maps.js';

test('it runs to a spot that hides it from its contact', async () => {
  const t = testTask(new TakeCover(), { map: ['........', '..#.....', '..#.....', '...E...P'], cellSize: 1 });
  await t.advance(3);
  expect([t.result?.arrived, ...types(t, /hidden/)]).toEqual([true, 'hidden']);
  expect(isHidden(t.grid, { threat: t.player, spot: t.agent, radius: 0.34 })).toBe(true);
});

test('it stops once it is well hidden, rather than run on to the back of a large building', async () => {
  const map = [
    '.'.repeat(19),
    `..${'#'.repeat(14)}...`,
    `..${'#'.repeat(14)}...`,
    `P.${'#'.repeat(14)}...`,
    '#'.repeat(19),
  ];
  const t = testTask(new TakeCover({ from: { x: 0.5, y: 3.5 } }), {
    map: map.with(0, `E${'.'.repeat(18)}`),
    cellSize: 1,
  });
  await t.advance(6);
  expect(isHidden(t.grid, { threat: t.player, spot: t.agent, radius: 0.34 })).toBe(true);
  expect(t.agent.x).toBeLessThan(6);
});

test('it says when there is no cover, or no threat', async () => {
  for (const t of [testTask(new TakeCover(), open), testTask(new TakeCover(), walled)]) {
    await t.advance(0.1);
    expect(t.result).toEqual({ arrived: false, reason: 'no-cover' });
  }
});

test('it refuses bad input, and names it', () => {
  expect(() => new TakeCover({ from: { x: NaN, y: 0 } })).toThrow('TakeCover: from.x must be');
  expect(() => new TakeCover({ speed: 'fast' as never })).toThrow(
    'TakeCover: speed must be "walk", "run" or a speed, got "fast"',
  );
  expect(() => new TakeCover({ sped: 1 } as never)).toThrow('TakeCover: unknown option "sped"');
});
