import { expect, test } from 'vitest';
import { cells, defineSystem, FindPath, Grid, shareWork, Until, Wait, World } from 'baddies';
import { swarmer } from 'baddies/presets';
import { meterWork } from '../stage.js';

/** The default, which is also what lanes share. */
const BUDGET = 3000;

/** A system in which each lane has this much to do, and asks once in so many ticks. */
const labour = (lanes) =>
  defineSystem({
    name: 'labour',
    state: () => ({ ticks: 0, done: Object.fromEntries(Object.keys(lanes).map((lane) => [lane, 0])) }),
    beforeThink({ world, state }) {
      state.ticks++;
      for (const [lane, { work = Infinity, every = 1 }] of Object.entries(lanes)) {
        if (state.ticks % every > 0 || state.done[lane] >= work) continue;
        shareWork(world, lane, (allowance) => {
          const amount = Math.min(allowance, work - state.done[lane]);
          state.done[lane] += amount;
          return amount;
        });
      }
    },
  });

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

async function play(world, ticks, each?) {
  for (let tick = 0; tick < ticks; tick++) {
    each?.(tick);
    await world.tick(1 / 60);
  }
}

test('a lane that is alone gets the whole budget in each tick', async () => {
  const world = new World();
  const { state } = world.use(labour({ a: {} }));
  await play(world, 5);
  expect(state.done.a).toBe(5 * BUDGET);
});

test.each([2, 7, 500])('%s lanes get equal shares, and no tick does more than an eighth over', async (count) => {
  const world = new World();
  const { state } = world.use(labour(Object.fromEntries(Array.from({ length: count }, (_, i) => [`lane ${i}`, {}]))));
  await play(world, 1);
  const first = Object.values(state.done);
  await play(world, 10);
  expect(sum(first)).toBe(1.125 * BUDGET);
  for (const [i, done] of Object.values(state.done).entries())
    expect(done - first[i]).toBeCloseTo((10 * BUDGET) / count);
});

test('small work is done at once beside endless work, and a lane that seldom asks still gets its share', async () => {
  const world = new World();
  const { state } = world.use(labour({ a: {}, b: {}, small: { work: 300, every: 5 }, seldom: { every: 12 } }));
  await play(world, 5);
  expect(state.done.small).toBe(300);
  await play(world, 115);
  expect(state.done.seldom).toBeGreaterThanOrEqual((9 * BUDGET) / 4);
  expect(state.done.a + state.done.b).toBeGreaterThan(0.95 * 120 * BUDGET);
});

test('who was waiting is saved', async () => {
  const system = labour({ a: { work: 17_000 }, b: {}, c: { every: 3 } });
  const [first, second] = [new World({ saveable: true }), new World({ saveable: true })];
  const [a, b] = [first.use(system), second.use(system)];
  await play(first, 4);
  await second.restore(JSON.parse(JSON.stringify(first.save())));
  await Promise.all([play(first, 20), play(second, 20)]);
  expect(b.state).toEqual(a.state);
});

test('bad arguments are refused', () => {
  const world = new World();
  expect(() => shareWork(world, 1, () => 0)).toThrow('shareWork: lane must be a string, got 1');
  expect(() => shareWork(world, 'a', () => {})).toThrow('the amount that work returns must be a finite number');
});

test('long searches, path tables and flow fields all spend from it, and together keep to it', async () => {
  const isWall = (column, row) => column % 40 === 20 && (row + column) % 300 > 3;
  const cell = (column, row) => isWall(column, row) || { material: (column + 3 * row) % 7 ? undefined : 'mud' };
  const grid = Grid.from({ columns: 300, rows: 300, cell });
  const world = new World({ terrain: grid });
  for (const [i, row] of [50, 150, 250].entries()) {
    world.addPlayer(grid.centreOf(130, row), { team: `team ${i}` });
    world.spawn(grid.centreOf(142, row), swarmer({ sight: { range: cells(70) }, wakeRange: cells(13) }));
  }
  world.spawn(grid.centreOf(1, 1), {
    movement: { costs: { mud: 3 } },
    brain: () => new FindPath(grid.centreOf(290, 290)),
  });

  const spent = meterWork(world);
  await play(world, 90);
  expect(spent.kinds).toEqual(new Set(['flow', 'paths', 'tables']));
  // Each lane may finish the step that it is on.
  expect(Math.max(...spent.shared)).toBeLessThan(1.1 * 1.25 * BUDGET);
  expect(sum(spent.shared)).toBeGreaterThan(20 * BUDGET);
});

test.each([1, 60])("a firefight among %s listeners does not delay a far guard's hearing", async (listeners) => {
  const isWall = (column, row) => column % 80 >= 38 && column % 80 <= 41 && row >= 37 && row <= 43;
  const grid = Grid.from({ columns: 160, rows: 80, cell: isWall });
  const world = new World({ terrain: grid });
  const type = { hearing: { muffling: 0.4 }, brain: () => new Wait(99) };
  for (let i = 0; i < listeners; i++) world.spawn(grid.centreOf(42 + (i % 4), 38 + (i % 5)), type);
  const far = world.spawn(grid.centreOf(122, 40), type);
  const delays = [];
  world.on('noticed').subscribe(({ agent, time }) => agent === far && delays.push(time % 1));
  await play(world, 300, (tick) => {
    for (const gun of [0, 1]) world.noise({ x: 1200 - 5 * gun, y: 1280 + (tick % 37), radius: cells(12) });
    if (tick % 60 === 0) world.noise({ ...grid.centreOf(117, 40), radius: cells(15) });
  });
  expect(delays).toHaveLength(5);
  expect(Math.max(...delays)).toBeLessThan(0.2);
});

test("a game's lane never stands in for one of ours of the same name", async () => {
  const grid = Grid.from({ columns: 300, rows: 300, cell: (column, row) => column === 150 && row > 0 });
  const world = new World({ terrain: grid });
  const greedy = () => ['paths', 'tables'].forEach((lane) => shareWork(world, lane, (allowance) => allowance));
  world.use(defineSystem({ name: 'greedy', beforeSense: greedy }));
  let path;
  world.spawn(grid.centreOf(1, 299), {
    brain: () => new Until((me) => !!(path = me.findPath(grid.centreOf(298, 299)))),
  });
  for (let tick = 0; tick < 120 && !path; tick++) await world.tick(1 / 60);
  expect(path?.found).toBe(true);
});
