import { HearPlayer, Sequence, Wait } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { open } from '../maps.js';

test('it ends on a noise, and leaves the lead untaken', async () => {
  const t = testTask(new HearPlayer());
  await t.advance(1);
  t.world.noise({ x: 50, y: 0, radius: 100 });
  await t.advance(0.3);
  expect(t.result).toMatchObject({ via: 'noise', position: { x: 50, y: 0 } });
  expect(t.agent.takeLead()).toBe(t.result);
});

test('it ends on a hit from before it started, but not on sight or a call', async () => {
  const t = testTask(new Sequence([new Wait(1), new HearPlayer()]));
  t.agent.hit({ x: 5, y: 5 });
  await t.advance(1.1);
  expect(t.result?.via).toBe('hit');
  const told = testTask(new HearPlayer(), open);
  told.agent.tell(told.player);
  await told.advance(1);
  expect(told.status).toBe('running');
});
