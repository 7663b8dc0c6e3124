import { AimForward, FindPath, Parallel } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { speed } from '../maps.js';

test('it faces the way the agent goes, and keeps that facing when it stands', async () => {
  const t = testTask(new Parallel([new AimForward(), new FindPath({ x: 0, y: 64 })]));
  await t.advance(0.3);
  expect(t.agent.facing).toBeCloseTo(Math.PI / 2);
  await t.advance(2);
  expect([t.agent.facing, speed(t.agent)]).toEqual([expect.closeTo(Math.PI / 2), 0]);
});
