import { expect, test } from 'vitest';
import { SCENES } from '../index.js';
import { stealth } from '../stealth.js';
import { fighter } from './fighter.js';
import { play, start } from './play.js';
import { thief } from './thief.js';

test.each(SCENES.filter((scene) => scene !== stealth))('$id can be won by fighting', async (scene) => {
  const { game } = start(scene);
  await play(game, fighter, 120);
  expect(game.state.outcome).toBe('won');
});

test('stealth can be won unseen, and with no guard harmed', async () => {
  const { game, events } = start(stealth);
  // It lets the patrols get under way, and then slips between them.
  await play(game, () => ({}), 4);
  await play(game, thief, 120);
  expect(game.state.outcome).toBe('won');
  expect(events.filter(({ type }) => type === 'spotted' || type === 'died')).toEqual([]);
});

test.each(SCENES.filter(({ id }) => id !== 'swarm'))('$id is lost by a player who stands among them', async (scene) => {
  const { game } = start(scene);
  const { x, y } = game.grid.centreOf(18, 7);
  Object.assign(game.state.hero, { x, y, cloaked: false });
  await play(game, () => ({}), 90);
  expect(game.state.outcome).toBe('lost');
});
