import { AimAtPlayer, angleTo, distance, Orbit, Parallel, turnBetween } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { open, speed } from '../maps.js';

test('it circles its contact at the distance and angular speed given', async () => {
  const t = testTask(new Parallel([new Orbit({ distance: 3, angularSpeed: 1 }), new AimAtPlayer()]), open);
  await t.advance(2);
  const before = angleTo(t.player, t.agent);
  await t.advance(2);
  expect(Math.abs(turnBetween(before, angleTo(t.player, t.agent)))).toBeCloseTo(2, 1);
  expect(distance(t.agent, t.player)).toBeCloseTo(3, 1);
});

test('with no contact it stands', async () => {
  const t = testTask(new Orbit());
  await t.advance(1);
  expect(speed(t.agent)).toBe(0);
});

test('it refuses bad input, and names it', () => {
  expect(() => new Orbit({ distance: -1 })).toThrow('Orbit: distance must be 0 or more');
  expect(() => new Orbit({ angularSpeed: Infinity })).toThrow('Orbit: angularSpeed must be a finite number');
  expect(() => new Orbit({ sped: 1 } as never)).toThrow('Orbit: unknown option "sped"');
});
