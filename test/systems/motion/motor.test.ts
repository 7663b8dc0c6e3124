import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cells, distance, Do, FindPath, Interrupt, Parallel, Race, Sequence, Wait } from 'baddies';
import { act, stage } from '../../world/stage.js';

const go = (x, y) => act({ start: (task, agent) => agent.steer(task, { x, y }) });
const turn = (aim) => act({ start: (task, agent) => agent.aim(task, aim) });
const during = (seconds, task) => new Race([new Wait(seconds), task]);
const origin = () => ({ x: 0, y: 0 });

async function velocities(brain, seconds) {
  const { world, spawn } = stage();
  const agent = spawn(origin(), { acceleration: Infinity, brain });
  const seen = [];
  for (let tick = 0; tick < seconds * 4; tick++) seen.push(await world.tick(0.25).then(() => agent.velocity.x));
  return seen;
}

describe('claims', () => {
  test('the latest live claim wins, and the one before it returns', async () => {
    const brain = () => during(1.1, new Parallel([go(1, 0), new Sequence([new Wait(0.3), during(0.5, go(2, 0))])]));
    expect(await velocities(brain, 1.5)).toEqual([1, 2, 2, 1, 0, 0]);
  });

  test("a suspended task's claim is withdrawn, and returns with it", async () => {
    const brain = () => new Interrupt(go(1, 0), [{ when: () => new Wait(0.6), run: () => new Wait(0.5) }]);
    expect(await velocities(brain, 1.5)).toEqual([1, 1, 0, 0, 1, 1]);
  });

  test('a claim of NaN fails its task, and the body stays put', async () => {
    const { spawn, play, errors } = stage();
    const agent = spawn(origin(), { brain: () => go(NaN, 0) });
    await play(0.1);
    expect([errors, agent.body]).toEqual([
      ['Act: agent.steer(this, velocity): velocity.x must be a finite number, got NaN'],
      origin(),
    ]);
  });
});

test.each([30, 144])('a body has an acceleration, a top speed and a turn rate, at %i Hz', async (hz) => {
  const { spawn, play } = stage();
  const agent = spawn(origin(), {
    acceleration: 100,
    runSpeed: 80,
    turnRate: 2,
    brain: () => new Race([go(999, 0), turn(-3)]),
  });
  await play(0.5, hz);
  expect([agent.velocity.x, agent.facing]).toEqual([expect.closeTo(50), expect.closeTo(-1)]);
  await play(1.5, hz);
  expect([agent.velocity.x, agent.facing, agent.body.x]).toEqual([expect.closeTo(80), expect.closeTo(-3), agent.x]);
});

test('a body slides along a wall', async () => {
  const { spawn, play } = stage(['E.........', '##########']);
  const agent = spawn('E', { brain: () => go(60, 60) });
  await play(3);
  expect(agent.y + agent.radius).toBeCloseTo(32);
  expect(agent.x).toBeGreaterThan(180);
});

test('steerTo stops on the point and never passes it, at any speed, acceleration or frame rate', async () => {
  const figures = [
    fc.integer({ min: 50, max: 1e5 }),
    fc.constantFrom(200, 1280, 1e6, Infinity),
    fc.constantFrom(4, 30, 144),
  ];
  const property = fc.asyncProperty(...figures, async (runSpeed, acceleration, hz) => {
    const { spawn, play } = stage();
    const brain = () => act({ start: (task, agent) => agent.steerTo(task, { x: 100, y: 0 }) });
    const agent = spawn(origin(), { runSpeed, acceleration, brain });
    await play(4, hz, () => expect(agent.x).toBeLessThanOrEqual(100 + 1e-9));
    expect(agent.x).toBeCloseTo(100);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a body that a door closes on, or that the host pushes into a wall, is freed', async () => {
  const { grid, spawn, play } = stage(['.E.#', '....']);
  const agent = spawn('E');
  grid.set(1, 0, true);
  await play(0.1);
  expect(grid.canWalk(agent.body, agent.body, agent.radius)).toBe(true);
  Object.assign(agent.body, grid.centreOf(3, 0));
  await play(0.1);
  expect(grid.canWalk(agent.body, agent.body, agent.radius)).toBe(true);
});

test("with move, the host gets the frame's velocity once a tick, and the library leaves the body alone", async () => {
  const { world, spawn } = stage();
  const calls = [];
  const brain = () => new Sequence([new Do(() => 1), go(40, 0)]);
  const agent = spawn(origin(), {
    acceleration: Infinity,
    brain,
    move: ({ velocity }, dt) => calls.push([velocity.x, dt]),
  });
  await world.tick(0.1);
  world.timeScale = 0.5;
  agent.body.x = 7;
  await world.tick(0.2);
  world.paused = true;
  await world.tick(0.1);
  expect([calls, agent.body.x, agent.x, world.time]).toEqual([
    [
      [40, 0.1],
      [20, 0.2],
      [0, 0.1],
    ],
    7,
    7,
    0.2,
  ]);
});

test("pausing or slowing an agent's run does the same to its body", async () => {
  const { spawn, play } = stage();
  const agents = [0, 1, 2].map(() => spawn(origin(), { acceleration: Infinity, brain: () => go(60, 0) }));
  await play(1);
  agents[1].run.paused = true;
  agents[2].run.timeScale = 0.5;
  await play(1);
  expect(agents.map(({ x }) => Math.round(x))).toEqual([120, 60, 90]);
});

test('agents spawned on one spot spread out and come to rest', async () => {
  const { spawn, play } = stage();
  const agents = Array.from({ length: 30 }, () => spawn({ x: -5, y: 3 }, { separation: cells(1) }));
  await play(12);
  const gaps = agents.flatMap((a, i) => agents.slice(0, i).map((b) => distance(a, b)));
  expect(Math.min(...gaps)).toBeGreaterThan(28);
  expect(Math.max(...agents.map(({ velocity }) => Math.hypot(velocity.x, velocity.y)))).toBeLessThan(3);
});

test("a host's own terrain serves in place of a grid", async () => {
  const terrain = {
    cellSize: 10,
    version: 0,
    raycast: () => 1,
    canWalk: (from, to, radius) => Math.max(from.x, to.x) + radius <= 50,
    findPath: () => ({ found: false, points: [], length: 0 }),
  };
  const { spawn, play } = stage(undefined, { terrain });
  const [pusher, seeker] = [() => go(40, 0), () => new FindPath({ x: 90, y: 0 })].map((brain) =>
    spawn(origin(), { brain }),
  );
  await play(3);
  expect([pusher.x, seeker.run.result.reason]).toEqual([expect.closeTo(46.5, 1), 'unreachable']);
});

test('searches are spread over ticks, and under endless load every agent gets its turn', async () => {
  const { at, spawn, world } = stage(['E.#.G', '.....'], { searchBudget: 100 });
  const served = Array(200).fill(0);
  served.forEach((_, i) =>
    spawn('E', { brain: () => act({ update: (_task, agent) => (served[i] += agent.findPath(at('G')) ? 1 : 0) }) }),
  );
  await world.tick(0.01);
  const inOneTick = served.filter(Boolean).length;
  expect(inOneTick).toBeGreaterThan(0);
  expect(inOneTick).toBeLessThan(50);
  for (let tick = 0; tick < 250; tick++) await world.tick(0.01);
  expect(Math.min(...served)).toBeGreaterThan(0);
  expect(Math.max(...served) - Math.min(...served)).toBeLessThanOrEqual(1);
});
