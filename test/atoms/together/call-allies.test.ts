import { CallAllies } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { idle, open, types } from '../maps.js';

test('it tells those of its team in range, nearest first', async () => {
  const t = testTask(new CallAllies({ range: 5 }), open);
  const [second, first, far] = [4.5, 6.5, 1.5].map((x) => t.world.spawn({ x, y: 12.5 }, idle, { facing: Math.PI }));
  const stranger = t.world.spawn({ x: 7.5, y: 12.5 }, { ...idle, team: 'wolves' }, { facing: Math.PI / 2 });
  await t.advance(0.1);
  expect(t.result?.map(({ id }) => id)).toEqual([first!.id, second!.id]);
  expect(first!.contact).toMatchObject({ via: 'call', position: t.player });
  expect([far!.contact, stranger.contact]).toEqual([undefined, undefined]);
  expect(types(t, /call/)).toHaveLength(1);
});

test('it tells nobody when it knows nothing', async () => {
  const t = testTask(new CallAllies());
  t.world.spawn({ x: 9, y: 9 }, idle);
  await t.advance(0.1);
  expect(t.result).toEqual([]);
});

test('it refuses bad input, and names it', () => {
  expect(() => new CallAllies({ range: -1 })).toThrow('CallAllies: range must be 0 or more');
  expect(() => new CallAllies({ about: {} as never })).toThrow('CallAllies: about.position must be');
  expect(() => new CallAllies({ sped: 1 } as never)).toThrow('CallAllies: unknown option "sped"');
});
