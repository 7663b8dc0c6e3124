// Holds play to exactly what it was in the release that wrote version 1. The first change that is meant to alter play
// deletes this file, and no other: the fixtures are never written again.
import { expect, test } from 'vitest';
import { fixturesOf } from './fixtures.js';
import { openGame } from './host.js';
import { FRAMES, hashesOf } from './observe.js';

test.each(fixturesOf(1))('$name plays on as it did in the release', async (fixture) => {
  const game = await openGame(fixture);
  const hashes = hashesOf(await game.play(FRAMES));
  expect(game.problems).toEqual([]);
  expect(hashes).toEqual(fixture.hashes);
});
