import { cells, distance, distanceToArea, Grid, World } from 'baddies';
import { FindSpawnPoints, spawnPoints, Wave } from 'baddies/encounters';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { arena, dice, dummy, makeBody, put, room } from './arena.js';

/** Scattered blocks and long walls, which shut parts of it off, with one or two players. Some have nothing to hide behind. */
function randomMap(roll) {
  const [columns, rows] = [10 + roll(22), 8 + roll(16)];
  let map = room(columns, rows);
  const inside = () => [1 + roll(columns - 2), 1 + roll(rows - 2)];
  for (let count = roll(4) * roll(14); count > 0; count--) map = put(map, ...inside(), '#'.repeat(1 + roll(2)));
  for (let count = roll(3); count > 0; count--) {
    const [[column, gap], letter] = [inside(), '#o'[roll(2)]];
    const width = roll(4);
    for (let row = 1; row < rows - 1; row++) if (row < gap || row >= gap + width) map = put(map, column, row, letter);
  }
  for (let count = 1 + Number(roll(4) === 0); count > 0; count--) map = put(map, ...inside(), 'P');
  return map.map((line) => line.slice(0, columns));
}

/** By path searches and many rays, and with none of the code that is being tested. */
function oracle({ grid, heroes }, radius) {
  const fits = (place) => grid.canWalk(place, place, radius);
  const shift = radius > 0.5 ? 0.5 : 0;
  const places = Array.from({ length: grid.columns * grid.rows }, (_, i) => ({
    x: (i % grid.columns) + 0.5 + shift,
    y: Math.floor(i / grid.columns) + 0.5 + shift,
  })).filter(fits);
  const near = (reach) =>
    places.filter((place) => heroes.some((hero) => distance(place, hero) <= reach && grid.canWalk(place, hero, 0)));
  const reaches = (place, ends) => ends.some((end) => grid.findPath(place, end, { radius }).found);
  const isSeen = (place, half) =>
    heroes.some((hero) =>
      [-1, -0.5, 0, 0.5, 1].some((dx) =>
        [-1, -0.5, 0, 0.5, 1].some((dy) => grid.lineOfSight(hero, { x: place.x + dx * half, y: place.y + dy * half })),
      ),
    );
  const [beside, about] = [near(0.75), near(4.3)];
  const allowed = places.filter(
    (place) => heroes.every((hero) => distance(place, hero) >= 4) && reaches(place, beside),
  );
  return {
    hasPlace: allowed.length > 0,
    hasHiddenPlace: allowed.some((place) => !isSeen(place, radius + 0.2) && !isSeen(place, radius)),
    faultOf: (place) =>
      !fits(place) ? 'in a wall' : !reaches(place, about) ? 'cut off' : isSeen(place, 0.99 * radius) && 'in sight',
  };
}

test('on 1,000 maps, no wave spawns in sight, in a wall or cut off when a better place exists', async () => {
  const tally = { hidden: 0, open: 0, nowhere: 0 };
  const faults = [];
  for (let seed = 0; seed < 1000; seed++) {
    const roll = dice(seed);
    const a = arena(randomMap(roll), { seed, hz: 10 });
    const radius = [0.25, 0.35, 0.48, 0.9][roll(4)];
    const { hasPlace, hasHiddenPlace, faultOf } = oracle(a, radius);
    a.world.run(() => new Wave({ enemies: [{ type: { ...dummy, radius }, count: 6 }], makeBody, seek: false }));
    await a.play(2.5);
    tally[hasHiddenPlace ? 'hidden' : hasPlace ? 'open' : 'nowhere']++;
    if (hasPlace && a.arrivals.length < 6) faults.push(`${seed}: only ${a.arrivals.length} came`);
    for (const fault of a.arrivals.map(faultOf))
      if (fault && (fault !== 'in sight' || hasHiddenPlace)) faults.push(`${seed}: ${fault}`);
  }
  expect(faults).toEqual([]);
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(30);
});

const FIELD = put(room(41, 41), 20, 20, 'P');

test('places are within an area, at a distance, and apart', () => {
  const { world, hero } = arena(FIELD);
  const area = { left: 22, top: 5, right: 40, bottom: 35 };
  const places = spawnPoints(world, { count: 12, area, nearest: cells(13), farthest: cells(18), apart: cells(3) });
  expect(places).toHaveLength(12);
  for (const place of places) {
    expect(distanceToArea(place, area)).toBe(0);
    expect(distance(place, hero)).toSatisfy((away) => away >= 13 && away <= 18);
    expect(places.filter((other) => distance(place, other) < 3)).toEqual([place]);
  }
});

test('it gives only the best kind, though that is fewer than were asked for', () => {
  const { world } = arena(['#########', '#P......#', '#######.#', '#######.#', '#########']);
  expect(spawnPoints(world, { count: 5 })).toHaveLength(2);
  expect(spawnPoints(world, { count: 5, hidden: false })).toHaveLength(5);
});

test('the type decides what can be crossed and stood on', () => {
  const map = ['###########', '#P..D.~~..#', '#.#########', '#.o.......#', '###########'];
  const { world } = arena(map);
  const cellsFor = (movement) =>
    spawnPoints(world, { count: 20, type: { movement }, hidden: false, farthest: cells(7.9) })
      .map(({ x, y }) => `${x - 0.5},${y - 0.5}`)
      .sort();
  // With nowhere else, it comes nearer than it usually would.
  expect(cellsFor({})).toEqual(['1,3', '3,1']);
  expect(cellsFor({ opens: ['door'] })).toEqual(['5,1', '6,1', '7,1', '8,1']);
  expect(cellsFor({ opens: ['door'], costs: { lava: 30 } })).toEqual(['5,1', '8,1']);
  expect(cellsFor({ flies: true })).toEqual(['5,3', '6,3', '7,3', '8,3']);
});

test('an ally has places too', () => {
  expect(spawnPoints(arena(FIELD).world, { type: { team: 'players' } })).toHaveLength(1);
});

test('an area is found by a way that leads far round', () => {
  const map = room(60, 5).with(2, `${'#'.repeat(58)}.#`);
  const { world } = arena(put(map, 1, 1, 'P'));
  const area = { left: 6, top: 3, right: 7, bottom: 4 };
  expect(spawnPoints(world, { area })).toEqual([{ x: 6.5, y: 3.5 }]);
});

test('they can be asked for round a base, which is solid, with no player', () => {
  const { world, at } = arena(put(room(41, 41), 20, 20, 'T'));
  const places = spawnPoints(world, { count: 8, around: at('T'), nearest: cells(15) });
  expect(places.map((place) => distance(place, at('T')) >= 15)).toEqual(Array(8).fill(true));
});

test('a fine grid, and a terrain with no cells, give places too', () => {
  const fine = Grid.fromRows(room(200, 200), { cellSize: 0.125 });
  const disc = { cellSize: 1, version: 0, raycast: () => 1, canWalk: (_, to) => Math.hypot(to.x - 12, to.y - 12) < 10 };
  for (const terrain of [fine, disc]) {
    const world = new World({ terrain, unit: 1 });
    world.addPlayer({ x: 12, y: 12 });
    const places = spawnPoints(world, { count: 4 });
    expect(places.map((place) => terrain.canWalk(place, place, 0.35))).toEqual([true, true, true, true]);
  }
});

test('the task finds the same places, over several ticks', async () => {
  const options = { count: 500, apart: 100 };
  const t = testTask(new FindSpawnPoints(options), { map: put(FIELD, 1, 1, 'E') });
  expect(await t.until(() => t.result)).toBeGreaterThan(3 / 60);
  expect(new Set(t.result)).toEqual(new Set(spawnPoints(t.world, options)));
  expect(t.result.length).toBeGreaterThan(20);
});

test.each([
  [{ count: 0 }, 'spawnPoints: count must be a whole number, 1 or more, got 0'],
  [{ count: 1e5 }, 'spawnPoints: count must be at most 10000, got 100000'],
  [{ nearest: 9, farthest: 5 }, 'spawnPoints: farthest must be more than nearest, which is 9, got 5'],
  [{ farthest: Infinity }, 'spawnPoints: farthest must be a finite number'],
  [{ camera: () => ({ x: 0 }) }, 'spawnPoints: camera() must be a rectangle'],
])('it refuses %j', (options, message) => {
  expect(() => spawnPoints(arena(FIELD).world, options)).toThrow(message);
});

test.each([0.5, 1.5, 3.2])('hundreds of places, on both sides of the origin, keep %f cells apart', (apart) => {
  const world = new World();
  for (const x of [-100, 100]) world.addPlayer({ x, y: 0 });
  const places = spawnPoints(world, { count: 200, apart: cells(apart), hidden: false });
  const gaps = places.flatMap((place, i) => places.slice(0, i).map((other) => distance(place, other)));
  expect(places).toHaveLength(200);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(32 * apart);
});

test('a player with nowhere hidden does not end the search, while another may have somewhere', () => {
  const grid = Grid.fromRows(['.......#.........', '.......#......#..', '.......#......#..', '.......#.........']);
  const world = new World({ terrain: grid });
  for (const column of [0, 8]) world.addPlayer(grid.centreOf(column, 1));
  expect(spawnPoints(world).map((place) => grid.cellAt(place).column > 14)).toEqual([true]);
});
