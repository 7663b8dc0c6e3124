import { FindFlank, Repeat } from 'baddies';
import { testEnemy } from 'baddies/testing';
import { expect, test } from 'vitest';

/** The near door is at A and the other at B. The digits are places of which the squad may be told. */
const MAP = [
  '.........#..........',
  '.........#....1.....',
  '...E.....#..........',
  '....E....A....2.....',
  '.........#..........',
  '.........#.........3',
  '.........#..........',
  '.........#..........',
  '.........#..........',
  '.........B..........',
  '.........#..........',
];

/** Two of a squad, who stay where they are and only ask for ways round. */
function squad() {
  const type = { brain: () => new Repeat(() => new FindFlank()) };
  return testEnemy(type, { map: MAP, cellSize: 1, hz: 30, squad: 'red' });
}

function tell(t, ...places) {
  for (const [i, agent] of t.agents.entries()) {
    agent.tell(t.at(places[i]));
    agent.setAlert('combat');
  }
}

const flanksOf = (t) => t.eventsOf('flanking');

test.each([
  ['two who are going for nearly the same place send one round', '2', 1],
  ['two who are going for places far apart send nobody round', '3', 0],
])('%s', async (_, other, count) => {
  const t = squad();
  tell(t, '1', other);
  await t.advance(3);
  expect(flanksOf(t)).toHaveLength(count);
});

test('a squad that has sent one round waits some seconds before it does so for a target that has moved', async () => {
  const t = squad();
  tell(t, '1', '1');
  await t.until(() => flanksOf(t).length === 1);
  tell(t, '3', '3');
  const seconds = await t.until(() => flanksOf(t).length === 2);
  expect(seconds).toBeGreaterThan(7);
  expect(seconds).toBeLessThan(10);
});

test('a squad that found no other way in looks again in the end, and finds one that has opened', async () => {
  const t = squad();
  t.grid.set(9, 9, true);
  tell(t, '2', '2');
  await t.advance(3);
  expect(flanksOf(t)).toEqual([]);
  t.grid.set(9, 9, false);
  await t.until(() => flanksOf(t).length > 0, 15);
  expect(flanksOf(t)[0].via.y).toBeCloseTo(t.at('B').y, 0);
});
