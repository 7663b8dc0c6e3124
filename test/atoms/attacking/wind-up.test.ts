import { Interrupt, TakeAim, Until, Wait, WindUp } from 'baddies';
import { testTask } from 'baddies/testing';
import { describe, expect, test } from 'vitest';

const map = ['E....P', '......'];

describe.each([WindUp, TakeAim])('$label', (Warning) => {
  test('holds its pose for its seconds', async () => {
    const t = testTask(new Warning(1), { map });
    await t.advance(0.5);
    expect(t.agent.pose).toBe('windup');
    expect(await t.until(() => t.status === 'completed')).toBeCloseTo(0.5, 1);
  });

  test('begins again after a stun', async () => {
    const stun = { when: () => new Until((me) => me.cooldown('stun') > 0), run: () => new Wait(0.5) };
    const t = testTask(new Interrupt(new Warning(1), [stun]), { map });
    await t.advance(0.8);
    t.agent.setCooldown('stun', 0.1);
    expect(await t.until(() => t.status === 'completed')).toBeCloseTo(1.5, 1);
  });

  test('begins again for another target', async () => {
    const t = testTask(new Warning(1), { map });
    await t.advance(0.8);
    const other = t.world.addPlayer(t.grid.centreOf(3, 0));
    t.agent.hit(other);
    await t.until(() => t.agent.contact.target === other);
    expect(await t.until(() => t.status === 'completed')).toBeCloseTo(1, 1);
  });
});

test('WindUp takes another pose, and refuses what is not one', async () => {
  const t = testTask(new WindUp(1, { pose: 'stomp' }));
  await t.advance(0.1);
  expect(t.agent.pose).toBe('stomp');
  expect(() => new WindUp(-1)).toThrow('WindUp: seconds must be 0 or more, got -1');
  expect(() => new WindUp(1, { pose: 3 })).toThrow('WindUp: pose must be a string, got 3');
});
