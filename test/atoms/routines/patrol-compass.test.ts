import { PatrolCompass } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { trace } from '../maps.js';

test('it takes the nearest compass direction, and turns back at a dead end', async () => {
  const t = testTask(new PatrolCompass(), { map: ['E.........'], cellSize: 1, facing: 0.5 });
  const states = await trace(t, 7);
  expect(states.every(({ y }) => Math.abs(y - 0.5) < 1e-6)).toBe(true);
  expect(Math.max(...states.map(({ x }) => x))).toBeGreaterThan(9);
  expect([t.agent.velocity.x, Math.abs(t.agent.facing)]).toEqual([expect.closeTo(-2), expect.closeTo(Math.PI)]);
});

test('it refuses bad input, and names it', () => {
  expect(() => new PatrolCompass({ speed: 'fast' as never })).toThrow(
    'PatrolCompass: speed must be "walk", "run" or a speed, got "fast"',
  );
  expect(() => new PatrolCompass({ turnEvery: 0 })).toThrow('PatrolCompass: turnEvery must be more than 0');
  expect(() => new PatrolCompass({ sped: 1 } as never)).toThrow('PatrolCompass: unknown option "sped"');
});
