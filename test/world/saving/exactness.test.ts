import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entryPoints } from '../../../scripts/entry-points.js';
import { firstDifference, makeGame, TYPES } from './game.js';

const numRuns = Number(process.env.CASES ?? 12);
const mixes = fc.array(fc.constantFrom(...Object.keys(TYPES)), { minLength: 1, maxLength: 8, size: 'max' });
const games = [mixes, fc.nat(1000), fc.nat(1500)] as const;
const throughJson = (saved) => JSON.parse(JSON.stringify(saved));

test('any mix of presets, saved at any frame, plays on identically in a fresh world', async () => {
  const property = fc.asyncProperty(...games, fc.boolean(), async (kinds, seed, frame, spawn) => {
    const original = makeGame(kinds, { seed });
    await original.play(0, frame);
    const saved = original.world.save();
    expect(throughJson(saved)).toStrictEqual(saved);

    const copy = makeGame(kinds, { seed: 9999, spawn });
    await copy.restore(throughJson(saved));
    expect(firstDifference(await copy.play(frame, 1000), await original.play(frame, 1000))).toBeUndefined();
    expect([...original.problems, ...copy.problems]).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
});

test('rolling back in place, again and again, gives the game that was never rolled back', async () => {
  const property = fc.asyncProperty(
    mixes,
    fc.nat(1000),
    fc.integer({ min: 20, max: 200 }),
    async (kinds, seed, stride) => {
      const straight = makeGame(kinds, { seed });
      const rolled = makeGame(kinds, { seed });
      for (let frame = 0; frame < 1000; frame += stride) {
        const saved = rolled.world.save();
        await rolled.play(frame + 7, stride);
        await rolled.restore(saved);
        expect(firstDifference(await rolled.play(frame, stride), await straight.play(frame, stride))).toBeUndefined();
      }
      expect(rolled.problems).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 2, numRuns, endOnFailure: true });
});

test('a save from a minified build plays on identically in an unminified one', async () => {
  const outfile = 'out/minified-game.mjs';
  const contents = "export { makeGame } from './test/world/saving/game.ts'; export { Strafe } from 'baddies';";
  const stdin = { contents, resolveDir: '.' };
  await build({ stdin, outfile, bundle: true, minify: true, format: 'esm', alias: entryPoints });
  const minified = await import(pathToFileURL(outfile).href);
  expect(minified.Strafe.name).not.toContain('Strafe');

  const property = fc.asyncProperty(...games, async (kinds, seed, frame) => {
    const original = minified.makeGame(kinds, { seed });
    await original.play(0, frame);
    const copy = makeGame(kinds);
    await copy.restore(throughJson(original.world.save()));
    expect(firstDifference(await copy.play(frame, 1000), await original.play(frame, 1000))).toBeUndefined();
    expect(copy.problems).toEqual([]);
  });
  await fc.assert(property, { seed: 3, numRuns: numRuns / 2, endOnFailure: true });
});

test.each(Object.keys(TYPES))("a %s's save does not grow with how long it has run", async (kind) => {
  const game = makeGame([kind]);
  const sizes = [];
  for (let frame = 0; frame < 6000; frame += 50) {
    await game.play(frame, 50);
    for (const agent of game.world.agents) agent.health = 100;
    for (const agent of game.world.agents.slice(1)) game.world.remove(agent);
    sizes.push(JSON.stringify(game.world.save().agents[0]).length);
  }
  const mean = (list) => list.reduce((sum, size) => sum + size) / list.length;
  if (process.env.CASES) console.log(kind, mean(sizes), Math.max(...sizes));
  expect(mean(sizes.slice(60))).toBeLessThan(1.25 * mean(sizes.slice(0, 60)));
  expect(Math.max(...sizes)).toBeLessThan(6000);
});
