import { distance, Do, Grid, setPost, World } from 'baddies';
import { creep, March, Wave } from 'baddies/encounters';
import { swarmer, turret } from 'baddies/presets';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { drawn } from '../debug/drawn.js';
import { arena, dice, LEGEND, makeBody, put, room } from './arena.js';

const FIELD = put(put(room(24, 11), 1, 5, 'S'), 22, 5, 'G');
const column = (map, at, letters) => [...letters].reduce((rows, letter, i) => put(rows, at, 1 + i, letter), map);

function marching(map, count = 1, options = {}, hz = 60, world = {}) {
  const a = arena(map, { hz, ...world });
  const type = creep({ goal: a.at('G'), ...options });
  const run = a.world.run(
    () => new Wave({ enemies: [{ type, count }], at: [a.at('S')], makeBody, rate: 4, warning: 0 }),
  );
  const events = { arrived: [], breaking: [] };
  a.world.events.subscribe((event) => events[event.type]?.push(event));
  return { ...a, ...events, run };
}

test.each([15, 144])('at %i Hz it marches to its goal at its walking speed, says so, and leaves', async (hz) => {
  const a = marching(FIELD, 1, {}, hz);
  await a.until(() => a.run.status === 'completed');
  expect(a.arrived.map(({ time }) => time)).toEqual([expect.closeTo(20.45 / 1.5 + 0.1, 0)]);
});

test('it goes to each point of a lane in turn, and one that is given a place on it goes on from there', async () => {
  const a = arena(FIELD);
  const route = [
    [1, 5],
    [8, 1],
    [8, 9],
    [16, 9],
  ].map(([x, y]) => a.grid.centreOf(x, y));
  const type = creep({ route, goal: a.at('G') });
  const agents = [a.at('S'), a.grid.centreOf(8, 6)].map((place) => a.world.spawn({ ...place }, type));
  setPost(agents[1], { ...route[2], stop: 2 });
  const visits = agents.map(() => new Set());
  await a.play(1);
  expect(drawn(a.world, 'tasks').lineTo).toContainEqual([16.5, 9.5]);
  await a.play(30, () =>
    agents.forEach((agent, i) => visits[i].add(route.findIndex((point) => distance(point, agent) < 0.4))),
  );
  expect(visits.map((visited) => [...visited].filter((index) => index >= 0))).toEqual([
    [1, 2, 3],
    [2, 3],
  ]);
  expect(a.world.agents).toEqual([]);
});

test('it goes round towers as they are built, and takes the short way when one is sold', async () => {
  const a = marching(FIELD);
  await a.play(1);
  for (let row = 2; row < 10; row++) a.grid.set(12, row, LEGEND.T);
  await a.play(5.5);
  const [agent] = a.world.agents;
  expect(agent.y).toBeLessThan(4.5);
  a.grid.set(12, 1, LEGEND.T);
  a.grid.set(12, 5, false);
  await a.until(() => agent.x > 12.5);
  expect(agent.y).toBeCloseTo(5.5, 0);
  await a.until(() => a.arrived.length === 1);
  expect(a.breaking).toEqual([]);
});

test('it takes a long maze and not one tower, and a tower that is built in its face is not struck', async () => {
  const maze = [3, 5, 7, 9, 11, 13, 15, 17, 19].reduce(
    (map, at, i) => column(map, at, i % 2 ? 'TTTTTTTT.' : '.TTTTTTTT'),
    FIELD,
  );
  const a = marching(maze, 12, { walkSpeed: 4 });
  await a.until(() => a.arrived.length === 12, 45);
  const b = marching(FIELD);
  await b.until(() => b.world.agents[0]?.x > 7.6);
  b.grid.set(8, 5, LEGEND.T);
  await b.until(() => b.arrived.length === 1);
  expect([a.breaking, b.breaking]).toEqual([[], []]);
});

test('walled in, they break through where the wall is thinnest', async () => {
  const a = marching(column(column(FIELD, 12, 'TTTTTTTTT'), 13, 'T.TTTTTTT'), 5);
  let health = 100;
  a.world
    .on('breaking')
    .subscribe(({ column, row, damage }) => (health -= damage) <= 0 && a.grid.set(column, row, false));
  await a.until(() => a.arrived.length === 5, 45);
  expect(new Set(a.breaking.map(({ column, row, material }) => [material, column, row].join(' ')))).toEqual(
    new Set(['tower 12 2']),
  );
});

test('with no way at all it waits at what bars it, and goes on when that opens', async () => {
  const a = marching(column(FIELD, 12, '#########'));
  await a.play(12);
  expect(a.world.agents[0].x).toSatisfy((x) => x > 10.5 && x < 12);
  a.grid.set(12, 9, false);
  await a.until(() => a.arrived.length === 1);
});

test('a point of its lane that is built on is passed by, and a solid goal is reached from beside', async () => {
  const map = put(FIELD, 10, 2, 'T');
  const a = marching(map, 1, { route: [{ x: 10.5, y: 2.5 }] });
  a.grid.set(22, 5, true);
  await a.until(() => a.arrived.length === 1, 16);
  expect(a.breaking).toEqual([]);
});

test('a lane that comes back to its gate is walked to its end, even by a brain that starts again', async () => {
  const route = [
    [9, 5],
    [9, 1],
    [2, 1],
  ].map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 }));
  const a = marching(FIELD, 1, { route, goal: { x: 1.5, y: 5.5 } });
  await a.play(10);
  a.world.agents[0].forget();
  await a.until(() => a.arrived.length === 1);
  expect(a.world.time).toSatisfy((time) => time > 13 && time < 16);
});

test.each([
  ['by a wall', { x: 22.95, y: 5.5 }, false],
  ['in a corner of its cell', { x: 22.05, y: 5.05 }, false],
  ['solid', { x: 22.5, y: 5.5 }, true],
])('a goal that is %s is not reached through the towers round it', async (_, goal, isSolid) => {
  const a = marching(put(put(put(FIELD, 21, 4, 'TT'), 21, 6, 'TT'), 21, 5, 'T'), 3, { goal });
  a.grid.set(22, 5, isSolid);
  await a.play(20);
  expect([a.arrived.length, a.breaking.length > 3]).toEqual([0, true]);
});

test.each([
  ['a large base', { x: 19.5, y: 5.5 }],
  ['an exit off the map', { x: 26, y: 1.5 }],
])('it gets round a bend to %s', async (_, goal) => {
  const map = [4, 5, 6].reduce((rows, row) => put(rows, 18, row, '###'), column(FIELD, 6, '########.'));
  const a = marching(map, 8, { goal });
  const gaps = [];
  a.world.on('arrived').subscribe(({ agent }) => gaps.push(distance(agent, goal)));
  await a.until(() => a.run.status === 'completed', 26);
  expect(Math.max(...gaps)).toBeLessThan(4.5);
});

test('a stun only holds it up, and its slot takes the place of leaving', async () => {
  let blows = 0;
  const a = marching(FIELD, 1, { route: [{ x: 6.5, y: 1.5 }], arrive: () => new Do(() => blows++) });
  await a.play(8);
  a.world.agents[0].addEffect('stun', { stuns: true, seconds: 2 });
  await a.play(10);
  expect([a.arrived.length, a.world.agents.length]).toEqual([1, 1]);
  expect(blows).toBeGreaterThan(10);
});

test('a hundred share one route', async () => {
  const a = marching(column(FIELD, 12, 'TTTTTTT.T'), 100, {}, 30, { saveable: true });
  await a.play(12);
  expect(a.world.save().world.flows).toHaveLength(1);
  await a.until(() => a.arrived.length === 100, 60);
});

test.each([creep, swarmer])(
  'a crowd that squeezes round the end of a wall does not stop to strike it',
  async (preset) => {
    const a = arena(put(column(FIELD, 12, 'TTTTTTT.T'), 21, 5, 'P'));
    const own = preset === creep ? { goal: a.at('G') } : { wakeRange: 30 };
    const type = preset({ ...own, movement: { breaks: { tower: 500 } } });
    a.world.run(() => new Wave({ enemies: [{ type, count: 40 }], at: [a.at('S')], makeBody }));
    const blows = [];
    a.world.on('breaking').subscribe(({ row }) => blows.push(row));
    await a.play(25);
    expect([blows, a.world.agents.filter(({ x }) => x < 12)]).toEqual([[], []]);
  },
);

test.each(['player', 'turret'])('it slips round a %s who stands exactly in its way', async (kind) => {
  const a = marching(FIELD, 3);
  if (kind === 'player') a.world.addPlayer(a.grid.centreOf(8, 5));
  else a.world.spawn(a.grid.centreOf(8, 5), turret({ team: 'players' }));
  await a.until(() => a.arrived.length === 3, 18);
  expect(a.world.time).toBeGreaterThan(13);
});

test('it needs no map', async () => {
  const a = arena();
  a.world.spawn(
    { x: 0, y: 0 },
    creep({
      route: [
        { x: 3, y: 0 },
        { x: 3, y: 3 },
      ],
    }),
  );
  await a.until(() => a.world.agents.length === 0, 5);
  expect(a.world.time).toBeGreaterThan(3);
});

test('on seeded fields where towers come and go, all of a column arrive', async () => {
  for (let seed = 0; seed < 25; seed++) {
    const roll = dice(seed);
    const a = marching(FIELD, 10, { walkSpeed: 3, radius: [0.2, 0.3, 0.45][roll(3)] }, [15, 30, 60][roll(3)]);
    a.world.on('breaking').subscribe(({ column, row }) => a.grid.set(column, row, false));
    for (let change = 0; change < 130; change++) {
      a.grid.set(3 + roll(18), 1 + roll(9), roll(6) > 0 && LEGEND.T);
      if (change > 60) await a.tick().then(a.tick);
    }
    await a.until(() => a.run.status === 'completed', 60);
    expect([seed, a.arrived.length]).toEqual([seed, 10]);
  }
});

test('it finds its way on a terrain of the game’s own', async () => {
  const grid = Grid.fromRows(column(FIELD, 12, '.########'), { cellSize: 1 });
  const own = Object.fromEntries(['raycast', 'canWalk', 'findPath'].map((name) => [name, grid[name].bind(grid)]));
  const world = new World({ terrain: { ...own, cellSize: 1, version: 0 } });
  world.spawn(grid.centreOf(1, 5), creep({ goal: grid.centreOf(22, 5) }));
  for (let tick = 0; tick < 600; tick++) await world.tick(1 / 30);
  expect(world.agents).toEqual([]);
});

test('March can be tested alone', async () => {
  const t = testTask(new March([{ x: 5.5, y: 1.5 }]), {
    map: ['#######', '#E.#..#', '#.....#', '#######'],
    cellSize: 1,
  });
  await t.until(() => t.status === 'completed');
  expect(t.eventsOf('arrived')).toHaveLength(1);
});

test.each([
  [{}, 'creep: it has nowhere to go; give it a goal, or a route of points'],
  [{ route: [] }, 'creep: route must be an array of at least one point'],
  [{ goal: { x: NaN, y: 0 } }, 'creep: goal'],
])('it refuses %j', (options, message) => {
  expect(() => creep(options)).toThrow(message);
});
