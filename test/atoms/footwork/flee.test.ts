import { distance, Flee } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { field, open, trace } from '../maps.js';

test('it runs from its contact, on a steady line', async () => {
  const t = testTask(new Flee(), open);
  const states = await trace(t, 1);
  expect(distance(t.agent, t.player)).toBeGreaterThan(6.5);
  expect(distance(states[0]!, t.agent)).toBeGreaterThan(3.5);
});

test('it stands when it knows of no threat or has nowhere to go', async () => {
  for (const t of [
    testTask(new Flee(), field),
    testTask(new Flee(), { map: ['E_P'], legend: { _: { blocksWalking: true } } }),
  ]) {
    expect((await trace(t, 1)).every((state) => state.speed === 0)).toBe(true);
  }
});

test('it refuses bad input, and names it', () => {
  expect(() => new Flee({ speed: 'fast' as never })).toThrow(
    'Flee: speed must be "walk", "run" or a speed, got "fast"',
  );
  expect(() => new Flee({ sped: 1 } as never)).toThrow('Flee: unknown option "sped"');
});
