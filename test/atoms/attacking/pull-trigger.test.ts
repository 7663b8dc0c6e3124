import { Parallel, PullTrigger, Race, Sequence, Wait } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { types } from '../maps.js';

test('it fires as soon as the weapon is ready, and says when that is empty', async () => {
  const t = testTask(new Parallel([new PullTrigger(), new PullTrigger(), new PullTrigger()]), {
    traits: { weapon: { magazine: 2, rate: 2 } },
  });
  await t.advance(0.45);
  expect(types(t, /shot/)).toHaveLength(1);
  await t.advance(0.1);
  expect(t.result).toEqual([true, true, false]);
});

test('cancelled before the weapon is ready, it fires nothing', async () => {
  const t = testTask(new Sequence([new PullTrigger(), new Race([new Wait(0.1), new PullTrigger()])]));
  await t.advance(1);
  expect(types(t, /shot/)).toHaveLength(1);
});
