import { expect, onTestFinished, test, vi } from 'vitest';
import { Do, Interrupt, Parallel, Repeat, Sequence, Until, Wait } from 'baddies';
import { TaskNode } from '../../src/core/node.js';
import { Stage } from './stage.js';

const WIDTH = 500;
const scattered = (i) => (1 + ((i * 197) % WIDTH)) / WIDTH;
const once = () => {
  let asked = 0;
  return new Until(() => asked++ > 0);
};

test.each([
  ['waits that end together', () => new Wait(1)],
  ['waits that end apart', (i) => new Wait(scattered(i))],
  ['loops', (i) => new Repeat(() => new Wait(0.3 + scattered(i)))],
  ['tasks that end in update', once],
  ['interruptions', () => new Interrupt(new Until(() => false), [{ when: once, run: () => new Wait(1) }])],
])('a wide Parallel of %s is walked a few times in a tick, not once for each', async (_, make) => {
  const moves = vi.spyOn(TaskNode.prototype, 'following');
  onTestFinished(() => moves.mockRestore());
  const t = new Stage();
  t.run(new Parallel(Array.from({ length: WIDTH }, (_, i) => make(i))));
  await t.tick(1, 2);
  expect(moves.mock.calls.length).toBeGreaterThan(0);
  expect(moves.mock.calls.length).toBeLessThan(20 * WIDTH);
  expect([t.errors, t.warnings]).toEqual([[], []]);
});

test('many waits in one tick end in order of time, and then of the tree', async () => {
  const t = new Stage();
  const ends = [];
  const seconds = (i) => Math.ceil(scattered(i) * 20) / 20;
  const all = [...Array(WIDTH).keys()];
  await t.play(new Parallel(all.map((i) => new Sequence([new Wait(seconds(i)), new Do(() => ends.push(i))]))));
  expect(ends).toEqual(all.toSorted((a, b) => seconds(a) - seconds(b)));
});
