// These hold for ever, however play changes.
import { expect, test } from 'vitest';
import { fixturesOf } from './fixtures.js';
import { openGame } from './host.js';
import { pictureOf } from './observe.js';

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
