import { loadLevel } from 'baddies/levels';
import type { Scene } from 'baddies/testing';
import { expect, test } from 'vitest';
import { readArguments } from './arguments.js';
import { CAST, SIDE_CAST } from './cast.js';
import type { Name } from './cast.js';
import { simulate } from './simulate.js';

test.each(Object.keys(CAST) as Name[])(
  'the %s keeps every rule in a fixed sample of games',
  async (name) => {
    let played = 0;
    const { lines, faultyGames } = await simulate(name, { games: 20, seed: 100 }, () => played++);
    expect({ lines, faultyGames, played }).toEqual({
      lines: [`${name}: a rule was broken in 0 of 20 games`],
      faultyGames: 0,
      played: 20,
    });
  },
  60_000,
);

test.each([
  ['burrower', 34, 'is stuck on its way home, and so never fights back'],
  ['shooter', 700016, 'keeps a lead on an ally whose charm has ended'],
  ['pet', 75, 'shuffles at a corner beside its owner'],
])('the %s of game %i no longer %s', async (name, seed) => {
  expect((await simulate(name as Name, { games: 1, seed }, () => {})).faultyGames).toBe(0);
});

/** These games were found without the twists that a roguelike brings, and show their faults only so. */
const SPELLS = 'slow haste root fear beguile taunt vanish forget teleport leash attach kill barricade'.split(' ');
const withoutSpells = (scene: Scene): Scene => ({
  ...scene,
  twists: scene.twists.filter(({ kind }) => !SPELLS.includes(kind)),
});

test.each([
  ['chaser', 5080, 'hunts its new friend, and so stays in a fire'],
  ['chaser', 6279, 'would step off a fire by way of the player'],
  ['chaser', 10907, 'shuffles between two bad spots'],
  ['coward', 5357, 'keeps losing one who treads on its heels'],
  ['creep', 1200030, 'shuffles at a gap that a player has stopped up'],
  ['guard', 5140, 'turns to and fro between two noises'],
  ['guard', 11908, 'turns only half way to an attacker'],
  ['orbiter', 32221, 'cannot go round one in smoke'],
  ['rusher', 13527, 'hides from one player while it could get at another'],
  ['rusher', 73972, 'is kept a hair from a player in a corner'],
  ['shooter', 60043, 'changes sides on its way to where it was told of a player'],
  ['rusher', 28161, 'cannot go round one in smoke'],
  ['rusher', 28202, 'waits behind an ally who will never move'],
  ['summoner', 28779, 'goes on to a spot that has caught fire'],
  ['swarmer', 5392, 'is hit by two at once, and goes for the further'],
  ['turret', 64903, 'sees further after a load'],
] as const)('the %s passes game %i, which catches one that %s', async (name, seed, _catches) => {
  const { lines } = await simulate(name, { games: 1, seed, adjust: withoutSpells }, () => {});
  expect(lines.at(-1)).toBe(`${name}: a rule was broken in 0 of 1 games`);
});

test('one game on a level is told and drawn, the same each time', async () => {
  const level = await loadLevel('examples/simulate/depot.tmx');
  const { options } = readArguments('--games 1 --count 12 --player raid --seconds 60 --seed 1'.split(' '));
  const outcome = await simulate('shooter', { ...options, level }, () => {});
  for (const deed of ['spots the player', 'fires', 'is in cover', 'reloads', 'pursues a lead'])
    expect(outcome.lines.join('\n')).toMatch(new RegExp(`enemy-.* ${deed}`));
  expect(outcome.pictures['shooter.svg']).toContain('shooter on depot');
  expect(await simulate('shooter', { ...options, level }, () => {})).toEqual(outcome);
}, 60_000);

test('a lone word is an enemy, and a lone file a map', () => {
  expect(readArguments(['guard', '--seed', '7'])).toMatchObject({
    map: undefined,
    names: ['guard'],
    options: { seed: 7 },
  });
  expect(readArguments(['town.tmx'])).toMatchObject({ map: 'town.tmx', names: ['shooter'] });
  expect(readArguments(['all']).names).toEqual(Object.keys(CAST));
});

test('a side-view enemy is always played from the side, and an ordinary one when asked', async () => {
  for (const args of [['hopper'], ['rusher', '--side']]) {
    const { names, options } = readArguments([...args, '--games', '1', '--seed', '2']);
    expect((await simulate(names[0]!, options, () => {})).lines.join('\n')).toContain('jumps');
  }
  expect(readArguments(['all', '--climbs']).names).toEqual(Object.keys(SIDE_CAST));
});

test.each([
  [['boss', '--side'], '"boss" cannot be played from the side'],
  [['town.tmx', 'ninja'], 'unknown enemy "ninja"'],
  [['--seed', 'x'], '--seed must be a number, got "x"'],
  [['--seconds'], '--seconds must be a number, got nothing'],
  [['--games', '--seed', '3'], '--games needs a value'],
  [['--sed=1'], 'unknown option --sed'],
  [['town.tmx', 'guard', '7'], 'unexpected argument "7"'],
])('the arguments %j are refused', (args, message) => {
  expect(() => readArguments(args)).toThrow(message);
});
