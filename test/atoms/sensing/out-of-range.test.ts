import { OutOfRange } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { open } from '../maps.js';

test('it ends when the target is too far, or is out of sight', async () => {
  for (const x of [14, 6]) {
    const t = testTask(new OutOfRange(5), open);
    await t.advance(1);
    expect(t.status).toBe('running');
    t.player.x = x;
    await t.advance(x === 14 ? 0.11 : 1 / 60);
    expect(t.status).toBe('completed');
  }
});

test('it refuses bad input, and names it', () => {
  expect(() => new OutOfRange(NaN)).toThrow('OutOfRange: range must be 0 or more');
});
