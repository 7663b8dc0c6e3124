import { cells, InRange } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { hall } from '../maps.js';

test("it ends when a target that it sees comes within its weapon's range", async () => {
  const t = testTask(new InRange(), hall);
  await t.advance(1);
  expect(t.status).toBe('running');
  t.player.x -= 2;
  await t.advance(1 / 60);
  expect(t.status).toBe('completed');
});

test('it takes a range of its own, and ignores a target that it does not see', async () => {
  const [ahead, behind] = [0, Math.PI].map((facing) => testTask(new InRange(cells(10)), { ...hall, facing }));
  for (const t of [ahead!, behind!]) await t.advance(0.1);
  expect([ahead!.status, behind!.status]).toEqual(['completed', 'running']);
});

test('it refuses bad input, and names it', () => {
  expect(() => new InRange(-1)).toThrow('InRange: range must be 0 or more');
});
