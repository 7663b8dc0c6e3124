import { expect, test } from 'vitest';
import { Race, Script, Sequence, Wait } from 'baddies';
import type { TaskFor } from 'baddies';
import { Stage } from './stage.js';

test('the first to end in game time wins, though both end in one tick', async () => {
  const t = new Stage();
  const run = await t.play(new Race([t.succeed('late', 0.6), t.succeed('early', 0.4)]));
  expect(run.result).toEqual({ winner: 1, value: 'early' });
  expect(t.log).toEqual(['start late', 'start early', 'completed early', 'cancelled late']);
});

test('a tie goes to the first in tree order, however deep it lies and however late it began to wait', async () => {
  const t = new Stage();
  const deep = new Script(async (s) => {
    await s.start(new Wait(0.1));
    await s.start(new Sequence([new Wait(0.2), new Wait(0)]));
  });
  expect((await t.play(new Race([deep, new Wait(0.3)]))).result?.winner).toBe(0);
});

test('a wait and an update that end with the tick are a tie too', async () => {
  const t = new Stage();
  const eager = (): TaskFor => t.probe('eager', { update: (self) => self.finish() });
  const runs = [t.run(new Race([eager(), new Wait(1)])), t.run(new Race([new Wait(1), eager()]))];
  await t.tick(1);
  expect(runs.map((run) => run.result?.winner)).toEqual([0, 0]);
});

test('each racer runs until it waits before the next starts', async () => {
  const t = new Stage();
  const first = new Script(async (s) => {
    await s.start(t.succeed('a'));
    await s.start(t.probe('b'));
  });
  await t.play(new Race([first, t.probe('c')]));
  expect(t.log).toEqual(['start a', 'completed a', 'start b', 'start c']);
});

test('when a racer ends as it starts, the rest never start', async () => {
  const t = new Stage();
  await t.play(new Race([t.probe('a'), new Script(async (s) => s.start(new Wait(0))), t.probe('never')]));
  expect(t.log).toEqual(['start a', 'cancelled a']);
});

test('what a watcher is woken for comes before any update, so the loser fires no extra shot', async () => {
  const t = new Stage();
  const gun = t.probe('gun');
  const run = await t.play(new Race([gun, t.probe('eye', { onWake: (self) => self.finish() })]));
  run.wake();
  await t.tick(1);
  expect([run.result?.winner, gun.updates]).toEqual([1, [1]]);
});

test('a racer listed after one that wins in update is not updated in that tick', async () => {
  const t = new Stage();
  const gun = t.probe('gun');
  await t.play(new Race([t.probe('a', { update: (self) => self.finish() }), gun]));
  expect(gun.updates).toEqual([]);
});

test('completions from outside are a tie, whichever was called first', async () => {
  const t = new Stage();
  const [a, b] = [t.probe('a'), t.probe('b')];
  const run = await t.play(new Race([a, b]));
  b.finish();
  a.finish();
  await t.tick(1);
  expect(run.result?.winner).toBe(0);
});
