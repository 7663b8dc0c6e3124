import { Sequence, SpotPlayer, Wait } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { open } from '../maps.js';

test('it ends with the contact when a wall no longer hides the player', async () => {
  const t = testTask(new SpotPlayer(), { map: ['#######', '#E.#.P#', '#######'] });
  await t.advance(1);
  expect(t.status).toBe('running');
  t.grid.set(3, 1, false);
  await t.advance(1 / 60);
  expect(t.result).toMatchObject({ via: 'sight', position: t.player });
});

test('it ends at once when the player is in sight already', async () => {
  const t = testTask(new Sequence([new Wait(1), new SpotPlayer()]), open);
  await t.advance(1);
  expect(t.status).toBe('completed');
});
