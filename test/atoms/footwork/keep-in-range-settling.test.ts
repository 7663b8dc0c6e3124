import { distance, KeepInRange, lineOfFire } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { watchful } from '../choices.js';
import { idle, speed } from '../maps.js';

test('it stops far enough inside its range that a step back by the target does not set it off again', async () => {
  const traits = { ...watchful, weapon: { range: 10 } };
  const t = testTask(new KeepInRange({ speed: 1 }), { map: ['E..........P..'], cellSize: 1, traits });
  await t.advance(3);
  const { x } = t.agent;
  t.player.x += 0.8;
  await t.advance(1);
  expect(x).toBeGreaterThan(1.5);
  expect(t.agent.x).toBe(x);
});

test('coming round a corner, it runs on past the place where it first has a shot', async () => {
  // prettier-ignore
  const map = [
    'E.......',
    '#####...',
    '#####...',
    '#####...',
    '#####P..',
  ];
  const t = testTask(new KeepInRange(), { map, cellSize: 1, traits: watchful });
  t.agent.tell(t.player);
  await t.until(() => t.agent.seesPlayer);
  const edge = { ...t.agent.body };
  await t.until(() => speed(t.agent) === 0);
  expect(distance(t.agent, edge)).toBeGreaterThan(0.5);
});

test('behind an ally with nowhere better to go, it makes do for a second, and then takes a spot that has opened', async () => {
  // prettier-ignore
  const map = [
    '#######',
    '#######',
    'E_F..P.',
  ];
  const t = testTask(new KeepInRange(), { map, cellSize: 1, legend: { _: { blocksWalking: true } }, traits: watchful });
  t.world.spawn(t.at('F'), idle);
  await t.advance(0.5);
  for (const row of [0, 1]) for (let column = 0; column < 7; column++) t.grid.set(column, row, false);
  expect(await t.until(() => speed(t.agent) > 0, 3)).toBeGreaterThan(0.7);
  await t.until(() => lineOfFire(t.agent, t.player) === 'clear', 2);
});
