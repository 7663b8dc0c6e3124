import { cells, Hunt } from 'baddies';
import { expect, test } from 'vitest';
import { stage } from '../world/stage.js';
import { drawn } from './drawn.js';

test('a meter is a bar that is as full as the agent is sure', async () => {
  const { world, spawn, play } = stage();
  world.addPlayer({ x: 319.9, y: 0 });
  spawn({ x: 0, y: 0 }, { sight: { range: cells(10), noticeTime: 2 } });
  expect(drawn(world, 'meters').lineTo).toEqual([]);
  await play(0.5);
  const [left, right, , level] = drawn(world, 'meters').lineTo.map(([x]) => x);
  expect((level - left) / (right - left)).toBeCloseTo(0.25, 2);
});

test('a clue is drawn where it is, with its kind', () => {
  const { world } = stage();
  world.addClue({ x: 50, y: 60 }, { kind: 'body' });
  expect(drawn(world, 'clues')).toMatchObject({ rect: [[45, 55, 10, 10]], fillText: [['body', 0, -3]] });
});

test("a hunt's map shows the cells that nobody has seen, and the hunter's goal", async () => {
  const { world, at, spawn, play } = stage(['....E...']);
  spawn('E', { turnRate: 0, brain: () => new Hunt(at('E'), { speed: 0 }) });
  await play(1);
  const { rect, arc } = drawn(world, 'hunts');
  expect(rect.map(([x, , side]) => Math.round(x + side / 2))).toEqual([112, 80, 48, 16]);
  expect(arc).toHaveLength(1);
});
