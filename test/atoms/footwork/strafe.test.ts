import { AimAtPlayer, distance, Parallel, Strafe } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { field, hall, open, trace } from '../maps.js';

test('it sidesteps to and fro, and keeps its distance', async () => {
  const t = testTask(new Parallel([new Strafe(), new AimAtPlayer()]), open);
  const states = await trace(t, 6);
  const sides = states.slice(1).map(({ y }, i) => Math.sign(y - states[i]!.y));
  expect(sides.filter((side, i) => side === -sides[i - 1]!).length).toBeGreaterThanOrEqual(3);
  expect(distance(t.agent, t.player)).toBeCloseTo(4.2, 0);
});

test('it stands in a corridor, and with no contact', async () => {
  for (const t of [testTask(new Strafe(), hall), testTask(new Strafe(), field)]) {
    expect((await trace(t, 2)).every((state) => state.speed === 0)).toBe(true);
  }
});

test('it refuses bad input, and names it', () => {
  expect(() => new Strafe({ speed: 'fast' as never })).toThrow(
    'Strafe: speed must be "walk", "run" or a speed, got "fast"',
  );
  expect(() => new Strafe({ sped: 1 } as never)).toThrow('Strafe: unknown option "sped"');
});
