import { inflateSync } from 'node:zlib';
import type { Agent } from 'baddies';
import { loadLevel } from 'baddies/levels';
import { expect, test } from 'vitest';
import { readArguments } from './arguments.js';
import { CASTS } from './cast.js';
import type { PresetName } from './cast.js';
import { drawGame } from './draw.js';
import { faultsOf } from './faults.js';
import { STYLES } from './intruder.js';
import type { Style } from './intruder.js';
import { motionOf } from './motion.js';
import { play } from './play.js';
import type { Frame, Game } from './play.js';
import { timeline } from './report.js';

const level = await loadLevel('examples/simulate/depot.tmx');

test('the default game shows spotting, fire, cover, reloading and pursuit, the same each time', async () => {
  const story = async () => timeline(await play(level, readArguments([]))).join('\n');
  const told = await story();
  for (const deed of ['spots the player', 'fires', 'is in cover', 'reloads', 'pursues a lead']) {
    expect(told).toMatch(new RegExp(`shooter-.* ${deed}`));
  }
  expect(await story()).toBe(told);
});

/** Each leaves about half as much again as the worst of the five games. */
const CEILINGS = {
  overlap: 0.01,
  throughAllies: 0.03,
  stalls: 1,
  jitter: 12,
  alertFlickers: 5,
  touchingWalls: 0.22,
  reversals: 25,
  twitches: 15,
  flickers: 6,
};
const EXCEPTIONS: Partial<Record<PresetName, Partial<typeof CEILINGS>>> = {
  // It is always on the move, and turns back at each wall and ally.
  orbiter: { jitter: 30, reversals: 42 },
  // A swarm may press closer, and each member faces the way that it is jostled.
  swarmer: { overlap: 0.06, twitches: 45 },
  // Those who wait their turn round a cornered player have nowhere to circle.
  rusher: { stalls: 2, jitter: 30 },
  // These lie in wait.
  sniper: { stalls: 8 },
  turret: { stalls: 12 },
};

test.each(Object.keys(CASTS) as PresetName[])(
  'a dozen of %s keep apart, keep moving, hold their fire and do not flicker, however the player plays',
  async (preset) => {
    const ceilings = { ...CEILINGS, ...EXCEPTIONS[preset] };
    let attacks = 0;
    for (const player of Object.keys(STYLES) as Style[]) {
      const game = await play(level, { preset, player, count: 12, seed: 2, seconds: 15 });
      const measured = { ...faultsOf(game), ...motionOf(game) };
      for (const name of Object.keys(ceilings) as (keyof typeof ceilings)[])
        expect.soft(measured[name], `${name} against ${player}`).toBeLessThanOrEqual(ceilings[name]);
      attacks += game.events.filter(({ event }) => event.type === 'shot' || event.type === 'strike').length;
    }
    expect(attacks).toBeGreaterThan(10);
  },
  60_000,
);

test('the faults are counted in a game that has each of them', () => {
  const frames = (at: (tick: number) => Partial<Frame>): Frame[] =>
    Array.from({ length: 600 }, (_, tick) => ({ x: 0, y: 0, facing: 0, alert: 'combat', isBusy: false, ...at(tick) }));
  const [gunman, shaker] = [{ radius: 11 }, { radius: 11 }] as Agent[];
  const shot = (angle: number) => ({ event: { type: 'shot', agent: gunman, time: 1, x: 0, y: 0, angle } });
  const game = {
    grid: level.grid,
    player: frames(() => ({ x: 200 })),
    events: [shot(0), shot(Math.PI)],
    enemies: [
      { agent: gunman, frames: frames((tick) => ({ alert: tick === 100 ? 'searching' : 'combat' })) },
      { agent: shaker, frames: frames((tick) => ({ x: 14 + (tick % 2), alert: 'calm' })) },
    ],
  };
  const { jitter, ...rest } = faultsOf(game as unknown as Game);
  expect(rest).toEqual({ overlap: 1, throughAllies: 0.5, stalls: 9, alertFlickers: 3 });
  expect(jitter).toBe(598 * 3);
});

test('the picture is a PNG with as many pixels as its header says', async () => {
  const png = drawGame(await play(level, readArguments(['guard', '--seconds', '1'])), 'Ünknown <letters>');
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.subarray(-8).toString('hex')).toBe('49454e44ae426082');
  expect(inflateSync(png.subarray(41, -16))).toHaveLength((3 * png.readUInt32BE(16) + 1) * png.readUInt32BE(20));
});

test('a lone word is a preset, and a lone file a map', () => {
  expect(readArguments(['guard', '--seed', '7'])).toMatchObject({ map: undefined, preset: 'guard', seed: 7 });
  expect(readArguments(['town.tmx'])).toMatchObject({ map: 'town.tmx', preset: 'shooter' });
});

test.each([
  [['town.tmx', 'ninja'], 'unknown preset "ninja"; use one of shooter'],
  [['--seed', 'x'], '--seed must be a whole number, got "x"'],
  [['--seconds'], '--seconds must be from 1 to 600, got nothing'],
  [['--player', 'dance'], '--player must be one of raid, camp, kite, circle, hide, got "dance"'],
  [['--count', '0'], '--count must be a whole number from 1 to 200, got "0"'],
  [['--sed=1'], 'unknown option --sed'],
  [['town.tmx', 'guard', '7'], 'unexpected argument "7"'],
])('the arguments %j are refused', (args, message) => {
  expect(() => readArguments(args)).toThrow(message);
});
