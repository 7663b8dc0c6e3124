// These hold for ever, however play changes.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unseal } from '../../../../src/saving/format.js';
import { GAMES } from './casts.js';
import { allFixtures } from './fixtures.js';
import { openGame } from './host.js';
import { pictureOf } from './observe.js';
import { troubledGame } from './troubled.js';

const fixtures = allFixtures();

test.each(fixtures)('$name opens with all its state, and every brain where it stood', async (fixture) => {
  const game = await openGame(fixture);
  expect(game.problems).toEqual([]);
  expect(pictureOf(game.world)).toEqual(fixture.picture);

  const hosted = game.world.agents.filter(() => GAMES[fixture.game].hostMoves);
  for (const { body, velocity } of hosted) expect([body.vx, body.vy]).toEqual([velocity.x, velocity.y]);
  expect(game.world.addPlayer({ x: 0, y: 0 }).id).toBe(`player-${fixture.saved.world.joined}`);
});

/** What version 1 wrote for state that is at its default. Later versions leave that out. */
const DEFAULTS = {
  world: { firstRefused: '~Infinity', timeScale: 1, terrainVersion: 0, fittedTo: 0, noises: [], flows: [], squads: [] },
  player: { gait: 'still', visibility: 1, speed: 0, stride: 0 },
  agent: { wakeRange: 0, resting: false, nextLook: 0, steering: [], aiming: [] },
  run: { status: 'running', paused: false, timeScale: 1, offset: 0, woken: false, warnedOfLoop: false, outcome: '~' },
};

const withDefaults = (kind, state) => ({ ...DEFAULTS[kind], ...state });

/** All of a save but its brains, which have tests of their own, in today's form. */
function stateIn(saved) {
  const { cells, world, players, agents, gone, systems = [] } = JSON.parse(JSON.stringify(unseal(saved)));
  // Version 1 cannot tell a player who has left from a later one with the same id, and restores both as the later.
  for (const { id } of players) delete gone[`~p"${id}"`];
  return {
    cells,
    gone,
    systems,
    world: withDefaults('world', world),
    players: players.map(({ id, state }) => [id, withDefaults('player', state)]),
    agents: agents.map(({ id, serial, state, run }) => [
      id,
      serial,
      withDefaults('agent', state),
      withDefaults('run', run),
    ]),
  };
}

// This sees the state that no host can. State that has been added since is no fault.
test.each(fixtures)('$name, saved again at once, holds all that it held', async (fixture) => {
  expect(stateIn((await openGame(fixture)).save().saved)).toMatchObject(stateIn(fixture.saved));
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
