import { expect, test } from 'vitest';
import { SCENES } from '../../scenes/index.js';
import { RETIRED } from '../../scenes/retired/index.js';
import { squad } from '../../scenes/squad.js';
import { stealth } from '../../scenes/stealth.js';
import { fighter } from '../../scenes/test/fighter.js';
import { play, start } from '../../scenes/test/play.js';
import { retune } from '../retune.js';
import { Rewind } from '../rewind.js';

const SMALL = [...SCENES, ...RETIRED].filter(({ layout }) => layout.recruits.length < 100);

test.each(SMALL)('in $id, sliders moved at the start give the game that begins with them there (%#)', async (scene) => {
  const tuning = Object.fromEntries(Object.entries(scene.sliders).map(([knob, { range }]) => [knob, range[1]]));
  const [moved, begun, plain] = [start(scene).game, start(scene, tuning).game, start(scene).game];
  await retune(moved, tuning);
  for (const game of [moved, begun, plain]) await play(game, fighter, 9);
  expect(moved.world.checksum()).toBe(begun.world.checksum());
  expect(moved.world.checksum()).not.toBe(plain.world.checksum());
});

test('a squad whose tokens are taken away in a fight stops firing', async () => {
  const { game, events } = start(squad);
  const shots = () => events.filter(({ type }) => type === 'shot').length;
  Object.assign(game.state.hero, { cloaked: false, health: 1e6 });
  await play(game, () => ({}), 5);
  await retune(game, { ...game.tuning, tokens: 0 });
  await play(game, () => ({}), 3);
  const before = shots();
  await play(game, () => ({}), 5);
  expect(before).toBeGreaterThan(0);
  expect(shots()).toBe(before);
});

test('a rewind goes back past the move of a slider, and keeps the new figure', async () => {
  const { game } = start(stealth);
  const rewind = new Rewind(game);
  const places = () => game.enemies.map(({ id, x, y }) => [id, x, y]);
  await play(game, () => ({}), 1);
  rewind.note();
  const [time, then] = [game.world.time, places()];
  await play(game, () => ({}), 2);
  await retune(game, { ...game.tuning, walkSpeed: 3 });
  await rewind.goTo(time);
  expect([game.world.time, places()]).toEqual([time, then]);
  expect(game.enemies.map(({ stats }) => stats.walkSpeed)).toEqual(then.map(() => 3 * game.cell));
});
