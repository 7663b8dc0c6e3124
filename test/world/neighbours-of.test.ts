import { cells, LieDormant, neighboursOf, Wait } from 'baddies';
import { testEnemy } from 'baddies/testing';
import { expect, test } from 'vitest';

test('it lists those in range who are awake, nearest first', async () => {
  const types = { A: { brain: () => new Wait(Infinity) }, D: { brain: () => new LieDormant(0) } };
  const t = testEnemy(types, { map: ['A..AD.A...A'] });
  await t.advance(0.1);
  const [, second] = t.agents;
  second.body.x += 8;
  await t.advance(0.1);
  expect(neighboursOf(second, cells(4)).map(({ id }) => id)).toEqual(['A2', 'A0']);
  expect(() => neighboursOf(second, -1)).toThrow('neighboursOf: range must be 0 or more');
});
