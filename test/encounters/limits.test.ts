import { cells, Wait, World } from 'baddies';
import { Director, Flight, spawnPoints, warningsOf, Wave } from 'baddies/encounters';
import { expect, test } from 'vitest';
import { makeBody } from './arena.js';

const type = { brain: () => new Wait(Infinity) };
const curve = [
  { x: 0, y: 0 },
  { x: 99, y: 0 },
];

function openGround(options = {}) {
  const world = new World(options);
  world.addPlayer({ x: 0, y: 0 });
  return world;
}

test('a wave and a flight refuse counts that no game could play', () => {
  const wave = (count) => () => new Wave({ enemies: [{ type, count }], makeBody });
  const flight = (count) => () => new Flight({ type, count, curve, makeBody });
  expect(wave(100_000)).not.toThrow();
  expect(wave(100_001)).toThrow('count must be at most 100000; for endless enemies, repeat the wave or use a Director');
  expect(flight(10_000)).not.toThrow();
  expect(flight(10_001)).toThrow('Flight: count must be at most 10000; for more, repeat the flight, got 10001');
});

test('with no search budget to hold it back, a director calls a thousand in a tick', async () => {
  const world = openGround({ searchBudget: Infinity });
  const options = { makeBody, at: curve, rate: Infinity, most: 5000, income: 1e9, pacing: false };
  world.run(() => new Director({ roster: [{ type, cost: 1 }], ...options }));
  await world.tick(1 / 60);
  expect(warningsOf(world)).toHaveLength(1000);
});

test('a search of endless ground gives up, and a body may not be vast', () => {
  expect(() => spawnPoints(openGround(), { nearest: cells(3000), farthest: cells(5000) })).toThrow(
    'spawnPoints: a search 10000 cells across has passed the limit of 4000000 places at once; give a smaller farthest',
  );
  expect(() => spawnPoints(openGround(), { type: { radius: cells(101) } })).toThrow(
    "spawnPoints: the type's radius must be at most 100 cells, which is 3200, got 3232",
  );
}, 60_000);
