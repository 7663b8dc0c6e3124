import { WalkAround } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { trace, walled } from '../maps.js';

test('it keeps walking, and turns away before walls', async () => {
  const t = testTask(new WalkAround(), walled);
  const states = await trace(t, 20);
  expect(states.every((state) => t.grid.canWalk(state, state, 0.351))).toBe(true);
  expect(states.filter((state) => state.speed > 1.9).length / states.length).toBeGreaterThan(0.9);
});

test('it stands in a one-cell room until a door opens', async () => {
  const t = testTask(new WalkAround({ speed: Infinity }), { map: ['E#....'], cellSize: 1 });
  await t.advance(1);
  expect(t.agent.x).toBe(0.5);
  t.grid.set(1, 0, false);
  await t.advance(0.7);
  expect(t.agent.x).toBeGreaterThan(2);
});

test('it refuses bad input, and names it', () => {
  expect(() => new WalkAround({ speed: 'fast' as never })).toThrow(
    'WalkAround: speed must be "walk", "run" or a speed, got "fast"',
  );
  expect(() => new WalkAround({ sped: 1 } as never)).toThrow('WalkAround: unknown option "sped"');
});
