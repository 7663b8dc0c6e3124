import { spotAt, Strafe } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { idle, open, trace } from '../maps.js';

const SEEDS = [1, 2, 3];

test.each(SEEDS)(
  'between two walls it stands for a moment at each, and does not bounce, with seed %i',
  async (seed) => {
    const t = testTask(new Strafe(), { map: ['.......', 'E.....P', '.......'], cellSize: 1, seed });
    const states = await trace(t, 6);
    const standing = states.filter(({ speed }) => speed === 0).length / states.length;
    expect(standing).toBeGreaterThan(0.15);
    expect(standing).toBeLessThan(0.6);
  },
);

test.each(SEEDS)("it keeps well clear of an ally's line of fire, with seed %i", async (seed) => {
  const t = testTask(new Strafe(), { ...open, seed });
  t.world.spawn({ x: t.agent.x - 2, y: t.agent.y + 2.8 }, idle);
  let least = Infinity;
  await t.advance(10, () => (least = Math.min(least, spotAt(t.agent).elbowRoom(t.player))));
  expect(least).toBeGreaterThan(1.4);
});
