import { FireInTurn, Wait } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { open, types } from '../maps.js';

test('it fires a burst, and reloads before the next', async () => {
  const t = testTask(new FireInTurn({ burstTime: 0.7 }), open);
  await t.advance(2.3);
  expect(types(t, /shot|reload/)).toEqual(['shot', 'shot', 'reloading', 'reloaded', 'shot']);
});

test('one with no shot does not hold up its squad', async () => {
  const t = testTask(new Wait(9), open);
  const type = { brain: () => new FireInTurn() };
  t.world.spawn({ x: 6.5, y: 12.5 }, type, { squad: 'red', facing: Math.PI });
  const ready = t.world.spawn({ x: 7.5, y: 12.5 }, type, { squad: 'red' });
  await t.advance(0.1);
  expect(t.world.squad('red').holders.map(({ id }) => id)).toEqual([ready.id]);
});

test('it refuses bad input, and names it', () => {
  expect(() => new FireInTurn({ burstTime: 0 })).toThrow('FireInTurn: burstTime must be more than 0');
  expect(() => new FireInTurn({ sped: 1 } as never)).toThrow('FireInTurn: unknown option "sped"');
});
