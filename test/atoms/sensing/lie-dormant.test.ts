import { LieDormant, Race, Sequence, Wait } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { hall } from '../maps.js';

test('it sleeps through sight and noise until a hostile is near', async () => {
  const t = testTask(new LieDormant(5), hall);
  await t.advance(0.1);
  t.world.noise({ ...t.player, radius: 50 });
  await t.advance(1);
  expect([t.agent.dormant, t.agent.seesPlayer, t.agent.leads]).toEqual([true, false, []]);
  t.player.x = 6;
  await t.advance(9 / 60);
  expect([t.agent.dormant, t.status]).toEqual([false, 'completed']);
});

test('a hit ends it, and cancelling it wakes the agent', async () => {
  const t = testTask(new Sequence([new LieDormant(5), new Race([new Wait(1), new LieDormant(5)])]), hall);
  await t.advance(1);
  t.agent.hit(t.player);
  await t.advance(1.1);
  expect([t.agent.dormant, t.status]).toEqual([false, 'completed']);
});

test('it refuses bad input, and names it', () => {
  expect(() => new LieDormant(undefined as never)).toThrow('LieDormant: wakeRange must be 0 or more');
});
