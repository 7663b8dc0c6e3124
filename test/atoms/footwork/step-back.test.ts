import { StepBack } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { field } from '../maps.js';

test('it backs away from a point while turning to face it, for a moment', async () => {
  const t = testTask(new StepBack({ x: 8.5, y: 13.5 }, { seconds: 0.5 }), field);
  await t.advance(0.5);
  expect([t.status, t.agent.x, t.agent.facing]).toEqual([
    'completed',
    expect.closeTo(8.5),
    expect.closeTo(Math.PI / 2),
  ]);
  expect(t.agent.y).toBeLessThan(11);
});

test('it refuses bad input, and names it', () => {
  expect(() => new StepBack({ x: NaN, y: 0 })).toThrow('StepBack: from.x must be');
  expect(() => new StepBack({ x: 0, y: 0 }, { seconds: -1 })).toThrow('StepBack: seconds must be 0 or more');
  expect(() => new StepBack({ x: 0, y: 0 }, { sped: 1 } as never)).toThrow('StepBack: unknown option "sped"');
});
