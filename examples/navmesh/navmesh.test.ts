import { distance, FindPath, World } from 'baddies';
import type { EnemyType } from 'baddies';
import * as presets from 'baddies/presets';
import { expect, test, vi } from 'vitest';
import { navmeshTerrain } from './navmesh-terrain.js';

const polygon = (...xys: number[]) => xys.flatMap((x, i) => (i % 2 ? [] : [{ x, y: xys[i + 1]! }]));

// Two rooms side by side, and a bent passage with slanting walls that joins them at the south.
const terrain = navmeshTerrain([
  polygon(0, 0, 6, 0, 6, 8, 0, 8),
  polygon(7, 0, 15, 0, 15, 8, 7, 8),
  polygon(1, 7, 4, 7, 8, 12, 5, 12),
  polygon(9, 7, 12, 7, 8, 12, 5, 12),
]);
const [west, east] = [
  { x: 3, y: 2 },
  { x: 11, y: 2 },
];

// These two are parts of presets, and not presets themselves.
const PRESETS = Object.entries(presets).filter(([name]) => !['fight', 'goodSense', 'looped'].includes(name)) as [
  string,
  () => EnemyType,
][];

function stage() {
  const problems: unknown[] = [];
  const world = new World({ terrain, onError: (error) => problems.push(error) });
  const playUntil = async (isDone: () => boolean, seconds: number) => {
    for (let tick = 0; tick < seconds * 30 && !isDone(); tick++) {
      await world.tick(1 / 30);
      expect(
        world.agents.filter((agent) => !terrain.canWalk(agent, agent, agent.radius)).map(({ x, y }) => [x, y]),
      ).toEqual([]);
    }
    expect([isDone(), ...problems]).toEqual([true]);
  };
  return { world, playUntil };
}

test.each(PRESETS)('a %s that is told of a player in the next room goes there and attacks', async (name, preset) => {
  const { world, playUntil } = stage();
  const type = preset();
  const player = world.addPlayer({ ...east });
  // One that never moves has to be put in the player's room.
  const agent = world.spawn(name === 'turret' ? { x: 11, y: 6 } : { ...west }, type, { facing: -Math.PI / 2 });
  let attacks = 0;
  world.events.subscribe(({ type }) => (attacks += +(type === 'shot' || type === 'strike')));
  await world.tick(1 / 30);
  agent.tell(player, player);
  await playUntil(() => attacks > 0, 40);
  expect(terrain.raycast(agent, player, 'shots')).toBe(1);
});

test('a swarm of 40 comes round by a few searches that it shares', async () => {
  const { world, playUntil } = stage();
  world.addPlayer({ ...east });
  for (let i = 0; i < 40; i++) world.spawn({ x: 1 + (i % 5), y: 1 + 0.7 * Math.floor(i / 5) }, presets.swarmer());
  const searches = vi.spyOn(terrain, 'findPath');
  await playUntil(() => world.agents.every((agent) => distance(agent, east) < 4 && agent.x > 7), 20);
  expect(searches.mock.calls.length).toBeLessThan(8);
  searches.mockRestore();
});

test('the default budget serves dozens of paths in a tick', async () => {
  const { world } = stage();
  for (let i = 0; i < 200; i++) world.spawn({ ...west }, { brain: () => new FindPath(east) });
  const searches = vi.spyOn(terrain, 'findPath');
  await world.tick(1 / 60);
  expect(searches.mock.calls.length).toBeGreaterThan(24);
  expect(searches.mock.calls.length).toBeLessThan(100);
  searches.mockRestore();
});
