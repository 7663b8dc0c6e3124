import { expect, test } from 'vitest';
import { Do, Repeat, Wait } from 'baddies';
import type { Run } from 'baddies';
import { boom, explode, Stage } from '../core/stage.js';

test.each([0, 1, 3])('it runs %i laps, numbered from 0', async (times) => {
  const t = new Stage();
  const laps: number[] = [];
  const run = await t.play(new Repeat((lap) => new Do(() => laps.push(lap)), { times }));
  expect([run.status, laps]).toEqual(['completed', [0, 1, 2].slice(0, times)]);
});

test('until is asked with each result, and true makes that lap the last', async () => {
  const t = new Stage();
  await t.play(new Repeat((lap) => t.succeed(`${lap}`), { times: 9, until: (result) => result === '1' }));
  expect(t.log).toEqual(['start 0', 'completed 0', 'start 1', 'completed 1']);
});

test('an error from the factory or from until fails it', async () => {
  const t = new Stage();
  t.run(new Repeat((lap) => (lap === 0 ? new Wait(0.5) : explode())));
  await t.play(new Repeat(() => new Wait(0.5), { until: explode }));
  expect(t.errors).toEqual([
    [boom, 'Repeat'],
    [boom, 'Repeat'],
  ]);
});

test('a lap whose factory cancels the run never starts', async () => {
  const t = new Stage();
  const run: Run = t.run(
    new Repeat(() => {
      run.cancel();
      return t.probe('never');
    }),
  );
  await t.tick(1);
  expect([run.status, t.log]).toEqual(['cancelled', []]);
});
