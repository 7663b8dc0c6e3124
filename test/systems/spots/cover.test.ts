import { distance, TakeCover } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { measureWay, mirrors, watchful } from '../../atoms/choices.js';

async function takeCover(map) {
  const t = testTask(new TakeCover(), { map, cellSize: 1, hz: 30, traits: watchful });
  t.agent.tell(t.player);
  const way = await measureWay(t, () => t.result);
  expect(t.result.arrived).toBe(true);
  return { t, ...way };
}

test.each(
  // prettier-ignore
  mirrors([
    '......E.......',
    '..............',
    '..............',
    '###...........',
    '...P........#.',
    '..............',
    '..............',
  ]),
)('an agent runs further for cover rather than hide close to the threat, %s', async (_, map) => {
  expect((await takeCover(map)).nearest).toBeGreaterThan(4);
});

test.each(
  mirrors([
    '...............E..',
    '..................',
    '..................',
    '..................',
    '###########.......',
    '..........P.......',
    '..................',
  ]),
)('an agent stops once a long wall hides it, and does not run on to the middle, %s', async (_, map) => {
  expect((await takeCover(map)).length).toBeLessThan(5);
});

test.each(
  // prettier-ignore
  mirrors([
    '..............',
    '.......E......',
    '..............',
    '......#####A..',
    '.............#',
    'P.............',
    '..............',
  ]),
)('an agent that is nearly at its cover does not stop short of it, %s', async (_, map) => {
  const { t } = await takeCover(map);
  expect(distance(t.agent, t.at('A'))).toBeLessThan(0.6);
});
