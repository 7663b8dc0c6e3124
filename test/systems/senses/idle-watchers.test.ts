import { cells, Wait, World } from 'baddies';
import { expect, test } from 'vitest';

const SIGHT = { range: cells(5), angle: 2 * Math.PI };

/** A watcher at the origin that has looked round a few times, and a player just out of its range. */
async function outOfRange(traits = {}) {
  const world = new World({ unit: 1, saveable: true, neutrals: ['villagers'] });
  const agent = world.spawn({ x: 0, y: 0 }, { sight: SIGHT, brain: () => new Wait(Infinity), ...traits });
  const body = { x: 8, y: 0, light: 1 };
  world.addPlayer(body, { visibility: () => body.light });
  for (let i = 0; i < 3; i++) await world.tick(0.1);
  expect(agent.seesPlayer).toBe(false);
  return { world, agent, body };
}

test.each([
  ['the player comes near', ({ body }) => (body.x = 4.999)],
  ['the player is lit up', ({ body }) => (body.light = 2)],
  ['its sight grows', ({ agent }) => agent.setTraits({ sight: { ...SIGHT, range: cells(9) } })],
  ['a foe is spawned', ({ world }) => world.spawn({ x: 2, y: 0 }, { team: 'red', brain: () => new Wait(Infinity) })],
])('a watcher with nobody near sees its target in the very tick in which %s', async (_, change) => {
  const scene = await outOfRange();
  change(scene);
  await scene.world.tick(0.1);
  expect(scene.agent.seesPlayer).toBe(true);
});

test('a watcher that is rewound to when it saw a player loses one who is now far off', async () => {
  const { world, agent, body } = await outOfRange();
  body.x = 2;
  await world.tick(0.1);
  const snapshot = world.snapshot();
  body.x = 20;
  for (let i = 0; i < 3; i++) await world.tick(0.1);
  await world.rewind(snapshot);
  expect(agent.seesPlayer).toBe(true);
  body.x = 20;
  await world.tick(0.1);
  expect(agent.seesPlayer).toBe(false);
});

test('a watcher with nobody near grows cautious once it is alarmed', async () => {
  const { world, agent } = await outOfRange({ cautionTime: 10 });
  agent.setAlert('searching');
  await world.tick(0.1);
  expect(agent.caution).toBe(1);
});

test('a neutral with no player near sees an enemy that walks up', async () => {
  const { world, agent } = await outOfRange({ team: 'villagers' });
  const enemy = world.spawn({ x: -20, y: 0 }, { brain: () => new Wait(Infinity) });
  for (let i = 0; i < 3; i++) await world.tick(0.1);
  enemy.body.x = -2;
  await world.tick(0.1);
  expect(agent.seesPlayer).toBe(true);
});
