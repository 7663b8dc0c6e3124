import { Strike } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { open } from '../maps.js';

test('it strikes a target in range, and only then', async () => {
  for (const [range, strikes] of [
    [4, true],
    [3.9, false],
  ] as const) {
    const t = testTask(new Strike(range), open);
    await t.advance(0.1);
    expect(t.result).toBe(strikes);
    expect(t.events.flatMap((event) => (event.type === 'strike' ? event.damage : []))).toEqual(strikes ? [10] : []);
  }
});

test('it refuses bad input, and names it', () => {
  expect(() => new Strike(-1)).toThrow('Strike: range must be 0 or more');
});
