import { distance, FindPath, Race, Wait } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { field, speed, walled } from '../maps.js';

test('it goes round walls to its goal', async () => {
  const t = testTask(new FindPath({ x: 6.5, y: 1.5 }), walled);
  await t.advance(2.5);
  expect(t.result).toEqual({ arrived: true, reason: 'arrived' });
  expect(distance(t.agent, { x: 6.5, y: 1.5 })).toBeLessThan(0.1);
});

test('it does not set off for a goal that is walled in, in a wall or off the map', async () => {
  for (const x of [9.5, 8.5, -50]) {
    const t = testTask(new FindPath({ x, y: 1.5 }), walled);
    await t.advance(1);
    expect([t.result, t.agent.x]).toEqual([{ arrived: false, reason: 'unreachable' }, 1.5]);
  }
});

test('with nearest it first goes as near as it can', async () => {
  const t = testTask(new FindPath({ x: 9.5, y: 1.5 }, { nearest: true }), walled);
  await t.advance(3);
  expect(t.result?.reason).toBe('unreachable');
  expect(t.agent.x).toBeGreaterThan(7.3);
});

test('asked for more than its top speed, it goes at that and does not think itself stuck', async () => {
  const t = testTask(new FindPath({ x: 24.5, y: 12.5 }, { speed: Infinity }), field);
  await t.advance(4.2);
  expect(t.result?.reason).toBe('arrived');
});

test("it gets round corners when the host's physics moves it, with a slimmer body than it plans for", async () => {
  const t = testTask(new FindPath({ x: 6.5, y: 1.5 }), {
    ...walled,
    traits: {
      radius: 0.5,
      move: ({ body, velocity, world }, dt) => {
        for (const axis of ['x', 'y'] as const) {
          const next = { ...body, [axis]: body[axis] + 0.8 * velocity[axis] * dt };
          if (world.terrain.canWalk(next, next, 0.45)) body[axis] = next[axis];
        }
      },
    },
  });
  await t.advance(4);
  expect(t.result?.reason).toBe('arrived');
});

test('cancelled, the agent stops', async () => {
  const t = testTask(new Race([new Wait(1), new FindPath({ x: 20, y: 12.5 }, { speed: 'walk' })]), field);
  await t.advance(2);
  expect([t.agent.x, speed(t.agent)]).toEqual([expect.closeTo(10.5, 1), 0]);
});

test('it refuses bad input, and names it', () => {
  expect(() => new FindPath({ x: NaN, y: 0 })).toThrow('FindPath: goal.x must be a finite number, got NaN');
  expect(() => new FindPath({ x: 0, y: 0 }, { speed: 'fast' as never })).toThrow(
    'FindPath: speed must be "walk", "run" or a speed, got "fast"',
  );
  expect(() => new FindPath({ x: 0, y: 0 }, { nearest: 1 as never })).toThrow(
    'FindPath: nearest must be true or false',
  );
  expect(() => new FindPath({ x: 0, y: 0 }, { sped: 1 } as never)).toThrow('FindPath: unknown option "sped"');
});

test.each([
  [false, false],
  [true, true],
])('with direct %s, whether it crosses a fire that it could go round is %s', async (direct, crosses) => {
  const t = testTask(new FindPath({ x: 144, y: 48 }, { direct }), {
    map: ['.....', 'E.~..', '.....'],
    legend: { '~': { material: 'fire' } },
    traits: { movement: { costs: { fire: 30 } } },
  });
  let hasBurnt = false;
  await t.advance(3, () => (hasBurnt ||= t.grid.materialAt(t.agent) === 'fire'));
  expect([hasBurnt, t.result.arrived]).toEqual([crosses, true]);
});
