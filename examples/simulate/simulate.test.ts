import { loadLevel } from 'baddies/levels';
import { expect, test } from 'vitest';
import { readArguments } from './arguments.js';
import { CAST } from './cast.js';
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

test.each([
  [['town.tmx', 'ninja'], 'unknown enemy "ninja"'],
  [['--seed', 'x'], '--seed must be a number, got "x"'],
  [['--seconds'], '--seconds must be a number, got nothing'],
  [['--sed=1'], 'unknown option --sed'],
  [['town.tmx', 'guard', '7'], 'unexpected argument "7"'],
])('the arguments %j are refused', (args, message) => {
  expect(() => readArguments(args)).toThrow(message);
});
