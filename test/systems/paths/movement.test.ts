import {
  distance,
  FindPath,
  Flee,
  Grid,
  PatrolAtRandom,
  PatrolCompass,
  Strafe,
  TakeCover,
  Wait,
  WalkAround,
} from 'baddies';
import { orbiter, shooter, swarmer } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { foreign } from '../../terrain/maps.js';
import { stage } from './stage.js';

const costs = { lava: 30, road: 0.5 };

describe('flying', () => {
  test('takes an agent over a pit that a walker cannot cross, and round a wall', async () => {
    const s = stage(['E._#.G', 'W._#..', '.._...']);
    const brain = () => new FindPath(s.at('G'));
    const agents = [
      s.world.spawn(s.at('E'), { brain, movement: { flies: true } }),
      s.world.spawn(s.at('W'), { brain }),
    ];
    await s.play(4);
    expect(agents.map(({ run }) => run.result)).toMatchObject([{ reason: 'arrived' }, { reason: 'unreachable' }]);
  });

  test('lets an orbiter be spawned over a pit', async () => {
    const s = stage(['___', '___', '___']);
    expect(() => s.world.spawn({ x: 1.5, y: 1.5 }, orbiter())).toThrow('spawn: (1.5, 1.5)');
    const agent = s.world.spawn({ x: 1.5, y: 1.5 }, orbiter({ movement: { flies: true } }));
    expect(await s.play(2, () => distance(agent, { x: 1.5, y: 1.5 }) > 0.5)).toBeLessThan(2);
  });
});

describe('costs', () => {
  const pool = ['...........', '....~~~....', '.E..~~~..P.', '....~~~....', '....~~~....'];

  test.each([
    ['a path', (goal) => ({ brain: () => new FindPath(goal) })],
    ['a swarmer', () => swarmer()],
  ])('take %s round lava, through it if there is no other way, and along a road', async (_, typeFor) => {
    const groundOn = async (map: string[]) => {
      const s = stage(map);
      s.world.addPlayer(s.at('P'));
      const agent = s.world.spawn(s.at('E'), { ...typeFor(s.at('P')), movement: { costs } });
      const ground = new Set();
      const seconds = await s.play(10, () => (ground.add(s.grid.materialAt(agent)), distance(agent, s.at('P')) < 1.1));
      expect(seconds).toBeLessThan(10);
      return [...ground].filter(Boolean);
    };
    expect(await groundOn(pool)).toEqual([]);
    expect(await groundOn(pool.slice(1))).toEqual(['lava']);
    expect(await groundOn(['E..........P', '............', '============'])).toEqual(['road']);
  });

  const island = [
    '~~~~~~~~~~~~',
    '~~~~~~~~~~~~',
    '~~......~~~~',
    '~~..E...~~P~',
    '~~......~~~~',
    '~~~~~~~~~~~~',
    '~~~~~~~~~~~~',
  ];

  test.each([WalkAround, PatrolCompass, PatrolAtRandom, Strafe, Flee])('keep %o off lava', async (Atom: any) => {
    const wades = async (movement) => {
      const s = stage(island, { seed: 3 });
      s.world.addPlayer(s.at('P'));
      const agent = s.world.spawn(s.at('E'), { brain: () => new Atom(), movement, sight: { angle: 2 * Math.PI } });
      let moved = 0;
      const seconds = await s.play(
        20,
        () => ((moved = Math.max(moved, distance(agent, s.at('E')))), s.grid.materialAt(agent) === 'lava'),
      );
      expect(moved).toBeGreaterThan(0.5);
      return seconds < Infinity;
    };
    expect([await wades({}), await wades({ costs })]).toEqual([true, false]);
  });

  test('do not hold a stroller that has been put in lava', async () => {
    const s = stage(['.....', '.~~~.', '.~~~.', '.~~~.', '.....']);
    const agent = s.world.spawn({ x: 2.5, y: 2.5 }, { brain: () => new WalkAround(), movement: { costs } });
    expect(await s.play(5, () => s.grid.materialAt(agent) === undefined)).toBeLessThan(5);
  });

  test('keep an agent from taking cover in lava', async () => {
    const hidesOn = async (movement) => {
      const s = stage([
        '........~~~~',
        '........#~~~',
        'P......E#~~~',
        '........#~~~',
        '........~~~~',
        ...Array(6).fill('............'),
        '.....###....',
        '............',
        '............',
      ]);
      s.world.addPlayer(s.at('P'));
      const agent = s.world.spawn(s.at('E'), { brain: () => new TakeCover(), movement }, { facing: Math.PI });
      await s.play(6);
      expect(agent.run.result).toMatchObject({ arrived: true });
      return s.grid.materialAt(agent);
    };
    expect([await hidesOn({}), await hidesOn({ costs })]).toEqual(['lava', undefined]);
  });
});

describe.each([
  ['a path', (goal) => ({ brain: () => new FindPath(goal) })],
  ['a swarmer', () => swarmer()],
])('a door, for %s,', (_, typeFor) => {
  const house = ['...#...', 'E..D..P', '...D...', '...#...', '...#...', '...#...', '.......'];

  async function visit(map: string[], delay: number) {
    const s = stage(map);
    s.world.addPlayer(s.at('P'));
    const agent = s.world.spawn(s.at('E'), { ...typeFor(s.at('P')), movement: { opens: ['door'] } });
    let lowest = 0;
    const seconds = await s.play(12, () => {
      for (const { column, row, time } of s.events('atDoor'))
        if (s.world.time > time + delay) s.grid.set(column, row, false);
      lowest = Math.max(lowest, agent.y);
      expect(s.grid.canWalk(agent, agent, agent.radius)).toBe(true);
      return distance(agent, s.at('P')) < 1.1;
    });
    return {
      seconds,
      wentRound: lowest > 6,
      knocks: s.events('atDoor').map(({ column, row, material }) => [column, row, material]),
    };
  }

  test('is asked for once on arriving, waited at, and gone through', async () => {
    const { seconds, ...rest } = await visit(house, 1);
    expect(rest).toEqual({ wentRound: false, knocks: [[3, 1, 'door']] });
    expect(seconds).toBeLessThan(3.5);
  });

  test('is gone round, both leaves of it, if it stays shut', async () => {
    const { seconds, ...rest } = await visit(house, Infinity);
    expect(rest).toEqual({ wentRound: true, knocks: [[3, 1, 'door']] });
    expect(seconds).toBeLessThan(9);
  });
});

test('with no way round a locked door there is no path, and the door is tried again five seconds later', async () => {
  const s = stage(['E.D.G']);
  const agent = s.world.spawn(s.at('E'), { brain: () => new FindPath(s.at('G')), movement: { opens: ['door'] } });
  await s.play(4);
  expect([agent.run.result, agent.findPath(s.at('G'))!.found]).toEqual([
    { arrived: false, reason: 'unreachable' },
    false,
  ]);
  await s.play(4);
  expect(agent.findPath(s.at('G'))!.found).toBe(true);
});

test('a random patrol does not stray round a long fence', async () => {
  const s = stage(Grid.from({ columns: 50, rows: 13, cellSize: 1, cell: (column, row) => row === 6 && column < 48 }));
  const agents = [0, 1, 2].map(() => s.world.spawn({ x: 8.5, y: 5.5 }, { brain: () => new PatrolAtRandom() }));
  expect(await s.play(30, () => agents.some(({ x }) => x > 21))).toBe(Infinity);
});

test.each([
  [{ costs: { lava: 0 } }, 'shooter: movement.costs.lava must be more than 0, got 0'],
  [{ costs: { lava: NaN } }, 'movement.costs.lava must be a finite number, got NaN'],
  [{ costs: { road: -1 } }, 'movement.costs.road must be more than 0, got -1'],
  [{ opens: 'door' }, `movement.opens must be an array of materials, such as ['door'], got "door"`],
  [{ flies: 1 }, 'movement.flies must be true or false, got 1'],
  [{ swims: true }, 'movement: unknown option "swims"'],
])('%j is refused by name', (movement: any, message) => {
  expect(() => shooter({ movement })).toThrow(message);
});

describe("on a game's own terrain", () => {
  const flyer = { brain: () => new Wait(1), movement: { flies: true } };

  test('a way of moving that it cannot answer for is refused, and nobody is left behind', () => {
    const s = stage(['E_'], { wrap: foreign });
    expect(() => s.world.spawn(s.at('E'), flyer)).toThrow('give it a forMovement method');
    expect(s.world.agents).toEqual([]);
  });

  const wrap = (grid: Grid) => ({
    ...foreign(grid),
    forMovement(movement) {
      const view = grid.forMovement(movement);
      return { ...foreign(view as Grid), costOfWalk: view.costOfWalk?.bind(view) };
    },
  });

  test('doors are refused', () => {
    const s = stage(['ED'], { wrap });
    expect(() => s.world.spawn(s.at('E'), { ...flyer, movement: { opens: ['door'] } })).toThrow(
      'movement.opens needs a Grid',
    );
  });

  test('a swarmer flies and goes round lava by its forMovement', async () => {
    const s = stage(['.._........', '.._.~~~....', '.E_.~~~..P.', '.._.~~~....'], { wrap });
    s.world.addPlayer(s.at('P'));
    const agent = s.world.spawn(s.at('E'), swarmer({ movement: { flies: true, costs: { lava: 30 } } }));
    await s.play(6, () => expect(s.grid.materialAt(agent)).toBeUndefined());
    expect(s.events('strike')).not.toEqual([]);
  });
});
