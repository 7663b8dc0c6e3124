// The testing kit and the playtest.
import { Do, Repeat, Sequence, Wait, WalkAround, type Agent, type EnemyType } from 'baddies';
import { shooter } from 'baddies/presets';
import { drawGame, playtest, recordSaves, testEnemy, testSaves, testTask } from 'baddies/testing';
import type { Game, PlaytestOptions, SavedGame } from 'baddies/testing';
import { grows, trial, type Case, type Cases } from './case.js';
import { CELLS_EACH, IDLE, placesOn, SEED, sideOf, streets, times } from './town.js';

/** It sends two events in each frame. */
const NOISY: EnemyType = {
  brain: () => {
    const shout = (me: Agent): void => [me.emit('arrived', {}), me.emit('hidden', {})][0];
    return new Repeat(() => new Sequence([new Do(shout), new Wait(1 / 60)]));
  },
};

/** A square map with an `E` on every fourth cell. */
function crowded(agents: number): string[] {
  const side = sideOf(agents);
  return times(2 * side, (row) => (row % 2 ? '..' : 'E.').repeat(side));
}

function gameOf(agents: number): SavedGame {
  return {
    world: () => ({ terrain: streets(agents * CELLS_EACH) }),
    start: (world) => placesOn(streets(agents * CELLS_EACH), agents).forEach((place) => world.spawn(place, shooter())),
  };
}

function testingSaves(
  [size, unit]: [number, string],
  sizes: (size: number) => [agents: number, seconds: number],
): Case {
  return grows(size, unit, (n) => {
    const [agents, seconds] = sizes(n);
    const game = gameOf(agents);
    const work = async (): Promise<string[]> =>
      testSaves(game, await recordSaves(game, { seconds, every: 0.25 }), { seconds: 0.1 });
    return trial(work, (problems) => problems.length === 0);
  });
}

function playtesting([size, unit]: [number, string], options: (size: number) => PlaytestOptions): Case {
  return grows(size, unit, (n) => {
    const played: Game[] = [];
    const settings = { seed: SEED, games: 2, seconds: 2, ...options(n), onGame: (game: Game) => played.push(game) };
    const work = (): Promise<string> => playtest(shooter(), settings).then(() => drawGame(played[0]!));
    return trial(work, (picture) => played.length >= settings.games && picture.length > 0);
  });
}

export const TESTING: Cases = {
  testEnemy: grows(200, 'agents', (n) =>
    trial(
      () => testEnemy(IDLE, { map: crowded(n) }),
      ({ agents }) => agents.length > 0.9 * n,
    ),
  ),
  'testTask and advance': grows(10, 'seconds', (n) => {
    const t = testTask(new WalkAround(), { map: ['....', '.E..', '....'] });
    return trial(
      () => t.advance(n),
      () => t.world.time > n - 1,
    );
  }),
  'until, with eventsOf': grows(600, 'frames', (n) => {
    const t = testEnemy(NOISY);
    return trial(
      () => t.until(() => t.eventsOf('arrived').length >= n, n),
      (seconds) => seconds > n / 61,
    );
  }),
  'until, with at': grows(2500, 'cells', (n) => {
    const map = ['EX', ...times(sideOf(n), () => '')].map((row) => row.padEnd(sideOf(n), '.'));
    const t = testEnemy(IDLE, { map, legend: { X: false } });
    return trial(
      () => t.until(() => t.world.time > sideOf(n) / 100 && t.at('X') && t.world.time > sideOf(n) / 50),
      (seconds) => seconds > 0.5,
    );
  }),
  'recordSaves and testSaves': testingSaves([3, 'agents'], (n) => [n, 0.5]),
  'recordSaves and testSaves, for longer': testingSaves([1, 'seconds'], (n) => [3, n]),
  playtest: playtesting([1, 'games'], (games) => ({ games, seconds: 1 })),
  'playtest, for longer': playtesting([1, 'seconds'], (seconds) => ({ seconds })),
  'playtest, of more enemies': playtesting([2, 'enemies'], (count) => ({ count, level: streets(1600), seconds: 1 })),
  'playtest, on a larger level': playtesting([1000, 'cells'], (cells) => ({ level: streets(cells), seconds: 1 })),
};
