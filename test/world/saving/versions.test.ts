// Every released version of the format has a fixture here, which is never written again.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeGame, TYPES } from './game.js';
import { boostedGame } from './pinned/boosted.js';
import { fixturesOf } from './pinned/fixtures.js';
import { expectSameStep } from './pinned/same-step.js';

const FOLDER = new URL('fixtures/', import.meta.url);
const fixtures = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.json'))
  .map((name) => ({
    name,
    ...JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')),
  }));

test('there are fixtures for every version, up to the one that is written today', () => {
  const { version } = makeGame(['shooter']).world.save();
  for (let each = 1; each <= version; each++) expect(fixturesOf(each).length).toBeGreaterThan(0);
});

test.each(fixtures)(
  '$name opens whole, with every brain where it stood, and plays on',
  async ({ saved, frame, agents }) => {
    const game = makeGame(Object.keys(TYPES), { spawn: false });
    await game.restore(saved);
    const opened = game.world.agents.map(({ id, body, facing, health, ammo, alert, run }) => {
      return { id, ...body, facing, health, ammo, alert, doing: run.describe().split('\n') };
    });
    expect(opened).toEqual(agents.map((agent) => ({ ...agent, doing: expect.any(Array) })));
    opened.forEach(({ doing }, i) => expectSameStep(doing, agents[i].doing));

    const log = await game.play(frame, 600);
    expect(log.filter((line) => line.includes('"shot"')).length).toBeGreaterThan(10);
    expect(game.problems).toEqual([]);
  },
);

test.each([
  ['the same type', {}, [50, 100, 6]],
  ['an updated type', { health: 60, weapon: { magazine: 4 } }, [30, 60, 4]],
])('with %s, version 1 keeps the health and rounds that the host gave, and fits the rest', async (_, traits, plain) => {
  const world = boostedGame(traits);
  await world.restore(JSON.parse(readFileSync(new URL('boosted/version-1.json', FOLDER), 'utf8')));
  const figures = world.agents.map(({ health, maxHealth, ammo }) => [health, maxHealth, ammo]);
  expect(figures).toEqual([[120, 150, 9], [120, 150, 9], plain]);
});
