import { distance, KeepInRange } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { open, speed } from '../maps.js';

test('it closes to its range, holds there, and follows when the target leaves it', async () => {
  const t = testTask(new KeepInRange(), { ...open, traits: { weapon: { range: 5 } } });
  for (const step of [4, 4]) {
    t.player.x += step;
    await t.advance(2);
    expect(speed(t.agent)).toBe(0);
    expect(distance(t.agent, t.player)).toBeLessThan(4.5);
    expect(distance(t.agent, t.player)).toBeGreaterThan(3);
  }
});

test('it strafes once in range', async () => {
  const t = testTask(new KeepInRange({ strafe: 'walk' }), open);
  await t.advance(0.3);
  expect(Math.abs(t.agent.velocity.y)).toBeCloseTo(2, 1);
});

test('it refuses bad input, and names it', () => {
  expect(() => new KeepInRange({ strafe: -1 })).toThrow('KeepInRange: strafe must be 0 or more');
  expect(() => new KeepInRange({ sped: 1 } as never)).toThrow('KeepInRange: unknown option "sped"');
});
