import { expect, test } from 'vitest';
import { Parallel } from 'baddies';
import { Stage } from '../core/stage.js';

test('the results come in the shape and order given, not the order of ending', async () => {
  const t = new Stage();
  const list = await t.play(new Parallel([t.succeed('a', 0.75), t.succeed('b', 0.25)]));
  const named = await t.play(new Parallel({ slow: t.succeed('a', 0.75), quick: t.succeed('b') }));
  expect([list.result, named.result]).toEqual([['a', 'b'], { slow: 'a', quick: 'b' }]);
});

test('with no tasks it ends at once', async () => {
  const t = new Stage();
  expect((await t.play(new Parallel([]), 0)).result).toEqual([]);
  expect((await t.play(new Parallel({}), 0)).result).toEqual({});
});

test('when a task fails as it starts, the rest never start', async () => {
  const t = new Stage();
  await t.play(new Parallel([t.probe('a'), t.fail('b'), t.probe('never')]));
  expect(t.log).toEqual(['start a', 'start b', 'failed b', 'cancelled a']);
});
