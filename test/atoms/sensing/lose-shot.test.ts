import { LoseShot } from 'baddies';
import { testEnemy, testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { idle, open } from '../maps.js';

test('it puts up with allies who only cross its line, but not with one who stays there', async () => {
  const t = testTask(new LoseShot(), open);
  for (let crossing = 0; crossing < 3; crossing++) {
    const ally = t.world.spawn({ x: 10.5, y: 12.5 }, idle);
    await t.advance(0.2);
    t.world.remove(ally);
    await t.advance(0.2);
  }
  expect(t.status).toBe('running');
  t.world.spawn({ x: 10.5, y: 12.5 }, idle);
  await t.advance(0.5);
  expect(t.result).toBe('place');
});

test.each([
  ['ends when one of its squad is nearly in line behind it', ['........', 'F.......', '..E....P'], 'place'],
  ['goes on when one of its squad is well to the side', ['F.......', '........', '..E....P'], undefined],
])('it %s', async (_, map, result) => {
  const t = testEnemy({ E: { brain: () => new LoseShot() }, F: idle }, { map, cellSize: 1, squad: 'red' });
  await t.advance(1);
  expect(t.agents.find(({ id }) => id === 'E0').run.result).toBe(result);
});

test.each([
  ['ends when an ally is near', 'N', 'place'],
  ['goes on when its ally is far off', 'F', undefined],
])('in a doorway, it %s', async (_, letter, result) => {
  // prettier-ignore
  const map = [
    'F.....N...#.....',
    '..........#.....',
    '..........E....P',
    '..........#.....',
  ];
  const t = testTask(new LoseShot(), { map, cellSize: 1 });
  t.world.spawn(t.at(letter), idle);
  await t.advance(1);
  expect(t.result).toBe(result);
});
