import { distance, Wait } from 'baddies';
import { sniper } from 'baddies/presets';
import { expect, test } from 'vitest';
import { measureWay, mirrors, watchful } from '../atoms/choices.js';
import { arena, reach } from './arena.js';
import { room } from './scene.js';

function sniperOn(map, options = {}, seed = 0) {
  const t = arena(sniper({ ...watchful, ...options }), map, { hz: 30, seed });
  t.agent.tell(t.player);
  return t;
}

test.each(
  mirrors([
    '#####...........',
    '................',
    '................',
    '................',
    '...............#',
    '....E..........#',
    '...............#',
    '.....#######...#',
    '....P..........#',
  ]),
)('a sniper takes a longer way behind a wall rather than cross open ground, %s', async (_, map) => {
  const t = sniperOn(map);
  const { length, exposed } = await measureWay(t, () => t.agent.pose === 'windup');
  expect(length).toBeGreaterThan(8);
  expect(exposed).toBeLessThan(3);
});

test.each(
  mirrors([
    '................',
    '................',
    '................',
    '................',
    '................',
    'F...............',
    '................',
    '................',
    '......E......P..',
  ]),
)('a sniper gives up the spot that it would take alone when an ally stands near it, %s', async (_, map) => {
  const [alone, joined] = [sniperOn(map), sniperOn(map)];
  const ally = joined.world.spawn(joined.at('F'), { brain: () => new Wait(Infinity) });
  for (const t of [alone, joined]) await reach(t, 'windup');
  expect(distance(alone.agent, ally)).toBeLessThan(3.5);
  expect(distance(joined.agent, ally)).toBeGreaterThan(4.5);
});

test.each(
  mirrors([
    '...P..........',
    '..............',
    '..............',
    '..............',
    '..............',
    '..............',
    '..............',
    '..............',
    'E.............',
  ]),
)('a sniper does not cross the room for a little more range, %s', async (_, map) => {
  const t = sniperOn(map);
  expect((await measureWay(t, () => t.agent.pose === 'windup')).length).toBeLessThan(2);
});

test('snipers that keep moving on do not just shuttle between two spots', async () => {
  const map = room(23, 23, { E: [5, 11], P: [11, 11] });
  const counts = [];
  for (let seed = 0; seed < 8; seed++) {
    const t = sniperOn(map, { shots: 1, windupTime: 0.1, recoverTime: 0.1 }, seed);
    await t.until(() => t.eventsOf('shot').length === 10, 60);
    const shots = t.eventsOf('shot');
    counts.push(shots.filter((shot, i) => shots.slice(0, i).every((earlier) => distance(shot, earlier) > 1)).length);
  }
  expect(counts.reduce((sum, count) => sum + count) / counts.length).toBeGreaterThan(3);
});
