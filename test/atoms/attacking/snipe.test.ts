import { Snipe } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';

test('it reloads if it must, winds up, fires once and recovers', async () => {
  const t = testTask(new Snipe({ windupTime: 0.5, recoverTime: 1 }), {
    map: ['E....P'],
    traits: { weapon: { reloadTime: 2 } },
  });
  t.agent.ammo = 0;
  expect(await t.until(() => t.status === 'completed')).toBeCloseTo(3.5, 1);
  expect([t.result, t.eventsOf('shot').length, t.agent.alert]).toEqual([true, 1, 'combat']);
  expect(t.eventsOf('poseChanged').map(({ pose }) => pose)).toEqual(['reload', 'windup', 'recover', undefined]);
});

test.each([
  ['once it has waited too long', false, 2],
  ['at once when it is hit', true, 0],
])('with no shot, it gives its spot up %s', async (_, isHit, seconds) => {
  const t = testTask(new Snipe({ persistence: 2 }), { map: ['E.#..P'] });
  if (isHit) t.agent.hit(t.player);
  expect(await t.until(() => t.status === 'completed')).toBeCloseTo(seconds, 1);
  expect(t.result).toBe(false);
});
