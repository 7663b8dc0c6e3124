import { distance, FindPath, RunToAlly } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { field, idle } from '../maps.js';

test('it runs to the nearest ally that it can reach, even as that one moves', async () => {
  const t = testTask(new RunToAlly(), { map: ['.#E........', '##.........'], cellSize: 1 });
  t.world.spawn({ x: 0.5, y: 0.5 }, idle);
  const ally = t.world.spawn({ x: 6.5, y: 0.5 }, { brain: () => new FindPath({ x: 10.5, y: 1.5 }) });
  await t.advance(3);
  expect(t.result?.arrived).toBe(true);
  expect(distance(t.agent, ally)).toBeLessThan(2);
});

test('it says so when its only ally is removed', async () => {
  const t = testTask(new RunToAlly(), field);
  const ally = t.world.spawn({ x: 20, y: 12 }, idle);
  await t.advance(0.5);
  t.world.remove(ally);
  await t.advance(0.1);
  expect(t.result?.reason).toBe('unreachable');
});

test('it refuses bad input, and names it', () => {
  expect(() => new RunToAlly({ range: -1 })).toThrow('RunToAlly: range must be 0 or more');
  expect(() => new RunToAlly({ speed: 'fast' as never })).toThrow(
    'RunToAlly: speed must be "walk", "run" or a speed, got "fast"',
  );
  expect(() => new RunToAlly({ sped: 1 } as never)).toThrow('RunToAlly: unknown option "sped"');
});
