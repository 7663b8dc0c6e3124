import { expect, test } from 'vitest';
import { Script } from 'baddies';
import { boom, explode, Stage } from '../core/stage.js';

test('a script with no steps ends at once, by returning or by throwing', async () => {
  const t = new Stage();
  const runs = [t.run(new Script(async () => 7)), t.run(new Script(async () => explode())), t.run(new Script(explode))];
  await t.tick(0);
  expect(runs.map((run) => run.result ?? run.error)).toEqual([7, boom, boom]);
});

test('it can catch an error and go on in the same tick', async () => {
  const t = new Stage();
  const next = t.probe('next');
  await t.play(
    new Script(async ({ start }) => {
      try {
        await start(t.fail('a', 0.25));
      } catch {
        await start(next);
      }
    }),
  );
  expect([next.updates, t.errors]).toEqual([[0.75], []]);
});

test('a plain function may return the promise of a step', async () => {
  const t = new Stage();
  expect((await t.play(new Script((s) => s.start(t.succeed('a', 0.5))))).result).toBe('a');
});

test('a step may be asked for first and awaited afterwards', async () => {
  const t = new Stage();
  const run = await t.play(
    new Script(async (s) => {
      const step = s.start(t.succeed('a'));
      await Promise.resolve();
      return step;
    }),
  );
  expect([run.result, t.warnings]).toEqual(['a', []]);
});

test('the name option stands in for the name of the function', async () => {
  const t = new Stage();
  await t.play(new Script(explode, { name: 'ambush' }));
  expect(t.errors).toEqual([[boom, 'Script(ambush)']]);
});
