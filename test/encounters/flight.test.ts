import { angleTo, cells, distance, turnBetween } from 'baddies';
import { Flight, Fly } from 'baddies/encounters';
import { shooter, swarmer, turret } from 'baddies/presets';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { drawn } from '../debug/drawn.js';
import { arena, dummy, makeBody, put, room } from './arena.js';

/** It begins and ends off the map, and goes through a wall and over a pit. Its points are very unevenly spaced. */
const CURVE = [
  [-6, 3],
  [8, 3],
  [9, 4],
  [14, 12],
  [24, 6],
  [38, 6],
].map(([x, y]) => ({ x, y }));
const MAP = put(put(put(room(30, 20), 3, 3, '###'), 12, 11, 'oooo'), 15, 17, 'P');
const flight = (options) => new Flight({ type: dummy, curve: CURVE, makeBody, ...options });

async function trailsOf(options, hz = 60) {
  const a = arena(MAP, { hz });
  const run = a.world.run(() => flight(options));
  const trails = new Map();
  const events = [];
  a.world.events.subscribe(({ type }) => events.push(type));
  while (run.status === 'running') {
    await a.tick();
    for (const agent of a.world.agents)
      trails.set(agent, [...(trails.get(agent) ?? []), { ...agent.body, time: a.world.time }]);
  }
  return { trails: [...trails.values()], events, result: run.result };
}

test('it passes through every point, and through anything, smoothly and at an even speed', async () => {
  const {
    trails: [trail],
    events,
  } = await trailsOf({ speed: 6 });
  const steps = trail.slice(1, -1).map((place, i) => [distance(trail[i], place), angleTo(trail[i], place)]);
  expect(steps.filter(([length]) => Math.abs(length - 0.1) > 0.001)).toEqual([]);
  expect(Math.max(...steps.slice(1).map(([, angle], i) => Math.abs(turnBetween(steps[i][1], angle))))).toBeLessThan(
    0.2,
  );
  for (const point of CURVE) expect(Math.min(...trail.map((place) => distance(place, point)))).toBeLessThan(0.11);
  expect(events.slice(-2)).toEqual(['arrived', 'removed']);
});

test('the wings of a V go at an even speed too, round the tightest bend', async () => {
  const { trails } = await trailsOf({ speed: 6, count: 7, formation: 'v' });
  const steps = trails.flatMap((trail) => trail.slice(1, -1).map((place, i) => distance(trail[i], place)));
  expect([trails.length, steps.filter((length) => Math.abs(length - 0.1) > 0.001)]).toEqual([7, []]);
});

test('each is in the same place at 30 and 144 Hz', async () => {
  const atThree = async (hz) =>
    (await trailsOf({ count: 5, formation: 'v' }, hz)).trails.map((trail) => trail.find(({ time }) => time > 3 - 1e-6));
  const [slow, fast] = [await atThree(30), await atThree(144)];
  expect(slow.map((place, i) => distance(place, fast[i]))).toEqual(Array(5).fill(expect.closeTo(0, 4)));
});

test.each([
  [
    'line',
    [
      [0, 0],
      [-2, 0],
      [-4, 0],
      [-6, 0],
    ],
  ],
  [
    'v',
    [
      [0, 0],
      [-2, -2],
      [-2, 2],
      [-4, -4],
    ],
  ],
])('a %s keeps its shape', async (formation, offsets) => {
  const a = arena(MAP);
  const curve = [
    { x: 0, y: 9 },
    { x: 40, y: 9 },
  ];
  a.world.run(() => flight({ curve, count: 4, formation, spacing: 2 }));
  await a.play(3);
  expect(a.world.agents.map(({ body }) => [body.x - 15, body.y - 9])).toEqual(
    offsets.map((pair) => pair.map((value) => expect.closeTo(value, 6))),
  );
  expect(drawn(a.world, 'systems').lineTo.at(-1)).toEqual([40, 9]);
});

test.each([turret, shooter])('it fires on its way, and keeps to its curve', async (preset) => {
  const type = preset({ sight: { angle: 2 * Math.PI } });
  const [armed, plain] = [await trailsOf({ type }), await trailsOf({})];
  expect(armed.events.filter((event) => event === 'shot').length).toBeGreaterThan(1);
  expect(armed.trails).toEqual(plain.trails);
});

test('a type that would lie dormant stays awake, so the world knows where it is', async () => {
  const a = arena(MAP);
  a.world.run(() => flight({ type: swarmer({ wakeRange: 1 }) }));
  const lags = [];
  await a.play(5, () => lags.push(...a.world.agents.map((agent) => distance(agent, agent.body))));
  expect(Math.max(...lags)).toBeLessThan(0.2);
});

test('its result counts those who were killed or removed, and those who got away', async () => {
  const a = arena(MAP);
  const run = a.world.run(() => flight({ count: 5 }));
  await a.play(3);
  a.world.agents[0].health = 0;
  a.world.remove(a.world.agents[0]);
  await a.until(() => run.status !== 'running');
  expect(run.result).toEqual({ killed: 2, escaped: 3 });
});

test('one that is removed just short of the end did not get away', async () => {
  const a = arena(MAP);
  const run = a.world.run(() => flight({ count: 7, formation: 'v' }));
  await a.until(() => a.world.agents[0]?.x > 37.5);
  for (const agent of a.world.agents.slice(0, -1)) a.world.remove(agent);
  await a.until(() => run.status !== 'running');
  expect(run.result).toEqual({ killed: 6, escaped: 1 });
});

test('cancelled, it sends no more, and those in the air fly on and leave', async () => {
  const a = arena(MAP);
  const run = a.world.run(() => flight({ count: 9 }));
  await a.play(0.5);
  run.cancel();
  await a.play(15);
  expect([a.arrivals.length, a.world.agents]).toEqual([2, []]);
});

test('one whose brain starts again carries on from where it is', async () => {
  const a = arena(MAP);
  a.world.run(() => flight());
  await a.play(4);
  const [agent] = a.world.agents;
  const before = { ...agent.body };
  agent.forget();
  await a.play(0.1);
  expect(distance(agent.body, before)).toBeCloseTo(0.5, 1);
});

test('a loop is flown once round', async () => {
  const curve = [
    [5, 5],
    [15, 5],
    [15, 15],
    [5, 15],
    [5, 5],
  ].map(([x, y]) => ({ x, y }));
  const {
    trails: [trail],
  } = await trailsOf({ curve });
  expect(trail.at(-1).time).toSatisfy((time) => time > 8 && time < 9);
  expect(Math.abs(turnBetween(angleTo(trail[0], trail[1]), angleTo(trail.at(-2), trail.at(-1))))).toBeLessThan(0.2);
});

test('Fly can be tested alone, and gives the agent its velocity', async () => {
  const t = testTask(
    new Fly(
      [
        { x: 0, y: 0 },
        { x: 0, y: 320 },
      ],
      { speed: cells(2) },
    ),
  );
  await t.advance(1);
  expect(t.agent.facing).toBeCloseTo(Math.PI / 2);
  expect(t.agent.velocity).toEqual({ x: expect.closeTo(0), y: expect.closeTo(64) });
  expect(1 + (await t.until(() => t.status === 'completed'))).toBeCloseTo(5, 0);
});

test.each([
  [{ curve: [{ x: 1, y: 1 }] }, 'Flight: curve must be an array of at least 2 points, got an array of 1'],
  [{ curve: [CURVE[0], CURVE[0]] }, 'Flight: curve must be at least two points that are not all in one place'],
  [{ curve: [CURVE[0], { x: NaN, y: 0 }] }, 'Flight: curve[1]'],
  [{ speed: cells(0) }, 'Flight: speed must be more than 0, got 0'],
  [{ formation: 'V' }, 'Flight: formation must be one of "line", "v", got "V"'],
])('it refuses %j', (options, message) => {
  expect(() => flight(options)).toThrow(message);
});
