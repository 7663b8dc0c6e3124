import { spawnPoints, Wave, creep } from 'baddies/encounters';
import { spawnLevel } from 'baddies/levels';
import { rusher } from 'baddies/presets';
import { walker } from 'baddies/side-view';
import { expect, test } from 'vitest';
import { level } from './level.js';

// From the shelf on the left there is a way down to the player. From the cellar on the right there is no way up.
const MAP = [
  '........................................',
  '........................................',
  '########................................',
  '########................................',
  '########................................',
  '########................................',
  '########..........P.....................',
  '##########################..............',
  '##########################..............',
  '##########################..............',
  '##########################..............',
  '########################################',
];
const type = rusher({ jumpHeight: 2, height: 1.6 });

test('spawn points are on floors from which the player can be reached, although it could not go back', () => {
  const { world, at } = level(MAP);
  world.addPlayer(at('P'));
  const placesFor = (kind) => spawnPoints(world, { count: 30, type: kind, hidden: false, nearest: 3 });
  expect(placesFor(type).filter(({ y }) => y === 2 - 0.8).length).toBeGreaterThan(0);
  expect(placesFor(type).filter(({ y }) => y !== 2 - 0.8 && y !== 7 - 0.8)).toEqual([]);
  expect(new Set(placesFor(walker()).map(({ y }) => y))).toEqual(new Set([7 - 0.35]));
});

test('a wave comes in on its feet, with no warning while the graph is built, and all of it gets to the player', async () => {
  const { world, at, play, eventsOf } = level(MAP, { searchBudget: 300, onWarning: expect.unreachable });
  world.addPlayer(at('P'));
  world.run(() => new Wave({ enemies: [{ type, count: 5 }], makeBody: (place) => place }));
  await play(30);
  expect(world.agents.map(({ y }) => y)).toEqual(Array(5).fill(7 - 0.8));
  expect(new Set(eventsOf('strike').map(({ agent }) => agent)).size).toBeGreaterThan(1);
});

test('a creep marches across platforms to its goal', async () => {
  const { world, at, play, eventsOf } = level([
    '............',
    '...........G',
    '.........###',
    'E...........',
    '###.####....',
  ]);
  world.spawn(at('E'), creep({ goal: at('G'), jumpHeight: 2.5, runSpeed: 5 }));
  await play(15);
  expect(eventsOf('arrived')).toHaveLength(1);
});

test('a level can give a jumpHeight, and place a tall enemy with its middle on the floor', async () => {
  const { world, grid, play } = level(MAP);
  const properties = { jumpHeight: '3 cells', height: 2 };
  const object = { id: 1, name: '', class: 'rusher', x: 12, y: 7, rotation: 0, points: [], properties };
  const { agents } = spawnLevel(world, { grid, objects: [object] } as never, { types: { rusher } });
  await play(0.1);
  expect(agents.map(({ y, stats }) => [y, (stats as any).jumpHeight])).toEqual([[6, 3]]);
});
