import { Chase, distance, findFlow, FindPath, Grid, placeMeanwhile, Wait } from 'baddies';
import { swarmer } from 'baddies/presets';
import { describe, expect, test, vi } from 'vitest';
import { FlowMap } from '../../../src/terrain/grid/flow-map.js';
import { Frontier } from '../../../src/terrain/grid/search/frontier.js';
import { JumpTable } from '../../../src/terrain/grid/search/jump-table.js';
import { foreign, forSeeds, randomGrid } from '../../terrain/maps.js';
import { stage } from './stage.js';

/** Rooms of 16 cells with wide doorways and a pool of lava in each, and a long wall to go round. */
const rooms = (side: number) =>
  Grid.from({
    columns: side,
    rows: side,
    cellSize: 1,
    cell: (c, r) =>
      (c === 112 && r < side - 16) ||
      (c % 16 === 0 && Math.abs((r % 16) - 8) > 1) ||
      (r % 16 === 0 && Math.abs((c % 16) - 8) > 1) ||
      (c % 16 === 8 && r % 16 === 8 && { material: 'lava' }),
  });
const movement = { costs: { lava: 9 } };
const far = { x: 250.5, y: 3.5 };

/** The most calls to a method in any one tick. */
async function mostCalls(s, owner, method: string, seconds: number, each?: () => unknown) {
  const calls = vi.spyOn(owner, method);
  let most = 0;
  await s.play(seconds, () => ((most = Math.max(most, calls.mock.calls.length)), calls.mockClear(), each?.()));
  calls.mockRestore();
  return most;
}

test('a long search takes a slice in each tick, outlasts a busy door, and holds up no short one', async () => {
  const s = stage(rooms(256), { searchBudget: 500 });
  const slow = s.world.spawn({ x: 2.5, y: 2.5 }, { brain: () => new FindPath(far), movement });
  const quick = s.world.spawn({ x: 14.5, y: 3.5 }, { brain: () => new FindPath({ x: 18.5, y: 3.5 }) });
  const setOff = new Map();
  let tick = 0;
  const most = await mostCalls(s, Frontier.prototype, 'reach', 3, () => {
    s.grid.set(5, 20, ++tick % 2 === 0);
    for (const agent of [slow, quick]) if (agent.gait !== 'still' && !setOff.has(agent)) setOff.set(agent, tick);
    return setOff.size === 2;
  });
  expect(most).toBeLessThan(10_000);
  expect(setOff.get(quick)).toBeLessThan(6);
  expect(setOff.get(slow)).toBeGreaterThan(15);
});

test('the tables of a large map are prepared a little in each tick, and a door redoes only its own rows', async () => {
  const s = stage(rooms(256));
  s.world.spawn({ x: 2.5, y: 2.5 }, { brain: () => new FindPath(far) });
  const whole = vi.spyOn(JumpTable.prototype, 'measureColumns');
  const perTick: number[] = [];
  await s.play(0.5, () => (perTick.push(whole.mock.calls.length), whole.mockClear(), undefined));
  whole.mockRestore();
  expect(perTick.reduce((a, b) => a + b)).toBe(32);
  expect(Math.max(...perTick)).toBeLessThan(32);

  s.grid.set(16, 8, true);
  const rows = vi.spyOn(JumpTable.prototype, 'measureRow');
  s.grid.findPath({ x: 2.5, y: 2.5 }, far);
  expect(rows.mock.calls.flat()).toEqual([7, 8, 9]);
  rows.mockRestore();
});

test('a chaser is served though its target never stops moving', async () => {
  const s = stage(rooms(128), { searchBudget: 500 });
  const player = { x: 120.5, y: 14.5 };
  s.world.addPlayer(player);
  const sight = { range: 500, angle: 2 * Math.PI, throughWalls: true };
  const agent = s.world.spawn({ x: 2.5, y: 2.5 }, { brain: () => new Chase(), movement, sight, runSpeed: 10 });
  const seconds = await s.play(
    40,
    () => ((player.x = 120.5 + 4 * Math.sin(s.world.time)), distance(agent, player) < 2),
  );
  expect(seconds).toBeLessThan(30);
});

test('a save in the middle of a long search is small, and exact however the cells that it has seen change', async () => {
  const game = () => {
    const s = stage(rooms(256), { searchBudget: 500, saveable: true });
    s.world.spawn({ x: 2.5, y: 2.5 }, { brain: () => new FindPath(far), movement: { costs: { lava: 0.5 } } });
    const checksums: number[] = [];
    const play = (seconds) =>
      s.play(seconds, () => {
        const tick = Math.round(s.world.time * 60);
        if (tick > 50 && tick < 60) s.grid.set(20, tick - 31, true);
        checksums.push(s.world.checksum());
      });
    return { ...s, play, checksums };
  };
  const [original, copy] = [game(), game()];
  await original.play(1);
  const saved: any = original.world.save();
  expect(saved.world.longSearches.tickets[0].progress.spent).toBeGreaterThan(20_000);
  expect(JSON.stringify(saved.world.longSearches).length).toBeLessThan(5000);
  await copy.world.restore(JSON.parse(JSON.stringify(saved)));
  for (const { play } of [original, copy]) await play(2.3);
  expect(copy.checksums).toEqual(original.checksums.slice(60));
  expect(original.world.agents[0]!.run.describe()).toContain('FindPath');
  expect(distance(original.world.agents[0]!, { x: 2.5, y: 2.5 })).toBeGreaterThan(1);
});

test('a crowd with costs sets off at once, and stops short of lava until its paths have been found', async () => {
  const cell = (column, row) => column >= 10 && column < 14 && row < 180 && { material: 'lava' };
  const s = stage(Grid.from({ columns: 200, rows: 200, cellSize: 1, cell }));
  const agents = Array.from({ length: 60 }, (_, i) =>
    s.world.spawn(
      { x: 7.5, y: i + 0.5 },
      { brain: () => new FindPath({ x: 190, y: i + 0.5 }), movement: { costs: { lava: 999 } } },
    ),
  );
  const places = new Set();
  await s.play(0.3, () => agents.forEach((agent) => places.add(placeMeanwhile(agent)?.x)));
  expect(places).toEqual(new Set([undefined, 9.5]));
  expect(agents.filter(({ gait }) => gait !== 'still').length).toBeGreaterThan(55);
  await s.play(8, () => agents.forEach(({ x, radius }) => expect(x + radius).toBeLessThan(10.01)));
  expect(Math.min(...agents.map(({ y }) => y))).toBeGreaterThan(10);
});

describe('a game is the same', () => {
  const sight = { range: 200, angle: 2 * Math.PI, throughWalls: true };
  const CASTS = {
    'in long searches and preparation': {
      type: (i) => ({ brain: () => new FindPath(far), movement: i % 2 ? movement : {} }),
    },
    'in a flow field that takes several ticks': { type: () => swarmer({ sight, wakeRange: 300 }) },
    "on the trails of a game's own terrain": { type: () => swarmer({ sight, wakeRange: 300 }), wrap: foreign },
  };

  function game({ type, wrap }: any, isWarm = false) {
    const s = stage(rooms(256), { searchBudget: 1500, saveable: true, wrap });
    if (isWarm) s.grid.findPath({ x: 2.5, y: 2.5 }, far);
    const player = { x: 90.5, y: 84.5 };
    s.world.addPlayer(player);
    for (let i = 0; i < 4; i++) s.world.spawn({ x: 2.5 + 17 * i, y: 2.5 + 16 * i }, type(i));
    const play = async (from: number, to: number) => {
      const states = [];
      for (let tick = from; tick < to; tick++) {
        player.x = 90.5 - (tick % 60) / 8;
        if (tick % 47 === 0 && !wrap) s.grid.set(16, 8, tick === 0);
        await s.world.tick(1 / 60);
        states.push(s.world.checksum());
      }
      return states;
    };
    return { ...s, play };
  }

  test.each(Object.entries(CASTS))('with warm caches, or restored or taken back at any point, %s', async (_, cast) => {
    const original = game(cast);
    const [states, saves] = [[], new Map()] as any;
    for (const [from, to] of [
      [0, 2],
      [2, 9],
      [9, 25],
      [25, 42],
      [42, 60],
    ]) {
      saves.set(from, JSON.parse(JSON.stringify(original.world.save())));
      states.push(...(await original.play(from!, to!)));
    }
    expect(
      [...saves.values()].some(({ world }) => world.longSearches || world.trails || world.flows?.[0].previous),
    ).toBe(true);
    expect(await game(cast, true).play(0, 60)).toEqual(states);
    for (const [tick, saved] of [...saves].slice(1)) {
      for (const copy of [game(cast), original]) {
        await copy.world.restore(saved);
        expect(await copy.play(tick, tick + 18)).toEqual(states.slice(tick, tick + 18));
      }
    }
  });
});

describe('a swarm', () => {
  test("finds its flow from where the host's physics lets a round body stand and its square does not fit", async () => {
    const s = stage(['........', '........', '....#...', '........', '.......P']);
    s.world.addPlayer(s.at('P'));
    const body = { x: 2, y: 2 };
    const sight = { angle: 2 * Math.PI, throughWalls: true };
    const agent = s.world.spawn(body, { brain: () => new Wait(9), radius: 0.9, sight, move: () => {} });
    Object.assign(body, { x: 3.6, y: 1.6 });
    await s.play(0.1);
    expect([s.grid.canWalk(agent, agent, 0.9), findFlow(agent, 0, { x: 0, y: 0 })]).toEqual([false, true]);
  });

  test('that has gone leaves a field which a door affects no differently after a restore', async () => {
    const s = stage(['E.#..', '..#.P', '.....'], { saveable: true });
    s.world.addPlayer(s.at('P'));
    const agent = s.world.spawn(s.at('E'), swarmer());
    await s.play(0.5);
    s.world.remove(agent);
    await s.play(0.1);
    const saved = s.world.save();
    const afterDoor = () => (s.grid.set(2, 0, false), s.world.checksum());
    const expected = afterDoor();
    await s.world.restore(saved);
    expect([saved.world.flows.length, afterDoor()]).toEqual([1, expected]);
  });

  test('of slightly different radii and senses shares a field that is sized by its range', async () => {
    const s = stage(rooms(256));
    s.world.addPlayer({ x: 18.5, y: 2.5 });
    for (let i = 0; i < 50; i++) {
      s.world.spawn({ x: 12.5, y: 2.5 + i / 20 }, swarmer({ radius: 0.2 + i / 500, sight: { range: 21 + i / 20 } }));
    }
    const steps = vi.spyOn(FlowMap.prototype, 'step');
    await s.play(1);
    // Its window is 101 cells each way, of a map of 256.
    const [field, ...others] = new Set<any>(steps.mock.contexts);
    const reaches = (x) => field.distance({ x, y: 2.5 }) < Infinity;
    expect([others, reaches(90.5), reaches(106.5)]).toEqual([[], true, false]);
    steps.mockRestore();
  });

  test('takes a route that is far longer than it senses', async () => {
    const s = stage(['E.#...#..P', ...Array(20).fill('..#.#.#...'), '....#.....']);
    s.world.addPlayer(s.at('P'));
    s.world.spawn(s.at('E'), swarmer());
    expect(await s.play(30, () => s.events('strike').length > 0)).toBeLessThan(30);
  });

  test("reaches a player wherever it can be reached on a game's own terrain", async () => {
    const grids: Grid[] = [];
    forSeeds(25, (dice) => {
      const { columns, rows } = randomGrid(dice);
      grids.push(Grid.from({ columns, rows, cellSize: 1, cell: (c, r) => c + r > 0 && dice.below(1) < 0.25 }));
    });
    let played = 0;
    for (const grid of grids) {
      const [start, goal] = [grid.centreOf(0, 0), grid.centreOf(grid.columns - 1, grid.rows - 1)];
      if (!grid.findPath(start, goal).found) continue;
      const s = stage(grid, { wrap: foreign });
      s.world.addPlayer(goal);
      s.world.spawn(start, swarmer({ wakeRange: 40 }));
      expect(await s.play(25, () => s.events('strike').length > 0)).toBeLessThan(25);
      played++;
    }
    expect(played).toBeGreaterThan(5);
  });
});
