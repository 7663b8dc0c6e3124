// Writes the fixtures of the format's present version. Run it once, from the project's root, as a version is released:
//   node scripts/run.js test/world/saving/pinned/write-fixtures.ts
// It plays each game with several seeds, and keeps a few saves that between them hold everything that it met. A game
// that already has a file of this version is passed over, so nothing is ever overwritten. For a trial, name a folder.
// To write only some games, name those after the folder.
import { deepStrictEqual } from 'node:assert';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { unseal } from '../../../../src/saving/format.js';
import { GAMES } from './casts.js';
import { fieldsOf, kindsOf, stancesOf, tasksOf } from './contents.js';
import { newGame, openGame } from './host.js';
import { pictureOf } from './observe.js';

const SEEDS = { guards: 4, watch: 3, troopers: 4, slottedGuards: 4, duellists: 3 };
const LENGTH = 2000;
/** The host does most of its deeds on frames that are multiples of this. */
const STRIDE = 10;
/** For how many frames a fixture has to play on as its original does. */
const FRAMES = 100;

const folder = process.argv[2] ?? `test/world/saving/fixtures/version-${newGame('shooters', 0).world.save().version}`;
const fileOf = (game) => `${folder}/${game}.json.gz`;
const games = process.argv.length > 3 ? process.argv.slice(3) : Object.keys(GAMES);
const unwritten = games.filter((game) => !existsSync(fileOf(game)));
if (unwritten.length === 0) throw new Error(`${folder} has every game already, and a fixture is never written again`);

/** All that is worth having in some fixture. With a host's physics or terrain, that is each task over again. */
function featuresOf({ game, saved }) {
  const { hostMoves, customTerrain } = GAMES[game];
  const moving = unseal(saved).agents.flatMap((agent) => {
    const tasks = tasksOf({ agents: [agent] });
    return (agent.state.steering ?? []).map(([[, , place]]) => `${game}: ${tasks[place].task}`);
  });
  return new Set([
    game,
    ...kindsOf(saved),
    ...namesOfState(saved),
    ...(hostMoves || customTerrain ? moving : fieldsOf(saved).concat(stancesOf(saved))),
  ]);
}

/** Every system's state that is not at its default, and every form of value. */
function namesOfState(saved) {
  const names = (owner, state) => Object.keys(state).map((name) => `${owner}.${name}`);
  const given = saved.inputs.filter((_, i) =>
    saved.agents.some(({ moments }) => moments.some(([mask]) => Math.floor(mask / 2 ** i) % 2)),
  );
  return [
    ...names('world', saved.world),
    ...saved.agents.flatMap((agent) => [...names('agent', agent), ...names('state', agent.state)]),
    ...given.map((name) => `input.${name}`),
    ...['~objects', '~patch'].filter((tag) => JSON.stringify(saved.agents).includes(tag)),
  ];
}

async function findMoments() {
  const moments = [];
  for (const name of unwritten) {
    for (let seed = 1; seed <= (SEEDS[name] ?? 2); seed++) {
      const game = newGame(name, seed);
      let last;
      for (let frame = 1; frame <= LENGTH; frame++) {
        await game.step();
        if (frame % STRIDE !== 0) continue;
        const saved = game.world.save();
        const features = [...featuresOf({ game: name, saved })];
        const key = features.join();
        if (key !== last)
          moments.push({ game: name, seed, frame, saved: JSON.stringify(saved), features: features.map(intern) });
        last = key;
      }
      deepStrictEqual([name, ...game.problems], [name]);
    }
  }
  return moments;
}

const strings = new Map();
const intern = (text) => strings.get(text) ?? strings.set(text, text).get(text);

/** Takes the best moment that has the rarest feature still wanted, until none is. */
function choose(moments) {
  const counts = new Map();
  for (const { features } of moments) for (const one of features) counts.set(one, (counts.get(one) ?? 0) + 1);
  const wanted = new Set([...counts.keys()].sort((a, b) => counts.get(a) - counts.get(b)));
  const written = Object.keys(GAMES).filter((game) => existsSync(fileOf(game)));
  const held = written.flatMap((game) => JSON.parse(gunzipSync(readFileSync(fileOf(game))).toString()));
  for (const fixture of held) for (const one of featuresOf(fixture)) wanted.delete(one);
  const chosen = [];
  for (const rarest of wanted) {
    const best = moments
      .filter(({ features }) => features.includes(rarest))
      .map((moment) => ({ ...moment, features: moment.features.filter((one) => wanted.has(one)) }))
      .reduce((a, b) => (b.features.length > a.features.length ? b : a));
    for (const one of best.features) wanted.delete(one);
    chosen.push(best);
  }
  return chosen;
}

async function playTo({ game: name, seed, frame }) {
  const game = newGame(name, seed);
  for (let i = 0; i < frame; i++) await game.step();
  return game;
}

async function trimmed(game, without) {
  for (const agent of game.world.agents.filter(({ id }) => without.includes(id))) game.world.remove(agent);
  // A cancelled script unwinds on microtasks.
  await new Promise((resolve) => setImmediate(resolve));
  return game;
}

/** To keep the fixture small, the agents that it is not wanted for are removed first. The host soon brings them back. */
async function makeFixture(moment, keepsAll) {
  const without = [];
  for (const id of keepsAll ? [] : Object.keys(GAMES[moment.game].cast)) {
    const features = featuresOf(
      (await trimmed(await openGame({ ...moment, saved: JSON.parse(moment.saved) }), [...without, id])).save(),
    );
    if (moment.features.every((one) => features.has(one))) without.push(id);
  }
  const original = await trimmed(await playTo(moment), without);
  const fixture = { ...original.save(), picture: pictureOf(original.world) };
  const frames = await original.play(FRAMES);

  const copy = await openGame(fixture);
  deepStrictEqual(pictureOf(copy.world), fixture.picture);
  const again = await copy.play(FRAMES);
  again.forEach((frame, i) => deepStrictEqual(frame, frames[i]));
  deepStrictEqual([...original.problems, ...copy.problems], []);
  return fixture;
}

const files = {};
for (const moment of choose(await findMoments())) {
  const lines = (files[moment.game] ??= []);
  lines.push(JSON.stringify(await makeFixture(moment, lines.length === 0)));
}
mkdirSync(folder, { recursive: true });
for (const [game, lines] of Object.entries(files)) {
  writeFileSync(fileOf(game), gzipSync(`[\n${lines.join(',\n')}\n]\n`, { level: 9 }), { flag: 'wx' });
  console.log(`${game}: ${lines.length} saves`);
}
