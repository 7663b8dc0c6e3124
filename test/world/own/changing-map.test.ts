import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cells, changesSince, distance, FindPath, FollowPath, Grid, Hunt, PathFollower, SearchArea } from 'baddies';
import { Wait, World } from 'baddies';
import * as presets from 'baddies/presets';
import { testTask } from 'baddies/testing';
import { room } from '../../presets/scene.js';

const { guard, swarmer } = presets;
const FIRE = { material: 'fire' };
const viaJson = (world) => JSON.parse(JSON.stringify(world.save()));

async function play(world, ticks, before?) {
  for (let tick = 0; tick < ticks && before?.(tick) !== true; tick++) await world.tick(1 / 60);
}

function dice(seed) {
  return (count) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % count;
}

/** Rooms with doorways and pillars in the west, and rock with one sealed cell in the east. */
function building(seed) {
  const roll = dice(seed);
  const doorways = Array.from({ length: 16 }, () => 1 + roll(5));
  const cell = (column, row) => {
    if (column >= 32) return true;
    const doorway = doorways[(column >> 3) + 4 * (row >> 3)];
    const isDoorway = (along) => along % 8 === doorway || along % 8 === doorway + 1;
    if (column % 8 === 0) return !isDoorway(row);
    if (row % 8 === 0) return !isDoorway(column);
    return column % 8 === 4 && row % 8 === 4 ? true : roll(25) === 0 && FIRE;
  };
  return Grid.from({ columns: 44, rows: 24, cell });
}

/** A squad of one type, and a player who shoots, makes noise, vanishes and turns up elsewhere. */
function skirmish(type, seed, options = {}) {
  const grid = building(seed);
  const roll = dice(seed + 1);
  const place = () => ({ ...grid.centreOf(8 * roll(4) + 2, 8 * roll(3) + 2 + roll(5)) });
  const world = new World({ terrain: grid, seed, onError: (error) => expect.unreachable(error), ...options });
  const hero = { ...place(), visibility: 1 };
  world.addPlayer(hero, { visibility: () => hero.visibility });
  for (let count = 0; count < 4; count++) world.spawn(place(), type, { squad: 'red' });
  const places = Array.from({ length: 6 }, place);
  function act(tick) {
    if (tick % 150 === 0) Object.assign(hero, places[tick / 150], { visibility: tick === 300 ? 0 : 1 });
    if (tick % 150 === 5) world.agents[(tick >> 4) % 4].hit(hero);
    if (tick % 100 === 20) world.noise({ x: hero.x, y: hero.y, radius: cells(16), source: hero });
  }
  return { grid, world, act };
}

const TYPES = {
  ...Object.fromEntries(Object.entries(presets).filter(([name]) => !['fight', 'goodSense', 'looped'].includes(name))),
  'guard that hunts': (traits) => guard({ ...traits, search: (place) => new Hunt(place) }),
};

test.each(Object.keys(TYPES))(
  'changing a sealed cell far from every %s changes nothing that any does',
  async (name) => {
    const movements = fc.constantFrom({}, { costs: { fire: 20 } }, { flies: true });
    const sealed = fc.record({ column: fc.integer({ min: 34, max: 42 }), row: fc.integer({ min: 1, max: 22 }) });
    const every = fc.integer({ min: 1, max: 40 });
    await fc.assert(
      fc.asyncProperty(fc.nat(), movements, sealed, every, async (seed, movement, { column, row }, every) => {
        const logs = [];
        for (const isChanging of [false, true]) {
          const { grid, world, act } = skirmish(TYPES[name]({ movement }), seed);
          const log = [];
          world.events.subscribe((event) => log.push(JSON.stringify(event)));
          await play(world, 750, (tick) => {
            act(tick);
            if (isChanging && tick % every === 0) grid.set(column, row, [false, FIRE, true][(tick / every) % 3]);
            log.push(world.agents.map(({ x, y, facing, alert }) => `${x} ${y} ${facing} ${alert}`).join());
          });
          logs.push(log);
        }
        const first = logs[0].findIndex((line, i) => line !== logs[1][i]);
        expect(logs[1][first]).toBe(logs[0][first]);
        expect(new Set(logs[0]).size).toBeGreaterThan(5);
      }),
      { seed: Number(process.env.SEED ?? 21), numRuns: Number(process.env.RUNS ?? 5), endOnFailure: true },
    );
  },
);

test.each(['guard that hunts', 'swarmer', 'shooter'])(
  'while cells change round a %s, a save or a rewind at any tick plays on the same',
  async (name) => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 25 }), async (seed, every) => {
        const type = TYPES[name]({ movement: { costs: { fire: 20 } } });
        // So small a budget that work on the map takes many ticks.
        const [first, second] = [0, 1].map(() => skirmish(type, seed, { saveable: true, searchBudget: 100 }));
        const step = async ({ grid, world, act }, tick) => {
          act(tick);
          const roll = dice(seed + tick);
          roll(1);
          if (tick % every === 0)
            grid.set(1 + roll(31), 8 * (1 + roll(2)), [false, FIRE, true, { material: 'ash' }][roll(4)]);
          await world.tick(1 / 60);
        };
        for (let tick = 0; tick < 600; tick++) {
          if (tick % 23 === 0) await second.world.restore(viaJson(first.world));
          if (tick % 31 === 7) {
            const snapshot = second.world.snapshot();
            for (let ahead = 1; ahead <= 4; ahead++) await step({ ...second, act() {} }, tick + 5 * ahead);
            await second.world.rewind(snapshot);
          }
          await step(first, tick);
          await step(second, tick);
          if (tick % 23 === 22) expect(second.world.checksum(), `tick ${tick}`).toBe(first.world.checksum());
        }
      }),
      { seed: Number(process.env.SEED ?? 21), numRuns: Number(process.env.RUNS ?? 4), endOnFailure: true },
    );
  },
);

describe('changesSince', () => {
  test('gives the changed cells as areas, and goes back with a save', async () => {
    const t = testTask(new Wait(9), { map: ['E...'], world: { saveable: true } });
    const { world, grid } = t;
    const version = world.terrainVersion;
    grid.set(2, 0, true);
    const saved = viaJson(world);
    grid.set(3, 0, FIRE);
    expect(changesSince(world, version).map(({ left }) => left)).toEqual([64, 96]);
    expect(changesSince(world, world.terrainVersion)).toEqual([]);
    await world.restore(saved);
    expect(changesSince(world, version)).toMatchObject([{ left: 64, top: 0, right: 96, bottom: 32 }]);
  });

  test('gives everywhere for what is over 10 seconds or 1,024 changes ago', async () => {
    const t = testTask(new Wait(99), { map: ['E...'] });
    const { world, grid } = t;
    for (let count = 0; count < 1025; count++) grid.set(2, 0, count % 2 === 0);
    await t.advance(9);
    expect([changesSince(world, 1).length, changesSince(world, 0)]).toMatchObject([1024, [{ right: Infinity }]]);
    await t.advance(2);
    expect(changesSince(world, 1024)).toMatchObject([{ right: Infinity }]);
  });
});

describe('a path in progress', () => {
  const WALL = Array.from({ length: 21 }, (_, row) =>
    row === 1 ? '.E...#...x.' : row < 20 ? '.....#.....' : '...........',
  );
  const goal = { x: 304, y: 48 };

  /** A follower of a game's own. */
  class GoHome extends PathFollower {
    plan() {
      return this.agent.findPath(goal);
    }
    finish(reason) {
      this.complete({ arrived: reason === 'arrived', reason });
    }
  }

  test.each([
    ['FindPath', () => new FindPath(goal)],
    ['a follower of your own', () => new GoHome()],
    ['FollowPath with a planner', () => new FollowPath((agent) => agent.findPath(goal))],
  ])('of %s takes a gap that opens', async (_, make) => {
    const t = testTask(make(), { map: WALL });
    await t.advance(0.3);
    t.grid.set(5, 1, false);
    expect(await t.until(() => t.status === 'completed')).toBeLessThan(3);
    expect(t.result.arrived).toBe(true);
  });

  test('that led only as near as it could goes on through a gap that opens far away', async () => {
    const t = testTask(new FindPath(goal, { nearest: true, speed: 'walk' }), { map: WALL });
    t.grid.set(5, 20, true);
    await t.advance(0.2);
    t.grid.set(5, 15, false);
    await t.until(() => t.status === 'completed');
    expect(t.result.arrived).toBe(true);
  });

  test("through a game's own points keeps to them", async () => {
    const t = testTask(new FollowPath([{ x: 48, y: 656 }, { x: 304, y: 656 }, goal]), { map: WALL });
    await t.advance(0.3);
    t.grid.set(5, 1, false);
    await t.until(() => t.agent.y > 600);
    await t.until(() => t.status === 'completed');
    expect(t.result.arrived).toBe(true);
  });

  test.each([15, 60, 144])('goes round fire that is laid on it, at %s Hz', async (hz) => {
    const map = room(30, 11, { E: [2, 5] });
    const t = testTask(new FindPath({ x: 880, y: 176 }), { map, hz, traits: { movement: { costs: { fire: 30 } } } });
    await t.advance(1);
    for (let row = 3; row <= 7; row++) t.grid.set(8, row, FIRE);
    const materials = new Set();
    await t.until(() => (materials.add(t.grid.materialAt(t.agent)), t.status === 'completed'));
    expect([t.result.arrived, materials.has('fire')]).toEqual([true, false]);
  });

  test('a follower of your own has its arguments checked by its name', () => {
    expect(() => new GoHome('amble')).toThrow('GoHome: speed must be "walk", "run" or a speed, got "amble"');
  });
});

describe('the old answer serves while a change is taken in', () => {
  async function secondsToStrike(every) {
    const isWall = (column, row) => column >= 212 && column < 216 && Math.abs(row - 212) < 76;
    const grid = Grid.from({ columns: 424, rows: 424, cellSize: 8, cell: isWall });
    const world = new World({ terrain: grid, unit: 32 });
    world.addPlayer(grid.centreOf(200, 212));
    world.spawn(grid.centreOf(224, 212), swarmer());
    let hasStruck = false;
    world.on('strike').subscribe(() => (hasStruck = true));
    await play(world, 1800, (tick) => (tick % every === 0 && grid.set(190, 190, !grid.isSolid(190, 190)), hasStruck));
    return world.time;
  }

  test('a swarmer on a large flow field is no slower for a cell that changes in every tick', async () => {
    expect(await secondsToStrike(1)).toBeLessThan(1.05 * (await secondsToStrike(Infinity)));
  });

  test('hunters go on searching while a door among them opens and shuts in every tick', async () => {
    const walked = [];
    for (const isChanging of [false, true]) {
      const grid = building(3);
      const world = new World({ terrain: grid });
      const type = { sight: { range: cells(4) }, brain: () => new Hunt(grid.centreOf(10, 10)) };
      const hunters = [0, 1].map((i) => world.spawn(grid.centreOf(10, 10 + i), type));
      await play(world, 2700, () => {
        if (isChanging) grid.set(12, 12, !grid.isSolid(12, 12));
        return hunters.every(({ run }) => run.status === 'completed');
      });
      expect(hunters[0].run.result).toBe('searched');
      walked.push(world.time);
    }
    expect(walked[1]).toBeLessThan(1.25 * walked[0]);
  });

  test('a hunt takes in a room that is opened to it', async () => {
    const map = ['E.......#......', '........#.....x'];
    const t = testTask(new Hunt({ x: 16, y: 16 }, { speed: 'walk' }), { map, traits: { sight: { range: cells(2) } } });
    await t.advance(2);
    t.grid.set(8, 0, false);
    await t.until(() => t.status === 'completed');
    expect([t.result, distance(t.agent, t.at('x')) < 96]).toEqual(['searched', true]);
  });

  test('an area is worked out although a cell in it keeps changing', async () => {
    const map = room(40, 40, { E: [20, 20] });
    const t = testTask(new SearchArea({ x: 656, y: 656 }, { range: cells(15) }), { map, world: { searchBudget: 100 } });
    await t.advance(3, () => t.grid.set(22, 22, !t.grid.isSolid(22, 22)));
    expect(distance(t.agent, t.at('E'))).toBeGreaterThan(32);
  });
});
