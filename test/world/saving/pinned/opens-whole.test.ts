// These hold for ever, however play changes.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixturesOf } from './fixtures.js';
import { openGame } from './host.js';
import { pictureOf } from './observe.js';
import { troubledGame } from './troubled.js';

const fixtures = fixturesOf(1);

test.each(fixtures)('$name opens with all its state, and every brain where it stood', async (fixture) => {
  const game = await openGame(fixture);
  expect(game.problems).toEqual([]);
  expect(pictureOf(game.world)).toEqual(fixture.picture);
});

test.each(fixtures)('$name survives another save, at once and after playing on', async (fixture) => {
  const game = await openGame(fixture);
  for (let round = 0; round < 2; round++) {
    const copy = await openGame(game.save());
    expect(pictureOf(copy.world)).toEqual(round === 0 ? fixture.picture : pictureOf(game.world));
    expect(JSON.stringify(await copy.play(60))).toBe(JSON.stringify(await game.play(60)));
    expect([...game.problems, ...copy.problems]).toEqual([]);
  }
});

test('a brain that could not be saved starts again alone, and a loop that was warned of is not again', async () => {
  const { world, warnings } = troubledGame();
  await world.restore(
    JSON.parse(readFileSync(new URL('../fixtures/troubled/version-1.json', import.meta.url), 'utf8')),
  );
  expect(world.agents[1].run.describe()).toBe('Repeat 0.20s\n  Wait (not started)');
  await world.tick(0.1);
  expect(world.agents[0].data).toEqual({ starts: 2 });
  expect(warnings).toEqual([expect.stringMatching(/waiter starts again.* waited on a promise/)]);
});
