import { LosePlayer } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { open } from '../maps.js';

test('it ends only after that long out of sight without a break', async () => {
  const t = testTask(new LosePlayer(1), open);
  for (const [x, seconds] of [
    [12, 2],
    [2, 0.9],
    [12, 0.1],
    [2, 0.9],
  ] as const) {
    t.player.x = x;
    await t.advance(seconds);
  }
  expect(t.status).toBe('running');
  await t.advance(0.15);
  expect(t.status).toBe('completed');
});

test('with no time and no target it ends at once', async () => {
  const t = testTask(new LosePlayer());
  await t.advance(0);
  expect(t.status).toBe('completed');
});

test('it refuses bad input, and names it', () => {
  expect(() => new LosePlayer(-1)).toThrow('LosePlayer: seconds must be 0 or more, got -1');
});
