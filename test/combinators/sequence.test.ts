import { expect, test } from 'vitest';
import { Sequence, Wait } from 'baddies';
import { Stage } from '../core/stage.js';

test('each task starts when the one before has stopped, and the result is the last', async () => {
  const t = new Stage();
  const run = await t.play(new Sequence([t.succeed('a', 0.5), t.succeed('b', 0.5)]));
  expect([run.result, t.log]).toEqual(['b', ['start a', 'completed a', 'start b', 'completed b']]);
});

test('after an error the rest never start', async () => {
  const t = new Stage();
  await t.play(new Sequence([t.fail('a', 0.5), t.probe('never')]));
  expect(t.log).toEqual(['start a', 'failed a']);
});

test('it ends at once with no tasks, or with any number of instant ones', async () => {
  const t = new Stage();
  for (const length of [0, 20_000]) {
    expect((await t.play(new Sequence(Array.from({ length }, () => new Wait(0))), 0)).status).toBe('completed');
  }
});
