import { Race, Reload, Wait } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { types } from '../maps.js';

test('it fills the magazine after the reload time', async () => {
  const t = testTask(new Reload());
  t.agent.ammo = 3;
  await t.advance(1.45);
  expect(t.agent.ammo).toBe(3);
  await t.advance(0.05);
  expect([t.agent.ammo, t.status, ...types(t, /reload/)]).toEqual([12, 'completed', 'reloading', 'reloaded']);
});

test('it ends at once when the magazine is full', async () => {
  const t = testTask(new Reload());
  await t.advance(0);
  expect([t.status, t.events]).toEqual(['completed', []]);
});

test('cancelled, it loads nothing', async () => {
  const t = testTask(new Race([new Wait(1), new Reload()]));
  t.agent.ammo = 3;
  await t.advance(2);
  expect(t.agent.ammo).toBe(3);
});
