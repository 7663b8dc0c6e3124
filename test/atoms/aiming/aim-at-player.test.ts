import { AimAtPlayer } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { open } from '../maps.js';

test('it follows a target that it sees, and stays on the place where it lost it', async () => {
  const t = testTask(new AimAtPlayer(), open);
  t.player.y += 4;
  await t.advance(0.5);
  expect(t.agent.facing).toBeCloseTo(Math.PI / 4);
  Object.assign(t.player, { x: 2.5, y: 12.5 });
  await t.advance(0.5);
  expect(t.agent.facing).toBeCloseTo(Math.PI / 4);
});

test('with no contact it keeps its facing', async () => {
  const t = testTask(new AimAtPlayer(), { facing: 1 });
  await t.advance(1);
  expect([t.agent.facing, t.status]).toEqual([1, 'running']);
});
