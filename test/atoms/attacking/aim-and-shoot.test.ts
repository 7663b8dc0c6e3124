import { AimAndShoot, Race, Wait } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { hall, open, types } from '../maps.js';

test('it fires a magazine, reloads and fires on', async () => {
  const t = testTask(new AimAndShoot(), { ...open, traits: { weapon: { magazine: 2 } } });
  await t.advance(2.2);
  expect(types(t, /shot|reload/)).toEqual(['shot', 'shot', 'reloading', 'reloaded', 'shot']);
});

test('it holds fire out of range, out of sight and behind glass', async () => {
  const far = testTask(new AimAndShoot(), hall);
  const behind = testTask(new AimAndShoot(), { ...open, facing: Math.PI });
  const glass = testTask(new AimAndShoot(), { map: ['E|P'], legend: { '|': { blocksShots: true } } });
  for (const t of [far, behind, glass]) {
    await t.advance(1);
    expect(types(t, /shot/)).toEqual([]);
  }
});

test('it keeps a rate that is faster than the tick', async () => {
  const t = testTask(new AimAndShoot(), {
    ...open,
    hz: 10,
    traits: { weapon: { rate: 40, magazine: Infinity, reactionTime: 0 } },
  });
  await t.advance(1);
  expect(types(t, /shot/)).toHaveLength(40);
});

test('cancelled in a reload, it loads nothing', async () => {
  const t = testTask(new Race([new Wait(1), new AimAndShoot()]), { ...open, traits: { weapon: { magazine: 1 } } });
  await t.advance(3);
  expect(t.agent.ammo).toBe(0);
});
