import { cells, distance, FindPath, FollowPath, Grid } from 'baddies';
import { describe, expect, test, vi } from 'vitest';
import { stage } from '../../world/stage.js';

const ARRIVED = { arrived: true, reason: 'arrived' };
const ROOMS = ['E..A..B', '.#####.', '.H.....', '......C'];

test('it goes by each point in order, even where a straight line would do', async () => {
  const { spawn, play } = stage();
  const points = [
    { x: 200, y: 0 },
    { x: 200, y: 200 },
    { x: 0, y: 0 },
  ];
  const agent = spawn({ x: 0, y: 0 }, { brain: () => new FollowPath(points) });
  let passed = 0;
  await play(7, 60, () => (passed += passed < 3 && distance(agent, points[passed]) < 17 ? 1 : 0));
  expect([passed, agent.run.result]).toEqual([3, ARRIVED]);
});

test('put behind a wall, it finds its way back to the next point, and not to the first', async () => {
  const { spawn, play, at } = stage(ROOMS);
  const agent = spawn('E', { brain: () => new FollowPath('EABC'.split('').map(at)) });
  await play(1);
  Object.assign(agent.body, at('H'));
  let nearest = Infinity;
  await play(5, 60, () => (nearest = Math.min(nearest, distance(agent.body, at('B')))));
  expect([agent.run.result, nearest < 17]).toEqual([ARRIVED, true]);
});

test('cut off, it stops at the last point before the wall', async () => {
  const { grid, spawn, play, at } = stage(ROOMS);
  const agent = spawn('E', { brain: () => new FollowPath('ABC'.split('').map(at)) });
  await play(0.2);
  grid.set(6, 1, true);
  await play(3);
  expect([agent.run.result.reason, distance(agent, at('B')) < 4]).toEqual(['unreachable', true]);
});

test('it waits for a planner, and asks it again when cut off', async () => {
  const { world, grid, spawn, play, at } = stage(ROOMS);
  const planner = vi.fn((agent) => (world.time < 0.5 ? undefined : grid.findPath(agent, at('B'), { radius: 12 })));
  const agent = spawn('E', { brain: () => new FollowPath(planner) });
  await play(0.8);
  planner.mockClear();
  grid.set(4, 0, true);
  await play(5);
  expect([agent.run.result, planner.mock.calls.length]).toEqual([ARRIVED, 1]);
});

test('a planner that finds no way ends it, and one that gives nonsense is named', async () => {
  const { spawn, play, errors } = stage();
  const [lost] = [[], [{ x: NaN, y: 0 }], null].map((answer) =>
    spawn({ x: 0, y: 0 }, { brain: () => new FollowPath(() => answer) }),
  );
  await play(0.1);
  expect(lost.run.result.reason).toBe('unreachable');
  expect(errors).toEqual([
    expect.stringContaining("FollowPath: the planner's points[0].x must be a finite number, got NaN"),
    expect.stringContaining("FollowPath: the planner's result must be points, a Path or undefined, got null"),
  ]);
});

test('it refuses bad input, and names it', () => {
  expect(() => new FollowPath([])).toThrow('FollowPath: points must be an array of at least one point');
  expect(() => new FollowPath([{ x: 0, y: NaN }])).toThrow('FollowPath: points[0].y must be a finite number, got NaN');
});

describe('every follower', () => {
  const DOORS = { legend: { d: { blocksWalking: true, blocksSight: true, blocksShots: true, material: 'door' } } };
  const HOUSE = ['.A.#...', 'EB.d..G', '.C.#...', '...#...', '.......'];
  const opener = (brain) => ({ movement: { opens: ['door'] }, separation: cells(0.9), brain });

  test.each([
    ['FindPath', (goal) => new FindPath(goal)],
    ['FollowPath', (goal) => new FollowPath([goal])],
  ])('%s asks at a door on arriving, waits, and goes through', async (_name, make) => {
    const { grid, spawn, play, at, all } = stage(HOUSE, DOORS);
    const agent = spawn(
      'E',
      opener(() => make(at('G'))),
    );
    await play(0.3);
    expect(all('atDoor')).toEqual([]);
    await play(1.9);
    expect([all('atDoor').length, agent.x > 76, agent.gait]).toEqual([1, true, 'still']);
    grid.set(3, 1, false);
    await play(1.3);
    expect([agent.run.result, agent.y]).toEqual([ARRIVED, 48]);
  });

  test('a group goes round a door that stays shut', async () => {
    const { spawn, play, at } = stage(HOUSE, DOORS);
    const agents = 'ABCE'.split('').map((letter) =>
      spawn(
        letter,
        opener(() => new FindPath(at('G'))),
      ),
    );
    await play(12);
    expect(agents.map(({ run }) => run.result)).toEqual(Array(4).fill(ARRIVED));
  });

  test('does not cut a corner across dear ground', async () => {
    const { grid, spawn, play, at } = stage(['E..A', '~~~.', '~~~.', '~~~G'], {
      legend: { '~': { material: 'lava' } },
    });
    const brain = () => new FollowPath([at('A'), at('G')], { cornerRange: cells(2) });
    const agent = spawn('E', { movement: { costs: { lava: 30 } }, brain });
    await play(3, 60, () => expect(grid.materialAt({ x: agent.x - 9, y: agent.y + 9 })).toBeUndefined());
    expect(agent.run.result).toEqual(ARRIVED);
  });

  test('checks its path once after a change on it, and not at all after one elsewhere', async () => {
    const grid = Grid.from({ columns: 60, rows: 3, cell: () => false });
    const { spawn, play } = stage(undefined, { terrain: grid });
    spawn(
      { x: 16, y: 16 },
      { brain: () => new FollowPath([10, 20, 30, 40, 50].map((column) => grid.centreOf(column, 0))) },
    );
    await play(0.1);
    const canWalk = vi.spyOn(grid, 'canWalk');
    grid.set(5, 2, true);
    await play(0.1);
    expect(canWalk.mock.calls.length).toBeLessThan(3);
    grid.set(5, 0, { material: 'ash' });
    await play(0.2);
    expect(canWalk.mock.calls.length).toBeGreaterThan(4);
    expect(canWalk.mock.calls.length).toBeLessThan(15);
  });
});
