import { distance, FindPath, FindSpot, Grid, isHidden, Script, spotAt, Wait, World } from 'baddies';
import { drawOverlay } from 'baddies/debug';
import { testTask } from 'baddies/testing';
import { expect, test } from 'vitest';
import { field, idle, walled } from '../../atoms/maps.js';

const nearTo = (x, y) => (spot) => -distance(spot, { x, y });
const find = async (query, setting = field) => {
  const t = testTask(new FindSpot(query), setting);
  await t.advance(1);
  expect(t.status).toBe('completed');
  return t.result;
};

test('it gives the best candidate within range of a point, as a plain point', async () => {
  expect(await find({ around: { x: 3.5, y: 3.5 }, range: 2, score: ({ x }) => x })).toStrictEqual({ x: 5.5, y: 3.5 });
});

test('it passes over a better spot that it cannot reach, and gives undefined when none will do', async () => {
  expect(await find({ range: 10, score: nearTo(9.5, 1.5) }, walled)).toEqual({ x: 7.5, y: 1.5 });
  expect(await find({ filter: () => false })).toBeUndefined();
  expect(await find({ score: () => -Infinity })).toBeUndefined();
});

test('it takes the nearest that passes, of a lattice or of a list', async () => {
  expect(await find({ filter: ({ x }) => x > 11 })).toEqual({ x: 11.5, y: 12.5 });
  expect(
    await find({
      candidates: [
        { x: 20, y: 2 },
        { x: 3, y: 4 },
      ],
    }),
  ).toEqual({ x: 3, y: 4 });
});

test('rescore chooses among the shortlist alone, and a spot that it rules out takes no place there', async () => {
  const candidates = [1, 2, 3, 4, 5].map((x) => ({ x, y: 1 }));
  const rescore = ({ x }) => (x === 1 ? -Infinity : 10 * x);
  expect(await find({ candidates, score: ({ x }) => -x, rescore, shortlist: 2 })).toEqual({ x: 3, y: 1 });
});

test('it chooses no spot on dear ground, and a flyer may choose one over a pit', async () => {
  const legend = { L: { material: 'lava' }, _: { blocksWalking: true } };
  const setting = (movement) => ({ map: ['E..L_'], cellSize: 1, legend, traits: { movement } });
  const query = { score: ({ x }) => x };
  expect((await find(query, setting({}))).x).toBe(3.5);
  expect((await find(query, setting({ costs: { lava: 30 } }))).x).toBe(2.5);
  expect((await find(query, setting({ flies: true }))).x).toBe(4.5);
});

test('the ready tests measure what they say', async () => {
  const t = testTask(new Wait(9), walled);
  t.world.spawn({ x: 2.5, y: 3.5 }, idle);
  await t.advance(0.1);
  const spot = spotAt(t.agent, { x: 6.5, y: 1.5 });
  const path = t.grid.findPath(t.agent, spot, { radius: t.agent.radius });
  expect(spot.walkingDistance).toBeCloseTo(path.length);
  expect(spotAt(t.agent, { x: 9.5, y: 1.5 }).walkingDistance).toBe(Infinity);
  expect(spot.allyDistance).toBeCloseTo(Math.hypot(4, 2));
  expect([spot.isHiddenFrom(t.agent), spot.isHiddenFrom({ x: 6.5, y: 3.5 })]).toEqual([true, false]);
  expect([spot.lineOfFire(t.agent), spot.lineOfFire({ x: 6.5, y: 3.5 })]).toEqual(['wall', 'clear']);
  expect(spotAt(t.agent, { x: 6.5, y: 3.5 }).lineOfFire({ x: 1.5, y: 3.5 })).toBe('friend');
  expect([spot.passes({ x: 4.5, y: 3.5 }), spot.passes({ x: 9.5, y: 1.5 })]).toEqual([true, false]);
  expect(spot.exposureTo({ x: 9.5, y: 1.5 })).toBe(0);
  expect(spot.exposureTo({ x: 1.5, y: 1.5 })).toBeGreaterThan(2);
  expect(spot.exposureTo({ x: 1.5, y: 1.5 })).toBeLessThan(path.length - 2);
  expect([spotAt(t.agent, { x: 4.5, y: 3.5 }).isInDoorway, spot.isInDoorway]).toEqual([true, false]);
  expect(spotAt(t.agent, { x: 4.5, y: 3.5 }).elbowRoom({ x: 7.5, y: 3.5 })).toBe(0);
});

const MAP = Array.from({ length: 21 }, (_, y) => (y % 4 === 2 ? '..#...#...#...#...#..' : '.'.repeat(21)));
const THREAT = { x: 20, y: 3 };

function seekers(count, options = {}) {
  const fail = (problem) => expect.fail(String(problem));
  const world = new World({ terrain: Grid.fromRows(MAP, { cellSize: 1 }), onError: fail, onWarning: fail, ...options });
  const query = { filter: (spot) => spot.isHiddenFrom(THREAT), score: (spot) => -spot.walkingDistance };
  const seek = async (s) => {
    const spot = await s.start(new FindSpot(query));
    s.agent.data = { spot, at: world.time };
    await s.start(new FindPath(spot));
  };
  for (let i = 0; i < count; i++) world.spawn({ x: 12.5, y: 4.5 }, { brain: () => new Script(seek) });
  return world;
}

async function play(world, ticks) {
  for (let i = 0; i < ticks; i++) await world.tick(1 / 60);
  return world.agents.map(({ data }) => data);
}

test('a smaller budget takes more ticks to the same answer', async () => {
  const [[quick], [slow]] = [await play(seekers(1), 60), await play(seekers(1, { searchBudget: 1 }), 400)];
  expect(slow.spot).toEqual(quick.spot);
  expect(slow.at).toBeGreaterThan(2 * quick.at);
  expect(isHidden(Grid.fromRows(MAP, { cellSize: 1 }), { threat: THREAT, spot: quick.spot, radius: 0.35 })).toBe(true);
});

test('agents that want the same spot get one each', async () => {
  const spots = (await play(seekers(4), 120)).map(({ spot }) => `${spot.x} ${spot.y}`);
  expect(new Set(spots).size).toBe(4);
});

test('saved in any tick of a search, it ends at the same time with the same spot', async () => {
  const options = { saveable: true, searchBudget: 300 };
  const expected = await play(seekers(2, options), 90);
  const world = seekers(2, options);
  let ticks = 0;
  while (!(await play(world, 1)).every(({ spot }) => spot)) {
    const copy = seekers(2, options);
    await copy.restore(JSON.parse(JSON.stringify(world.save())));
    expect(await play(copy, 90 - ++ticks)).toEqual(expected);
  }
  expect(ticks).toBeGreaterThan(4);
});

test.each([
  [{ score: () => NaN }, /FindSpot: the score of the spot at .* must be a number.*got NaN/],
  [{ score: () => undefined }, /the score of the spot .* got undefined/],
  [{ rescore: () => NaN }, /FindSpot: the rescore of the spot/],
  [{ spacing: 0.001 }, /FindSpot: spacing must be at least 0.08/],
  [{ filter: (spot) => spot.isHiddenFrom(undefined) }, /spot.isHiddenFrom: point must be/],
])('it fails on %o, and names it', async (query, message) => {
  await expect(find(query)).rejects.toThrow(message);
});

test.each([
  [{ scor: () => 1 }, 'FindSpot: unknown option "scor"'],
  [{ score: 1 }, 'FindSpot: score must be a function'],
  [{ range: Infinity }, 'FindSpot: range must be'],
  [{ around: { x: NaN, y: 0 } }, 'FindSpot: around.x must be'],
  [{ candidates: [3] }, 'FindSpot: each candidate must be'],
  [{ shortlist: 0 }, 'FindSpot: shortlist must be'],
])('it refuses %o', (query, message) => {
  expect(() => new FindSpot(query)).toThrow(message);
});

test('the overlay shows the candidates that passed, the best largest, for a moment', async () => {
  const t = testTask(new FindSpot({ range: 1, filter: ({ y }) => y === 12.5, score: ({ x }) => x }), field);
  const drawn = () => {
    const circles = [];
    const canvas = { width: 640, height: 480 };
    const getTransform = () => ({ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 });
    const known = { canvas, globalAlpha: 1, getTransform, arc: (x, _, radius) => circles.push({ x, radius }) };
    drawOverlay(new Proxy(known, { get: (_, name) => known[name] ?? (() => {}) }), t.world, { layers: ['spots'] });
    return circles.sort((a, b) => a.radius - b.radius).map(({ x }) => x);
  };
  await t.advance(0.1);
  expect([...new Set(drawn())]).toEqual([7.5, 8.5, 9.5]);
  await t.advance(2);
  expect(drawn()).toEqual([]);
});
