import { distance, Reposition, spotAt } from 'baddies';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { measureWay, mirrors, watchful } from '../choices.js';
import { idle, open } from '../maps.js';

/** An ally stands on F. If the map has an A, no spot but A or B will do. */
function reposition(map, options = {}) {
  const has = (letter) => map.join('').includes(letter);
  const filter = (spot) => !has('A') || ['A', 'B'].filter(has).some((letter) => distance(spot, t.at(letter)) < 0.1);
  const t = testTask(new Reposition({ filter, ...options }), { map, cellSize: 1, hz: 30, traits: watchful });
  if (has('F')) t.world.spawn(t.at('F'), idle);
  t.agent.tell(t.player);
  return t;
}

const finish = (t) => measureWay(t, () => t.status === 'completed');

test("it backs off from a target at arm's length", async () => {
  const t = reposition(['.....EP']);
  await finish(t);
  expect(distance(t.agent, t.player)).toBeGreaterThan(1.7);
});

test.each([
  ['goes round a short wall', 7, true],
  ['does not go round a long wall', 12, false],
])('for a shot, it %s', async (_, length, goes) => {
  const t = reposition([`E${'.'.repeat(length)}`, `${'#'.repeat(length)}.`, `P${'.'.repeat(length)}`]);
  const way = await finish(t);
  expect([t.result, way.length > 0]).toEqual([goes, goes]);
});

test.each([
  ['goes on to its spot when the target takes a step', 1, true],
  ['gives up its spot when the target moves well away', 4, false],
])('it %s', async (_, step, arrives) => {
  const t = reposition(['E.....A....', '...........', '......P....']);
  await t.advance(0.3);
  t.player.x += step;
  await finish(t);
  expect([t.result, distance(t.agent, t.at('A')) < 0.5]).toEqual([true, arrives]);
});

test('with a clear shot from beside an ally, it moves to another angle, and no further than that needs', async () => {
  const t = reposition(open.map.with(12, '......E.....P............').with(13, '......F..................'));
  const { length } = await finish(t);
  expect(spotAt(t.agent).elbowRoom(t.player)).toBeGreaterThan(2.5);
  expect(length).toBeLessThan(4);
});

test.each([
  ['leaves a doorway when an ally is about', 'F', false],
  ['stays in a doorway when it is alone', '.', true],
])('it %s', async (_, ally, stays) => {
  // prettier-ignore
  const t = reposition([
    `...#.....${ally}`,
    '...#......',
    '...#......',
    '...#......',
    '...E.....P',
    '...#......',
    '...#......',
  ]);
  await finish(t);
  expect(spotAt(t.agent).isInDoorway).toBe(stays);
});

test.each([
  [3, 'B'],
  [7, 'A'],
])('wanting to be %i cells from the target, it picks %s of two spots that are equally near', async (wanted, letter) => {
  const t = reposition(['A.E.B..P'], { distance: wanted });
  await finish(t);
  expect(distance(t.agent, t.at(letter))).toBeLessThan(0.5);
});

test.each(
  // prettier-ignore
  mirrors([
    'A......',
    '.......',
    '.......',
    '.......',
    '.......',
    '.......',
    'E..P..B',
  ]),
)('it takes a worse spot rather than run past the target, %s', async (_, map) => {
  const t = reposition(map, { distance: 3 });
  await finish(t);
  expect(distance(t.agent, t.at('A'))).toBeLessThan(0.5);
});
