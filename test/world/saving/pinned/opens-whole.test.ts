// These hold for ever, however play changes.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unseal } from '../../../../src/saving/format.js';
import { GAMES } from './casts.js';
import { atomsOf, tasksOfAgent } from './contents.js';
import { allFixtures } from './fixtures.js';
import { openGame } from './host.js';
import { pictureOf } from './observe.js';
import { expectSameAtoms, expectSameStep } from './same-step.js';
import { troubledGame } from './troubled.js';

const fixtures = allFixtures();

test.each(fixtures)('$name opens with all its state, and every brain where it stood', async (fixture) => {
  const game = await openGame(fixture);
  expect(game.problems).toEqual([]);
  const { trees, ...state } = pictureOf(game.world);
  expect({ ...state, trees: Object.keys(trees) }).toEqual({
    ...fixture.picture,
    trees: Object.keys(fixture.picture.trees),
  });
  for (const id of Object.keys(trees)) expectSameStep(trees[id], fixture.picture.trees[id]);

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

const ALIASES = { Retreat: 'Flee', TakePerch: 'Script' };

const withDefaults = (kind, state) => ({ ...DEFAULTS[kind], ...state });

/** All of a save but its brains, which have tests of their own, in today's form. */
function stateIn(saved) {
  const contents = structuredClone(unseal(saved));
  // A claim names its task by its place in the tree, which changes with the tasks round it.
  const byLabel = (_, value) => {
    const agent = value?.[0] === '~task' && contents.agents.find(({ serial }) => value[1] === `~a${serial}`);
    return agent
      ? [value[1], ALIASES[tasksOfAgent(agent)[value[2]].task] ?? tasksOfAgent(agent)[value[2]].task]
      : value;
  };
  for (const agent of contents.agents) {
    const { state } = agent;
    const gone = atomsOf(agent).filter(({ mayGo }) => mayGo);
    const stays = ([[, , index]]) => !gone.some(({ record }) => record === tasksOfAgent(agent)[index]);
    for (const part of ['steering', 'aiming']) state[part] &&= state[part].filter(stays);
  }
  const { cells, world, players, agents, gone, systems = [] } = JSON.parse(JSON.stringify(contents, byLabel));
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
  const { saved } = (await openGame(fixture)).save();
  const then = stateIn(fixture.saved);
  // One who has left may have been spoken of only in a step that a preset had finished with.
  for (const key of Object.keys(then.gone))
    if (!JSON.stringify(saved).includes(JSON.stringify(key))) delete then.gone[key];
  // A half-finished search from version 2 is begun again. Its ticket keeps its place in the queue.
  for (const cache of ['frontier', 'progress', 'size']) delete then.world.longSearches?.[cache];
  expect(stateIn(saved)).toMatchObject(then);
});

/** Each version numbers a value's objects in its own way. */
const inOneForm = (text: string) =>
  text.replace(/\["~objects",\[(.*?)\]\]/g, '["~changes","~o0",["~o0",$1]]').replace(/~[do#]\d+/g, '~#');

/** The steps of the scripts in own-steps.ts, which each begin with a named `Do`. */
function ownScriptsOf(agent) {
  const isOwn = ({ steps }) => steps?.some(([, task]) => task?.startsWith('Do "'));
  return tasksOfAgent(agent)
    .filter(isOwn)
    .map(({ steps }) => inOneForm(JSON.stringify(steps.map(([, ...step]) => step))))
    .sort();
}

test.each(fixtures)("$name keeps each atom's alarm, and each step of the game's own scripts", async (fixture) => {
  const { agents } = unseal((await openGame(fixture)).save().saved);
  for (const [i, then] of unseal(fixture.saved).agents.entries()) {
    expectSameAtoms(atomsOf(then), atomsOf(agents[i]));
    expect(ownScriptsOf(agents[i])).toEqual(ownScriptsOf(then));
  }
});

test.each(fixtures)('$name survives another save, at once and after playing on', async (fixture) => {
  const game = await openGame(fixture);
  for (let round = 0; round < 2; round++) {
    const copy = await openGame(game.save());
    expect(pictureOf(copy.world)).toEqual(pictureOf(game.world));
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
