import { distance, HoldPost } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { walled } from '../maps.js';

test('it takes up its post and facing, and walks back when it is moved', async () => {
  const post = { x: 2.5, y: 2.5 };
  const t = testTask(new HoldPost(post, { facing: 2 }), walled);
  for (const x of [1.5, 6.5]) {
    t.agent.body.x = x;
    await t.advance(6);
    expect(distance(t.agent, post)).toBeLessThan(0.11);
    expect(t.agent.facing).toBeCloseTo(2, 1);
  }
});

test('it refuses bad input, and names it', () => {
  expect(() => new HoldPost({ x: NaN, y: 0 })).toThrow('HoldPost: post.x must be');
  expect(() => new HoldPost({ x: 0, y: 0 }, { facing: NaN })).toThrow('HoldPost: facing must be a finite number');
  expect(() => new HoldPost({ x: 0, y: 0 }, { sped: 1 } as never)).toThrow('HoldPost: unknown option "sped"');
});
