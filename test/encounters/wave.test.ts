import { cells, distance, Race, runningTasks, Wait } from 'baddies';
import { warningsOf, Wave } from 'baddies/encounters';
import { shooter, swarmer } from 'baddies/presets';
import { testTask } from 'baddies/testing';
import { describe, expect, test } from 'vitest';
import { drawn } from '../debug/drawn.js';
import { arena, dummy, makeBody, put, room } from './arena.js';

const wave = (count, options = {}) => new Wave({ enemies: [{ type: dummy, count }], makeBody, ...options });
const HALLS = [
  '#####################',
  '#.........#.........#',
  '#.........#.........#',
  '#....P..............#',
  '#.........#.........#',
  '#.........#.........#',
  '#.........#.........#',
  '#####################',
];

test('it brings in its list, and ends when the last is dead', async () => {
  const a = arena(HALLS);
  const run = a.world.run(() => wave(5));
  await a.play(3);
  expect(a.world.agents).toHaveLength(5);
  const [task] = runningTasks(a.world, Wave);
  for (const agent of task.agents.slice(1)) agent.health = 0;
  await a.play(1);
  expect([run.status, task.left, task.agents.length]).toEqual(['running', 1, 1]);
  a.world.remove(a.world.agents[0]);
  await a.tick();
  expect([run.status, a.arrivals.length]).toEqual(['completed', 5]);
});

test('one that is dying no longer counts, and a wave of nobody ends at once', async () => {
  const a = arena(HALLS);
  const type = { ...dummy, dying: () => new Wait(60) };
  const runs = [1, 0].map((count) => a.world.run(() => new Wave({ enemies: [{ type, count }], makeBody })));
  await a.until(() => a.world.agents.length > 0);
  expect(runs.map(({ status }) => status)).toEqual(['running', 'completed']);
  a.killAll();
  await a.tick();
  expect([runs[0].status, a.world.agents.length]).toEqual(['completed', 1]);
});

test('kinds come in the order of the list, or mixed', async () => {
  const orderOf = async (mixed) => {
    const a = arena(HALLS);
    const names = [];
    const enemies = [
      { type: dummy, count: 4, name: 'a' },
      { type: dummy, count: 2, name: 'b' },
    ];
    a.world.run(() => new Wave({ enemies, mixed, makeBody: (place, { name }) => (names.push(name), place) }));
    await a.play(3);
    return names.join('');
  };
  expect([await orderOf(false), await orderOf(true)]).toEqual(['aaaabb', 'abaaba']);
});

test.each([15, 60, 144])('at %i Hz it keeps to its rate', async (hz) => {
  const a = arena(HALLS, { hz });
  a.world.run(() => wave(41, { rate: 20 }));
  await a.play(4);
  const times = a.arrivals.map(({ time }) => time);
  expect(times).toHaveLength(41);
  expect(Math.abs(times[40] - times[0] - 2)).toBeLessThanOrEqual(1 / hz + 1e-9);
});

test('no more than the most are alive, and a death lets the next in', async () => {
  const a = arena(HALLS);
  a.world.run(() => wave(10, { most: 3 }));
  await a.play(4);
  expect(a.arrivals).toHaveLength(3);
  a.world.agents[0].health = 0;
  await a.play(2);
  expect([a.arrivals.length, a.world.agents.length]).toEqual([4, 3]);
});

test('however high the rate, a tick spawns only a few', async () => {
  const a = arena(room(60, 60).with(30, `#${'.'.repeat(29)}P${'.'.repeat(28)}#`));
  a.world.run(() => wave(300, { rate: Infinity, warning: 0 }));
  await a.until(() => a.arrivals.length === 300, 3);
  const counts = a.arrivals.map(({ time }) => a.arrivals.filter((other) => other.time === time).length);
  expect(Math.max(...counts)).toBeLessThanOrEqual(6);
});

describe('a warning', () => {
  test('shows the place for its whole time before the enemy appears there', async () => {
    const a = arena(HALLS);
    a.world.run(() => new Wave({ enemies: [{ type: dummy, name: 'imp' }], makeBody, warning: 2 }));
    await a.until(() => warningsOf(a.world).length > 0);
    const [{ x, y, ...rest }] = warningsOf(a.world);
    expect(rest).toEqual({ type: dummy, name: 'imp', radius: 0.35, progress: expect.closeTo(0, 1) });
    await a.play(1);
    expect(warningsOf(a.world)).toMatchObject([{ x, y, progress: expect.closeTo(0.5, 1) }]);
    expect(drawn(a.world, 'systems').arc.map((arc) => arc.slice(0, 3))).toContainEqual([x, y, 0.35]);
    await a.play(0.95);
    expect(a.arrivals).toEqual([]);
    await a.play(0.05);
    expect([a.arrivals, warningsOf(a.world)]).toMatchObject([[{ x, y }], []]);
  });

  test('moves if a player comes to see the place', async () => {
    const a = arena(HALLS);
    a.world.run(() => wave(3));
    await a.until(() => warningsOf(a.world).length === 3);
    a.hero.x = 15.5;
    await a.play(3);
    expect(a.arrivals.map(({ x }) => x < 10)).toEqual([true, true, true]);
  });

  test('moves if a door shuts the place off', async () => {
    const a = arena(HALLS);
    a.world.run(() => wave(3));
    await a.until(() => warningsOf(a.world).length === 3);
    a.grid.set(10, 3, true);
    await a.play(3);
    expect(a.arrivals.map(({ x }) => x < 10)).toEqual([true, true, true]);
  });
});

describe('with nowhere hidden', () => {
  test('they appear far off, and all round', async () => {
    const a = arena();
    a.world.run(() => wave(16));
    await a.play(4);
    expect(Math.min(...a.arrivals.map((place) => distance(place, a.hero)))).toBeGreaterThanOrEqual(12);
    expect(new Set(a.arrivals.map(({ x, y }) => `${x > 0} ${y > 0}`)).size).toBe(4);
  });

  test('they appear outside the camera, ahead of a running player too', async () => {
    const a = arena();
    const camera = () => ({ left: a.hero.x - 30, right: a.hero.x + 30, top: -17, bottom: 17 });
    const offsets = [];
    const noted = (place) => (offsets.push({ x: place.x - a.hero.x, y: place.y }), place);
    a.world.run(() => wave(60, { camera, makeBody: noted }));
    await a.play(10, () => (a.hero.x += 5 / 60));
    expect(offsets).toHaveLength(60);
    expect(offsets.filter(({ x, y }) => Math.abs(x) < 30.35 && Math.abs(y) < 17.35)).toEqual([]);
    expect(offsets.filter(({ x }) => x > 30).length).toBeGreaterThan(5);
  });
});

test('a map that changes in every tick does not hold it up', async () => {
  const a = arena(put(room(70, 70), 35, 35, 'P'));
  a.world.run(() => wave(10));
  let isSmoky = false;
  await a.play(5, () => a.grid.set(1, 1, { blocksSound: (isSmoky = !isSmoky) }));
  expect(a.arrivals).toHaveLength(10);
});

test('it uses the hidden ground about one player when the other has none', async () => {
  const a = arena([...put(room(21, 9), 10, 4, 'P'), ...HALLS]);
  a.world.run(() => wave(40));
  await a.play(6);
  expect(a.arrivals).toHaveLength(40);
  expect(a.arrivals.filter(({ x, y }) => y < 9 || x < 10)).toEqual([]);
});

test.each([
  [undefined, [0, 1, 2, 0]],
  [true, [0, 2, 0, 2]],
])('its own places take turns; with hidden: %s', async (hidden, order) => {
  const a = arena(HALLS);
  const at = [a.grid.centreOf(12, 1), a.grid.centreOf(18, 3), a.grid.centreOf(12, 6)];
  a.world.run(() => wave(4, { at, hidden }));
  await a.play(2);
  expect(a.arrivals).toMatchObject(order.map((index) => at[index]));
});

test.each([2, 5])('a player who circles a pillar at %i cells a second does not keep it out', async (speed) => {
  const a = arena(put(put(room(22, 14), 11, 7, '#'), 14, 7, 'P'));
  a.world.run(() => wave(30));
  const angle = () => (speed * a.world.time) / 3;
  await a.play(8, () => Object.assign(a.hero, { x: 11.5 + 3 * Math.cos(angle()), y: 7.5 + 3 * Math.sin(angle()) }));
  expect(a.arrivals).toHaveLength(30);
});

test('a player who keeps moving in a building sees none appear', async () => {
  const a = arena(HALLS);
  const seen = [];
  a.world.run(() => wave(60, { makeBody: (place) => (a.grid.lineOfSight(a.hero, place) && seen.push(place), place) }));
  await a.play(16, () => (a.hero.x = 10.5 - 8 * Math.cos(a.world.time / 2)));
  expect([a.arrivals.length, seen]).toEqual([60, []]);
});

test.each([
  [15, 6, 1],
  [30, 13, 1],
  [60, 6, 5],
])('at %i Hz it keeps up with a player who runs over open ground at %i, with %i sizes', async (hz, speed, sizes) => {
  const a = arena(undefined, { hz });
  const enemies = Array.from({ length: sizes }, (_, i) => ({ type: { ...dummy, radius: 0.2 + i / 10 }, count: 200 }));
  a.world.run(() => new Wave({ enemies, mixed: true, makeBody }));
  await a.play(15, () => (a.hero.x += speed / hz));
  expect(a.arrivals.length).toBeGreaterThan(90);
});

test('a room that is too small for the usual distance is still filled', async () => {
  const a = arena(put(room(9, 7), 4, 3, 'P'));
  a.world.run(() => wave(4));
  await a.play(2);
  expect(a.arrivals.map((place) => distance(place, a.hero) >= 2)).toEqual([true, true, true, true]);
});

test.each([true, false])(
  'a kind with no body holds up the rest only if they have an order; mixed: %s',
  async (mixed) => {
    const a = arena(HALLS);
    const enemies = ['ogre', 'bat'].map((name) => ({ type: dummy, name, count: 20 }));
    let hasOgres = false;
    const fromPool = (place, { name }) => (name === 'bat' || hasOgres ? place : null);
    a.world.run(() => new Wave({ enemies, mixed, rate: 4, makeBody: fromPool }));
    await a.play(8);
    expect(a.arrivals).toHaveLength(mixed ? 20 : 0);
    hasOgres = true;
    await a.play(12);
    expect(a.arrivals).toHaveLength(40);
    expect(new Set(a.arrivals.map(({ time }) => time)).size).toBeGreaterThan(37);
  },
);

test.each([shooter, swarmer])('they come for a player whom they cannot sense, unless told not to', async (preset) => {
  const attacks = async (seek) => {
    const hall = `#${'.'.repeat(58)}#`;
    const a = arena(['#'.repeat(60), put([hall], 1, 0, 'P')[0], `${'#'.repeat(58)}.#`, hall, '#'.repeat(60)]);
    let count = 0;
    a.world.events.subscribe(({ type }) => (count += type === 'shot' || type === 'strike'));
    a.world.run(() => new Wave({ enemies: [{ type: preset() }], makeBody, seek, nearest: cells(30) }));
    await a.play(35);
    return count;
  };
  expect(await attacks(undefined)).toBeGreaterThan(0);
  expect(await attacks(false)).toBe(0);
});

test('raced with a timer, it brings no more and leaves those who came', async () => {
  const a = arena(HALLS);
  a.world.run(() => new Race([new Wait(3), wave(100, { rate: 2, squad: 'red' })]));
  await a.play(6);
  expect(a.world.agents.map(({ squad }) => squad.name)).toEqual(Array(5).fill('red'));
  expect(warningsOf(a.world)).toEqual([]);
});

test('with nowhere to spawn it says so once, and goes on when there is somewhere', async () => {
  const a = arena(['############', '#P.#.......#', '############']);
  a.world.run(() => wave(2));
  await a.play(5);
  expect(a.warnings).toEqual([expect.stringMatching(/Wave has nowhere to spawn, and waits: .* radius of 0.35/)]);
  a.grid.set(3, 1, false);
  await a.play(2);
  expect([a.arrivals.length, a.warnings.length]).toEqual([2, 1]);
});

test('it waits for a pool that has no body to spare, and its warnings do not pile up', async () => {
  const a = arena(HALLS);
  const pool = [{}, {}];
  a.world.on('removed').subscribe(({ agent }) => pool.push(agent.body));
  a.world.run(() => wave(50, { makeBody: (place) => (pool.length > 0 ? Object.assign(pool.pop(), place) : null) }));
  await a.play(6);
  expect(a.arrivals).toHaveLength(2);
  expect(warningsOf(a.world).length).toBeLessThan(10);
  await a.play(8, a.killAll);
  expect(a.arrivals).toHaveLength(50);
});

test('a makeBody that forgets to return is named', async () => {
  const a = arena(HALLS);
  a.world.run(() => wave(1, { makeBody() {} }));
  await expect(a.play(2)).rejects.toThrow('Wave: the body that is made must be an object with x and y, or null');
});

test('with no player it says that', async () => {
  const a = arena(room(20, 20));
  a.world.run(() => wave(2));
  await a.play(2);
  expect(a.warnings).toEqual([expect.stringContaining('the world has no player')]);
});

test('it runs in a brain, and so can be tested alone', async () => {
  const t = testTask(wave(2), { map: put(HALLS, 2, 1, 'E') });
  await t.until(() => warningsOf(t.agent).length === 2);
  await t.until(() => t.world.agents.length === 3);
  for (const agent of t.world.agents.slice(1)) agent.health = 0;
  await t.advance(0.1);
  expect(t.status).toBe('completed');
});

const one = [{ type: dummy }];
test.each([
  [{ enemies: [] }, 'Wave: enemies must be an array of at least one enemy, got an array of 0'],
  [{ enemies: [{ type: shooter }] }, 'Wave: enemies[0]: type must be an enemy type; call the preset'],
  [{ enemies: [dummy] }, 'Wave: enemies[0]: unknown option "brain"; use one of type, name, count'],
  [{ enemies: [{ type: dummy, count: 1.5 }] }, 'Wave: enemies[0]: count must be a whole number, 0 or more, got 1.5'],
  [{ enemies: [{ type: dummy, count: Infinity }] }, 'count must be a finite number'],
  [{ enemies: ['a', 'a'].map((name) => ({ type: dummy, name })) }, 'Wave: enemies[1]: name must be its own, got "a"'],
  [{ enemies: one, makeBody: undefined }, 'Wave: makeBody must be a function, got undefined'],
  [{ enemies: one, rate: 0 }, 'Wave: rate must be more than 0, got 0'],
  [{ enemies: one, most: 0 }, 'Wave: most must be a whole number, 1 or more, got 0'],
  [{ enemies: one, at: [] }, 'Wave: at must be an array of at least one point'],
  [
    { enemies: one, area: { x: 0, y: 0, width: 5, height: 5 } },
    'Wave: area must be a rectangle, as { left, top, right',
  ],
  [{ enemies: one, area: { left: 5, top: 0, right: 1, bottom: 5 } }, 'Wave: area.right must be at least its left, 5'],
])('it refuses %j', (options, message) => {
  expect(() => new Wave({ makeBody, ...options })).toThrow(message);
});

test('a bad trait in its last enemy fails it before any has come', async () => {
  const a = arena(HALLS);
  a.world.run(() => new Wave({ enemies: [...one, { type: { ...dummy, radius: -1 } }], makeBody }));
  await expect(a.tick()).rejects.toThrow('radius must be 0 or more');
});
