import fc from 'fast-check';
import { cells, Chase, distance, FindPath, Grid, HoldPost, Race, Repeat, Sequence, Strike, Wait, World } from 'baddies';
import { swarmer } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { countSunk, passage, SCENES } from '../../../bench/crowd-scenes.js';
import { act, stage } from '../../world/stage.js';

const WALKER = { separation: cells(0.9), runSpeed: cells(3) };
const TURRET = { separation: cells(0.9), walkSpeed: 0, runSpeed: 0 };
const going = (goal) => ({ ...WALKER, brain: () => new FindPath(goal) });
const speedOf = ({ velocity }) => Math.hypot(velocity.x, velocity.y);
const reasons = (agents) => agents.map(({ run }) => run.result?.reason);

/** A host whose physics knows of walls, and lets bodies pass through each other. */
function move({ body, velocity, terrain, radius }, dt) {
  for (const axis of ['x', 'y']) {
    const next = { ...body, [axis]: body[axis] + velocity[axis] * dt };
    if (terrain.canWalk(next, next, radius)) body[axis] = next[axis];
  }
}

async function playScene({ columns, rows, isWall, trips }, hz, traits = {}) {
  const world = new World({ terrain: Grid.from({ columns, rows, cellSize: 1, cell: isWall }) });
  const agents = trips.map(({ from, to }) => world.spawn({ ...from }, { ...going(to), ...traits }));
  let [sunk, reversals] = [0, 0];
  while (world.time < 60 && agents.some(({ run }) => !run.result)) {
    const before = agents.map(({ velocity }) => ({ ...velocity }));
    await world.tick(1 / hz);
    sunk += countSunk(agents) / hz;
    reversals += agents.filter(({ velocity: { x, y } }, i) => x * before[i].x + y * before[i].y < -0.25).length;
  }
  const lived = world.time * agents.length;
  return { seconds: world.time, ends: new Set(reasons(agents)), sunk: sunk / lived, reversals: reversals / lived };
}

describe.each([
  ['at 60 Hz', 60, {}],
  ['at 144 Hz', 144, {}],
  ['moved by the host at 30 Hz', 30, { move }],
])('%s', (_name, hz, traits) => {
  test.each([
    ...SCENES.map((scene, i) => ({ ...scene, limit: [12, 17, 16, 13][i] })),
    { ...passage('8 against 8 in a corridor 1 wide', { width: 1, length: 12 }, 8, 8), limit: 28 },
    { ...passage('20 against 20 through a door', { width: 1, length: 1 }, 20, 20), limit: 30 },
  ])('$name: all arrive, without sinking or shaking', async (scene) => {
    const { seconds, ends, sunk, reversals } = await playScene(scene, hz, traits);
    expect(ends).toEqual(new Set(['arrived']));
    expect(seconds).toBeLessThan(scene.limit);
    expect(sunk).toBeLessThan(0.01);
    expect(reversals).toBeLessThan(0.6);
  });
});

test('two who meet squarely both bear right well before they touch, and lose almost no time', async () => {
  const { spawn, play } = stage();
  const [a, b] = [spawn({ x: 0, y: 0 }, going({ x: 384, y: 0 })), spawn({ x: 384, y: 0 }, going({ x: 0, y: 0 }))];
  await play(1.8);
  expect(b.x - a.x).toBeGreaterThan(40);
  expect([a.y > 4, b.y < -4]).toEqual([true, true]);
  await play(2.5, 60, () => expect(distance(a, b)).toBeGreaterThan(22.3));
  expect(reasons([a, b])).toEqual(['arrived', 'arrived']);
});

describe('those who stand', () => {
  const DOOR = ['...#....', 'A..S...G', '...#....'];

  test.each([
    ['idle', {}],
    ['at a post', { brain: ({ x, y }) => new HoldPost({ x, y }) }],
  ])('make way in a door, when %s', async (_name, traits) => {
    const { spawn, play, at } = stage(DOOR);
    const [stander, walker] = [spawn('S', { ...WALKER, ...traits }), spawn('A', going(at('G')))];
    await play(4, 60, () => expect(distance(stander, walker)).toBeGreaterThan(20));
    expect(reasons([walker])).toEqual(['arrived']);
    expect(distance(stander, at('S'))).toBeLessThan(96);
  });

  test('with no speed are gone round, and never shoved', async () => {
    const { spawn, play } = stage();
    const turret = spawn({ x: 100, y: 0 }, TURRET);
    const walkers = [0, 1, 2, 3].map((i) => spawn({ x: -30 * i, y: 0 }, going({ x: 300 - 30 * i, y: 0 })));
    await play(5, 60, () => walkers.forEach((walker) => expect(distance(walker, turret)).toBeGreaterThan(22)));
    expect([turret.body, reasons(walkers)]).toEqual([{ x: 100, y: 0 }, Array(4).fill('arrived')]);
  });

  test('with no speed make a door a dead end, for a whole queue', async () => {
    const { spawn, play, at } = stage(['....#...', 'ABC.S..G', '.D..#...']);
    spawn('S', TURRET);
    const walkers = 'ABCD'.split('').map((letter) => spawn(letter, going(at('G'))));
    await play(15);
    expect(reasons(walkers)).toEqual(Array(4).fill('unreachable'));
  });

  test('on the goal do not keep a walker from arriving beside them', async () => {
    const { world, spawn, play } = stage();
    spawn({ x: 100, y: 0 }, TURRET);
    world.addPlayer({ x: 100, y: 200 });
    const walkers = [0, 200].map((y) => spawn({ x: 0, y }, going({ x: 100, y })));
    await play(3);
    expect(reasons(walkers)).toEqual(['arrived', 'arrived']);
  });

  test('come to rest, when all were sent to one point or all hold one', async () => {
    for (const brain of [
      () => new FindPath({ x: 0, y: 0 }),
      () => act({ start: (task, agent) => agent.steerTo(task, { x: 0, y: 0 }) }),
    ]) {
      const { spawn, play } = stage();
      const agents = Array.from({ length: 10 }, (_, i) => spawn({ x: 200, y: 30 * i }, { ...WALKER, brain }));
      await play(15);
      expect(Math.max(...agents.map(speedOf))).toBeLessThan(5);
      expect(countSunk(agents.map(({ x, y }) => ({ x: x / 32, y: y / 32 })))).toBe(0);
    }
  });
});

test('one at the end of a blind alley is let out, and then the other goes in', async () => {
  const { spawn, play, at } = stage(['...####', 'G..A.BH', '...####']);
  const agents = [spawn('A', going(at('H'))), spawn('H', going(at('G')))];
  await play(10);
  expect(reasons(agents)).toEqual(['arrived', 'arrived']);
});

test('where there is no room to pass at all, they squeeze by in the end', async () => {
  const { spawn, play, at } = stage(['A....B']);
  const agents = [spawn('A', going(at('B'))), spawn('B', going(at('A')))];
  await play(12);
  expect(reasons(agents)).toEqual(['arrived', 'arrived']);
});

describe('a player', () => {
  test('is gone round, and not through', async () => {
    const { world, spawn, play } = stage();
    const player = world.addPlayer({ x: 100, y: 0 });
    const walker = spawn({ x: 0, y: 0 }, going({ x: 200, y: 0 }));
    await play(3.5, 60, () => expect(distance(walker, player)).toBeGreaterThan(22));
    expect(reasons([walker])).toEqual(['arrived']);
  });

  test('is ringed by chasers, who neither sink in nor mill about', async () => {
    const { world, spawn, play } = stage();
    const player = world.addPlayer({ x: 0, y: 0 });
    const traits = { ...WALKER, sight: { angle: 2 * Math.PI, range: 999 }, brain: () => new Chase() };
    const chasers = Array.from({ length: 9 }, (_, i) => spawn({ x: 150, y: 30 * i - 120 }, traits));
    await play(8, 60, () => chasers.forEach((chaser) => expect(distance(chaser, player)).toBeGreaterThan(16.8)));
    let gone = 0;
    await play(4, 60, (dt) => chasers.forEach((chaser) => (gone += speedOf(chaser) * dt)));
    expect(gone / 9 / 4).toBeLessThan(12);
    expect(chasers.filter((chaser) => distance(chaser, player) < 32).length).toBeGreaterThan(3);
  });

  test.each([
    ['a swarmer with a short reach', swarmer({ strikeRange: cells(0.4), avoidance: false })],
    [
      'a giant',
      {
        ...WALKER,
        radius: cells(1),
        brain: () => new Repeat(() => new Sequence([new Race([new Wait(1), new Chase()]), new Strike()])),
      },
    ],
  ])('is still struck by %s', async (_name, type) => {
    const { world, spawn, play, all } = stage();
    world.addPlayer({ x: 120, y: 0 });
    spawn({ x: 0, y: 0 }, type);
    await play(6);
    expect(all('strike').length).toBeGreaterThan(2);
  });
});

test('without avoidance, agents are only pushed apart, and press closer', async () => {
  const { ends, sunk, seconds } = await playScene(SCENES[2], 60, { avoidance: false });
  expect([ends, sunk > 0.05, seconds < 10]).toEqual([new Set(['arrived']), true, true]);
});

test("a far-off agent's wide separation does not let a swarm stack", async () => {
  const { world, spawn, play } = stage();
  world.addPlayer({ x: 100, y: 100 });
  const swarm = Array.from({ length: 100 }, (_, i) =>
    spawn({ x: 200 + (i % 10) * 24, y: Math.floor(i / 10) * 24 }, swarmer()),
  );
  spawn({ x: 9000, y: 9000 }, { separation: cells(6) });
  await play(6);
  expect(swarm.filter((a) => swarm.some((b) => a !== b && distance(a, b) < a.radius / 2)).length).toBeLessThan(12);
});

test('on random maps and body sizes, everyone with a reachable goal arrives, and nobody ends in a wall', async () => {
  const SIDE = 14;
  const cell = fc.record({ column: fc.nat(SIDE - 1), row: fc.nat(SIDE - 1) });
  const walker = fc.record({
    from: cell,
    to: cell,
    radius: fc.constantFrom(0.2, 0.35, 0.35, 0.5, 0.8),
    runSpeed: fc.integer({ min: 2, max: 6 }),
  });
  const figures = [
    fc.array(cell, { minLength: 10, maxLength: 60, size: 'max' }),
    fc.array(walker, { minLength: 4, maxLength: 14, size: 'max' }),
    fc.constantFrom(20, 30, 60),
  ];
  let journeys = 0;
  const property = fc.asyncProperty(...figures, async (walls, walkers, hz) => {
    const isWall = (column, row) => walls.some((wall) => wall.column === column && wall.row === row);
    const grid = Grid.from({ columns: SIDE, rows: SIDE, cellSize: 1, cell: isWall });
    const world = new World({ terrain: grid });
    const agents = walkers.flatMap(({ from, to, ...traits }) => {
      const [start, goal] = [from, to].map(({ column, row }) => grid.centreOf(column, row));
      const fits = [start, goal].every((place) => grid.canWalk(place, place, traits.radius));
      if (!fits || !grid.findPath(start, goal, { radius: traits.radius }).found) return [];
      return world.spawn({ ...start }, { ...going(goal), ...traits });
    });
    journeys += agents.length;
    while (world.time < 60 && agents.some(({ run }) => !run.result)) await world.tick(1 / hz);
    expect(reasons(agents)).toEqual(agents.map(() => 'arrived'));
    expect(agents.filter((agent) => !grid.canWalk(agent, agent, agent.radius))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true });
  expect(journeys).toBeGreaterThan(200);
});

test('a save in the thick of a jam goes on exactly', async () => {
  const { columns, rows, isWall, trips } = SCENES[3];
  const [first, second] = [0, 1].map(() => {
    const world = new World({ terrain: Grid.from({ columns, rows, cellSize: 1, cell: isWall }), saveable: true });
    for (const { from, to } of trips) world.spawn({ ...from }, going(to));
    return world;
  });
  for (let round = 0; round < 8; round++) {
    await second.restore(JSON.parse(JSON.stringify(first.save())));
    for (const world of [first, second]) for (let tick = 0; tick < 20; tick++) await world.tick(1 / 30);
    expect(second.agents.map(({ body }) => body)).toEqual(first.agents.map(({ body }) => body));
  }
});
