import { angleTo, distance, pointAt, Pose, Surround, turnBetween } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { watchful } from '../choices.js';
import { open } from '../maps.js';

const SEEDS = [1, 2, 3];
const surround = () => new Surround(new Pose('attack', 60));

/** The agent circles and waits its turn, while an ally on the far side of the player makes a long attack. */
async function queueing(seed) {
  const t = testTask(surround(), { ...open, seed, traits: watchful });
  Object.assign(t.agent.body, { x: t.player.x - 7 });
  const ally = t.world.spawn({ x: t.player.x + 3, y: t.player.y }, { ...watchful, brain: surround });
  await t.advance(2);
  expect([ally.pose, t.agent.pose, t.status]).toEqual(['attack', undefined, 'running']);
  return t;
}

test.each(SEEDS)('next to its target, it backs off for a run-up before it attacks, with seed %i', async (seed) => {
  const t = testTask(surround(), { map: ['.....EP'], cellSize: 1, seed });
  await t.until(() => t.agent.pose === 'attack');
  expect(distance(t.agent, t.player)).toBeGreaterThan(2.3);
});

test('with its back to a wall, it soon attacks without a run-up', async () => {
  const t = testTask(surround(), { map: ['#EP'], cellSize: 1 });
  expect(await t.until(() => t.agent.pose === 'attack', 3)).toBeLessThan(1.6);
});

test.each([
  ['keeps circling a target that steps away', 4.8, true],
  ['runs straight after a target that is well outside its ring', 9, false],
])('waiting its turn, it %s', async (_, gap, circles) => {
  for (const seed of SEEDS) {
    const t = await queueing(seed);
    Object.assign(t.player, pointAt(t.agent, angleTo(t.agent, t.player), gap));
    await t.advance(0.25);
    const heading = angleTo({ x: 0, y: 0 }, t.agent.velocity);
    expect(Math.abs(turnBetween(heading, angleTo(t.agent, t.player))) > 0.15).toBe(circles);
  }
});

test.each(SEEDS)('it waits a second for a lost way in, and then ends with no attack, with seed %i', async (seed) => {
  const t = await queueing(seed);
  t.player.x += 100;
  const seconds = await t.until(() => t.status === 'completed', 3);
  expect(seconds).toBeGreaterThan(0.7);
  expect([t.result, t.agent.pose]).toEqual([undefined, undefined]);
});
