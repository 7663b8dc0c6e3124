import { lineOfFire, Wait } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { idle, open } from '../../atoms/maps.js';

test.each([
  ['a comrade on the line', 10.5, 12.5, 'enemies', 'friend'],
  ['a comrade within the spread', 11.5, 13.1, 'enemies', 'friend'],
  ['a comrade to one side', 10.5, 13.5, 'enemies', 'clear'],
  ['a comrade behind the target', 13.5, 12.5, 'enemies', 'clear'],
  ['a comrade behind the gun', 7.7, 12.5, 'enemies', 'clear'],
  ['a foe on the line', 10.5, 12.5, 'rebels', 'clear'],
])('with %s', async (_, x, y, team, expected) => {
  const t = testTask(new Wait(9), open);
  t.world.spawn({ x, y }, { ...idle, team });
  await t.advance(0.1);
  expect(lineOfFire(t.agent, t.player)).toBe(expected);
});

test('a wall that the spread would reach is a corner, but not for a weapon that shoots true', () => {
  const lines = (spread) => {
    const t = testTask(new Wait(9), { ...open, traits: { weapon: { spread } } });
    t.grid.set(13, 11, true);
    return [11.5, 11.95, 12.5].map((y) => lineOfFire(t.agent, { x: 14.5, y: y + 0.05 }));
  };
  expect(lines(0.05)).toEqual(['wall', 'corner', 'clear']);
  expect(lines(0)).toEqual(['wall', 'clear', 'clear']);
});
