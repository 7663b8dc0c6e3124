import { afterEach, expect, test, vi } from 'vitest';
import { Scheduler, Script, Wait } from 'baddies';
import { Stage } from './stage.js';

afterEach(() => void vi.restoreAllMocks());

function dice(): Script<number[]> {
  return new Script(async (s) => {
    await s.start(new Wait(s.random.between(0, 1)));
    return Array.from({ length: 5 }, () => s.random.next());
  });
}

async function roll(seed: number, ids: (string | number | undefined)[]): Promise<unknown[]> {
  const scheduler = new Scheduler({ seed });
  const runs = ids.map((id) => scheduler.run(dice(), {}, { id }));
  await scheduler.tick(1);
  return runs.map((run) => run.result);
}

test('the same seed gives the same game and another seed another, with no clock or Math.random', async () => {
  const spies = [vi.spyOn(Math, 'random'), vi.spyOn(Date, 'now'), vi.spyOn(performance, 'now')];
  const games = await Promise.all([roll(1, ['a']), roll(1, ['a']), roll(2, ['a'])]);
  expect(spies.map((spy) => spy.mock.calls.length)).toEqual([0, 0, 0]);
  expect(games[0]).toEqual(games[1]);
  expect(games[0]).not.toEqual(games[2]);
});

test('a stream depends on the id of its run, and not on other runs', async () => {
  const [a, b] = await roll(1, ['a', 'b']);
  expect(a).not.toEqual(b);
  expect(await roll(1, ['b'])).toEqual([b]);
});

test('the default id is the place in the order of creation', async () => {
  expect(await roll(1, [undefined, 'x', undefined])).toEqual(await roll(1, [0, 'x', 2]));
});

test('next, between and pick are spread evenly over their ranges, from the first draw of each run', async () => {
  const t = new Stage();
  const runs = Array.from({ length: 3000 }, () =>
    t.run(
      new Script(async ({ random }) => [
        Math.floor(random.next() * 3),
        Math.floor(random.between(-3, 0)) + 3,
        random.pick([0, 1, 2]),
      ]),
    ),
  );
  await t.tick(0);
  for (const draw of [0, 1, 2]) {
    const counts = [0, 1, 2].map((value) => runs.filter((run) => run.result![draw] === value).length);
    expect(counts[0]! + counts[1]! + counts[2]!).toBe(3000);
    expect(Math.min(...counts)).toBeGreaterThan(900);
  }
});
