import { inflateSync } from 'node:zlib';
import { loadLevel } from 'baddies/levels';
import { expect, test } from 'vitest';
import { readArguments } from './arguments.js';
import { CASTS } from './cast.js';
import type { PresetName } from './cast.js';
import { drawGame } from './draw.js';
import { motionOf } from './motion.js';
import { play } from './play.js';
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

test.each(Object.keys(CASTS) as PresetName[])('%s neither shakes, flickers nor scrapes the walls', async (preset) => {
  const motion = motionOf(await play(level, { preset, player: 'raid', count: 3, seed: 2, seconds: 40 }));
  expect(motion.touchingWalls).toBeLessThan(0.12);
  expect(motion.reversals).toBeLessThan(20);
  expect(motion.twitches).toBeLessThan(15);
  expect(motion.flickers).toBeLessThan(4);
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
