import { expect, test } from 'vitest';
import { Race, Wait } from 'baddies';
import { Stage } from '../core/stage.js';

test('with named tasks the winner is the name', async () => {
  const t = new Stage();
  const run = await t.play(new Race({ seen: t.probe('a'), heard: t.succeed('b', 0.5) }));
  expect(run.result).toEqual({ winner: 'heard', value: 'b' });
});

test('an error before any winner fails the race, and one that would come after is never thrown', async () => {
  const t = new Stage();
  const runs = [0.25, 0.75].map((seconds) => t.run(new Race([t.succeed('a', 0.5), t.fail('b', seconds)])));
  await t.tick(1);
  expect([runs.map((run) => run.status), t.errors.length]).toEqual([['failed', 'completed'], 1]);
});

test('changing the array afterwards does not change the race', async () => {
  const t = new Stage();
  const tasks = [new Wait(0.5)];
  const race = new Race(tasks);
  tasks.push(new Wait(0));
  expect((await t.play(race)).result?.winner).toBe(0);
});
