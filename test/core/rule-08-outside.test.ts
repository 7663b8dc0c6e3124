import { expect, test } from 'vitest';
import { Parallel, Race, Script, Sequence, Wait } from 'baddies';
import { boom, explode, settle, Stage } from './stage.js';

test('complete from outside takes effect at the start of the next tick, and the first call stands', async () => {
  const t = new Stage();
  const [a, next] = [t.probe('a'), t.probe('next')];
  const run = await t.play(new Parallel([new Sequence([a, next])]));
  const alone = t.probe('alone');
  const other = await t.play(alone);
  a.finish();
  alone.finish('first');
  alone.finish('second');
  await settle();
  expect([run.status, other.status, t.log]).toEqual(['running', 'running', ['start a', 'start alone']]);
  await t.tick(0.5);
  expect([a.updates, next.updates, other.result]).toEqual([[1, 1], [0.5], 'first']);
});

test('a sibling and an earlier run are outside too', async () => {
  const t = new Stage();
  const [a, b] = [t.probe('a'), t.probe('b')];
  t.run(new Parallel([t.probe('meddler', { update: () => [a.finish(), b.finish()] }), a]));
  await t.play(b);
  expect(t.log).toHaveLength(3);
  await t.tick(0);
  expect(t.log.slice(3)).toEqual(['completed a', 'completed b']);
});

test('complete is ignored once the task has stopped', async () => {
  const t = new Stage();
  const loser = t.probe('loser', { stop: (self) => self.finish() });
  const run = await t.play(new Sequence([new Race([loser, new Wait(0.5)]), t.probe('next')]));
  loser.finish();
  await t.tick(1);
  expect([run.status, t.log]).toEqual(['running', ['start loser', 'cancelled loser', 'start next']]);
});

test('a task completed before it has started ends as it starts', async () => {
  const t = new Stage();
  const [a, b] = [t.probe('a'), t.probe('b')];
  a.finish();
  const runs = [t.run(a), t.run(b)];
  b.finish();
  await t.tick(1);
  expect([runs.map((run) => run.result), a.updates, b.updates]).toEqual([['a', 'b'], [], []]);
});

test('a script that awaits a foreign promise holds up no frame, rejoins in a later tick, and is warned once', async () => {
  const t = new Stage();
  const [sibling, next] = [t.probe('sibling'), t.succeed('next', 0.5)];
  const run = await t.play(
    new Race([
      sibling,
      new Script(async (s) => {
        await settle();
        await s.start(next);
        await settle();
        return 7;
      }),
    ]),
  );
  await settle();
  expect([sibling.lived, t.log]).toEqual([1, ['start sibling']]);
  await t.tick(1);
  await settle();
  expect([next.lived, run.status]).toEqual([0.5, 'running']);
  await t.tick(1);
  expect(run.result).toEqual({ winner: 1, value: 7 });
  expect(t.warnings).toEqual([expect.stringContaining('WaitFor')]);
});

test('a script cancelled while it awaits a foreign promise unwinds at its next step', async () => {
  const t = new Stage();
  const run = await t.play(
    new Script(async (s) => {
      try {
        await settle();
        await s.start(t.probe('never'));
      } finally {
        t.log.push('finally');
      }
    }),
  );
  run.cancel();
  await settle();
  expect([t.log, t.errors]).toEqual([['finally'], []]);
});

test.each(['failed', 'cancelled'])(
  'an error after a foreign promise is reported once, with the run %s',
  async (status) => {
    const t = new Stage();
    const run = await t.play(new Script(() => settle().then(explode)));
    await settle();
    if (status === 'cancelled') run.cancel();
    await t.tick(1);
    expect([run.status, t.errors]).toEqual([status, [[boom, 'Script']]]);
  },
);
