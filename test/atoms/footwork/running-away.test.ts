import { distance, Flee, spotAt } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { measureWay, mirrors, watchful } from '../choices.js';

async function flee(map) {
  const t = testTask(new Flee(), { map, cellSize: 1, hz: 30, traits: watchful });
  t.agent.tell(t.player);
  return { t, ...(await measureWay(t, () => t.world.time >= 2)) };
}

test.each(
  mirrors([
    '................',
    '................',
    '................',
    'E...P...........',
    '................',
    '................',
    '................',
    '................',
    '................',
  ]),
)('with its back to a wall, it runs wide of the threat and not straight by it, %s', async (_, map) => {
  const { length, nearest } = await flee(map);
  expect(length).toBeGreaterThan(5);
  expect(nearest).toBeGreaterThan(3);
});

test.each(
  mirrors([
    '............E...P...',
    '#########..########.',
    '.................#..',
    '.................#..',
    '.................#..',
    '.................#..',
    '.................#..',
    '.................#..',
    '.................#..',
    '....................',
    '....................',
  ]),
)('it turns off into a hall rather than run on down a blind alley, %s', async (_, map) => {
  const { t } = await flee(map);
  expect(spotAt(t.agent).openness).toBeGreaterThan(0.4);
});

test.each(
  mirrors([
    '..................',
    '..................',
    '.........#########',
    '..................',
    '..................',
    '..................',
    '................#.',
    '..................',
    '....P.....E.......',
  ]),
)('it runs straight off rather than the long way round a wall to a spot a little further, %s', async (_, map) => {
  const { t } = await flee(map);
  expect(distance(t.agent, t.player)).toBeGreaterThan(11);
});

test.each(
  // prettier-ignore
  mirrors([
    '.......',
    '.......',
    '.......',
    '......P',
    '.......',
    'E......',
  ]),
)('it stays in its corner when another is hardly further from the threat, %s', async (_, map) => {
  expect((await flee(map)).length).toBe(0);
});
