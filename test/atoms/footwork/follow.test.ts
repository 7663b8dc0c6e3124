import { distance, Follow } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';

test('it goes round a wall to its leader, stops a little short, and goes on when the leader does', async () => {
  const leader = { x: 6.5, y: 0.5 };
  const t = testTask(new Follow(leader), { map: ['E.#...........', '..#...........', '..............'], cellSize: 1 });
  await t.advance(6);
  expect(distance(t.agent, leader)).toBeCloseTo(1.5, 1);
  leader.x = 13.5;
  await t.advance(6);
  expect([distance(t.agent, leader), t.status]).toEqual([expect.closeTo(1.5, 1), 'running']);
});

test('it keeps to its speed, and waits as near as it can to a leader out of reach', async () => {
  const t = testTask(new Follow({ x: 6.5, y: 0.5 }, { speed: 1 }), { map: ['E...#..'], cellSize: 1 });
  await t.advance(1);
  expect(t.agent.velocity.x).toBeCloseTo(1);
  await t.advance(6);
  expect(t.agent.x).toBeCloseTo(3.5, 1);
});

test('it refuses bad input, and names it', () => {
  expect(() => new Follow(undefined as never)).toThrow('Follow: leader must be an object with x and y');
  expect(() => new Follow({ x: 0, y: 0 }, { within: -1 })).toThrow('Follow: within must be 0 or more');
});
