import { Chase, distance } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { open, speed, walled } from '../maps.js';

test('it follows a moving contact, and waits beside it', async () => {
  const t = testTask(new Chase({ within: 2 }), open);
  await t.advance(1);
  expect(distance(t.agent, t.player)).toBeCloseTo(1.8, 0);
  t.player.x += 6;
  await t.advance(2);
  expect(distance(t.agent, t.player)).toBeCloseTo(1.8, 0);
  expect([speed(t.agent), t.status]).toEqual([0, 'running']);
});

test('it stands with no contact, and goes as near as it can to one that is walled in', async () => {
  const t = testTask(new Chase(), walled);
  await t.advance(1);
  expect(t.agent.x).toBe(1.5);
  t.agent.tell({ x: 9.5, y: 1.5 });
  await t.advance(4);
  expect(distance(t.agent, { x: 7.5, y: 1.5 })).toBeLessThan(0.8);
});

test('it refuses bad input, and names it', () => {
  expect(() => new Chase({ speed: 'fast' as never })).toThrow(
    'Chase: speed must be "walk", "run" or a speed, got "fast"',
  );
  expect(() => new Chase({ within: NaN })).toThrow('Chase: within must be 0 or more');
  expect(() => new Chase({ sped: 1 } as never)).toThrow('Chase: unknown option "sped"');
});
