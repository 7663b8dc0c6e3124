import { Chase, FindPath, Grid, statsOfType, terrainOfType, World } from 'baddies';
import { sideView } from 'baddies/side-view';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { journey, LEGEND, level, randomMap } from './level.js';

const SKY = (width, rows = 3) => Array<string>(rows).fill('.'.repeat(width));
const jumper = { jumpHeight: 2.4 };

describe.each([30, 60, 144])('at %i Hz', (hz) => {
  test.each<[string, string[], object?]>([
    ['jumps a gap', [...SKY(9), 'E.......G', '###...###']],
    ['jumps onto a block that it stands against', [...SKY(4, 2), '...G', '..##', '.E##', '####']],
    ['jumps up through ledges', ['.G.', '---', '...', '---', '.E.', '###']],
    ['drops down through ledges', ['.E.', '---', '...', '---', '.G.', '###']],
    ['steps off an edge and turns back under it', ['E....', '###..', '.....', '.....', '..G..', '###..']],
    [
      'jumps out from under a block and back onto it',
      [...SKY(6, 1), 'G.....', '###...', 'E.....', '###...'],
      { runSpeed: 6 },
    ],
    ['keeps its head down under a low ceiling', ['#######', 'E.....G', '##.#.##']],
    ['goes down a shaft of just its own width', ['E...', '##.#', '##.#', '##.#', 'G...', '####'], { radius: 0.5 }],
    ['goes back for a run-up', [...SKY(14), '....E........G', '#####.....####'], { runSpeed: 8, acceleration: 10 }],
    [
      'climbs up a ladder and down another',
      ['.....', 'H###H', 'H###H', 'H###H', 'HE#GH', '#####'],
      { jumpHeight: 0, climbs: true },
    ],
    [
      'jumps for a ladder that hangs over a pit',
      ['....G', '...H#', '...H#', '...H#', '...H#', 'E...#', '##..#'],
      { climbs: true },
    ],
    [
      'jumps up from a slope that runs under the end of a ledge',
      [...SKY(8), '.G......', '----/###', 'E../####', '########'],
    ],
    [
      'jumps to a ledge from a slope that goes down under its end',
      [...SKY(8), 'G......E', '----/###', '.../####', '########'],
    ],
    [
      'jumps from a slope',
      [...SKY(12), '...........G', '........####', 'E./#........', './##........', '####........'],
      { runSpeed: 7 },
    ],
  ])('it %s', async (_, map, traits = {}) => {
    const { reason, eventsOf } = await journey(map, { ...jumper, ...traits }, { hz });
    expect([reason, eventsOf('landed').filter(({ missed }) => missed)]).toEqual(['arrived', []]);
  });
});

test.each<[string, string[], object?]>([
  ['too far', [...SKY(12), 'E..........G', '###......###']],
  ['too high', [...SKY(4, 1), '...G', '..##', '..##', 'E.##', '####']],
  ['behind a gap that it does not fit', ['.....', '.E...', '###.#', '.....', '.G...', '#####'], { radius: 0.51 }],
  ['over a gap, with a ceiling on its head', ['########', 'E......G', '##....##']],
  ['up a ladder, if it does not climb', ['.G', 'H#', 'H#', 'H#', 'HE', '##']],
  ['below, if it has no jumpHeight', ['E..', '#..', '..G', '###'], { jumpHeight: 0 }],
  ['high in the air', ['.G.', ...SKY(3, 5), '.E.', '###']],
  ['over a pit', ['E...G', '##...']],
])('a goal that is %s is unreachable, and it stays where it is', async (_, map, traits = {}) => {
  const { reason, agent, at } = await journey(map, { ...jumper, ...traits });
  expect([reason, agent.x]).toEqual(['unreachable', at('E').x]);
});

test('it jumps no higher than it has to, and comes to rest before a jump that goes straight up', async () => {
  const { trail } = await journey([...SKY(8, 6), 'E......G', '###.####'], { jumpHeight: 6 });
  expect(6.65 - Math.min(...trail.map(({ y }) => y))).toBeLessThan(1.4);
  const xs = new Set();
  const each = ({ pose, x }) => pose === 'jump' && xs.add(x);
  await journey(['#####G#', '#####-#', '#####.#', 'E.....#', '#######'], { jumpHeight: 3.3 }, { each });
  expect(xs.size).toBe(1);
});

describe('hazards', () => {
  const wary = { ...jumper, runSpeed: 6, movement: { costs: { hazard: 30 } } };
  const touches = ({ trail, grid }) =>
    trail.some(({ x, y }) => [-0.34, 0.34].some((side) => grid.materialAt({ x: x + side, y: y + 0.34 }) === 'hazard'));

  test('it jumps over spikes if they cost it anything, and otherwise walks through', async () => {
    const map = [...SKY(10), 'E...^^...G', '##########'];
    const [careful, careless] = [await journey(map, wary), await journey(map, jumper)];
    expect([careful.reason, touches(careful), touches(careless)]).toEqual(['arrived', false, true]);
  });

  test('it goes round by a longer way, and wades only if there is none', async () => {
    const round = await journey(
      ['..............', '..............', '..----------..', 'E..^^^^^^^^..G', '##############'],
      wary,
    );
    const through = await journey(['##########', 'E..^^^^..G', '##########'], wary);
    const down = await journey(['E..', '#^#', '#^#', 'G..', '###'], wary);
    expect([round, through, down].map((each) => [each.reason, touches(each)])).toEqual([
      ['arrived', false],
      ['arrived', true],
      ['arrived', true],
    ]);
  });
});

test('it tries a missed jump again, and after three misses takes another way', async () => {
  const { world, at, play, eventsOf } = level(['.........G', '.....H----', '.....H....', '.....H..E.', '##########']);
  // The game has a ceiling under the ledge, of which the map knows nothing.
  const move = ({ body, velocity }, dt) => {
    const y = body.y + velocity.y * dt;
    body.x += velocity.x * dt;
    body.y = body.x > 5.9 && body.y > 2 ? Math.max(y, 2.9) : y;
  };
  const agent = world.spawn(at('E'), { jumpHeight: 3.4, climbs: true, move, brain: () => new FindPath(at('G')) });
  await play(30, () => agent.run.status !== 'running');
  expect(agent.run.result).toMatchObject({ arrived: true });
  expect(eventsOf('landed').filter(({ missed }) => missed).length % 3).toBe(0);
  expect(eventsOf('landed').some(({ missed }) => missed)).toBe(true);
});

describe('a map that changes', () => {
  test('it takes a bridge that is built while it waits, and gives up a jump whose landing has gone', async () => {
    const { world, grid, at, play } = level([...SKY(16), 'E..............G', '###.........####']);
    const agent = world.spawn(at('E'), {
      ...jumper,
      sight: { range: 99, angle: 2 * Math.PI },
      brain: () => new Chase(),
    });
    world.addPlayer(at('G'));
    await play(2);
    expect(agent.x).toBeGreaterThan(2);
    for (const column of [5, 6, 9]) grid.set(column, 4, true);
    await play(5, () => agent.x > 5.5 && agent.pose !== 'fall');
    grid.set(9, 4, false);
    await play(3);
    expect([agent.removed, agent.y]).toEqual([false, 3.65]);
    grid.set(9, 4, true);
    await play(5);
    expect(agent.x).toBeGreaterThan(14);
  });

  test('one that never stops changing does not keep it from setting off', async () => {
    const each = (_, { grid, world }) => grid.set(4, 0, Math.round(world.time * 60) % 2 === 0);
    expect((await journey([...SKY(12, 4), 'E..........G', '###..##..###'], jumper, { each })).reason).toBe('arrived');
  });

  test('a mended graph gives the very paths that a new one does', () => {
    const cell = fc.constantFrom(true, false, ...Object.values(LEGEND));
    const change = fc.tuple(fc.nat(47), fc.nat(29), cell);
    const terrainOn = (grid) => {
      const world = new World({ terrain: grid });
      world.use(sideView());
      return terrainOfType(
        world,
        statsOfType(world, { jumpHeight: 3.2, climbs: true, movement: { costs: { hazard: 9 } } } as never),
      );
    };
    const places = Array.from({ length: 14 }, (_, i) => ({ x: ((i * 17) % 48) + 0.5, y: ((i * 11) % 28) + 0.5 }));
    const paths = (terrain) => places.map((from, i) => terrain.findPath(from, places.at(i - 1), { nearest: true }));
    fc.assert(
      fc.property(fc.nat(999), fc.array(change, { minLength: 1, maxLength: 12 }), (seed, changes) => {
        const grid = Grid.fromRows(randomMap(seed, 48, 30), { cellSize: 1, legend: LEGEND });
        const old = terrainOn(grid);
        for (const [column, row, kind] of changes) {
          paths(old);
          grid.set(column, row, kind);
        }
        expect(paths(old)).toEqual(paths(terrainOn(grid)));
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});

describe('the work budget', () => {
  const map = ['E' + '.'.repeat(62) + 'G', ...Array<string>(20).fill('--..'.repeat(15) + '----'), '#'.repeat(64)]
    .flatMap((row) => ['.'.repeat(64), row])
    .slice(1);
  async function ticksToSetOff(searchBudget, count = 1, prepare = (_agent, _goal) => {}) {
    const { world, at, play } = level(map, { searchBudget });
    const agents = Array.from({ length: count }, () =>
      world.spawn(at('E'), { ...jumper, brain: () => new FindPath(at('G')) }),
    );
    prepare(agents[0], at('G'));
    await play(60, () => agents.some(({ x }) => x !== 0.5));
    return Math.round(world.time * 60);
  }

  test('a smaller one takes longer to build the graph, and like bodies share that', async () => {
    const usual = await ticksToSetOff(3000);
    expect(await ticksToSetOff(750)).toBeGreaterThan(3 * usual);
    expect(await ticksToSetOff(3000, 20)).toBeLessThanOrEqual(usual + 1);
  });

  test('what is in the cache makes no difference to the game', async () => {
    expect(await ticksToSetOff(3000, 1, (agent, goal) => agent.terrain.findPath(agent, goal))).toBe(
      await ticksToSetOff(3000),
    );
  });
});

describe('a goal that cannot be reached', () => {
  function terrainOn(map, traits: object = jumper) {
    const stage = level(map, { searchBudget: 1e9 });
    return { ...stage, terrain: terrainOfType(stage.world, statsOfType(stage.world, traits as never)) };
  }

  test('is known as such without a look at the whole map, and the path leads as near as it can', async () => {
    const storeys = Array.from({ length: 40 }, () => ['.'.repeat(128), '--..'.repeat(32)]).flat();
    const { terrain, at, tick } = terrainOn(
      ['..G.', '-###', '....', '....', '....', '....']
        .map((row) => row.padEnd(128, '.'))
        .concat(storeys, 'E'.padEnd(128, '.'), '#'.repeat(128)),
    );
    const above = { x: 1.5, y: 6.5 };
    terrain.planWay!(above, at('E'), {});
    await tick();
    await tick();
    const { path, work } = terrain.planWay!(above, at('G'), { nearest: true });
    expect(path!.found).toBe(false);
    expect(path!.points.at(-1)!.y).toBeCloseTo(6.65);
    expect(work).toBeLessThan(1000);
  });

  test('is never one that a long way round does reach', async () => {
    let [reached, unreached] = [0, 0];
    for (const seed of [1, 2, 4]) {
      const { terrain, tick } = terrainOn(randomMap(seed, 150, 60), { jumpHeight: 3.3, climbs: true });
      const places = Array.from({ length: 60 }, (_, i) => ({ x: ((i * 37) % 150) + 0.5, y: ((i * 23) % 56) + 0.5 }));
      const footholds = terrain.footholds!(places);
      const trips = footholds.flatMap((from, i) => [1, 2, 3].map((back) => [from, footholds.at(i - back)!] as const));
      const exhaustive = trips.map(([from, to]) => terrain.findPath(from, to, { nearest: true }).found);
      terrain.planWay!(...trips[0]!, { nearest: true });
      await tick();
      await tick();
      expect(trips.map(([from, to]) => terrain.planWay!(from, to, {}).path!.found)).toEqual(exhaustive);
      expect(trips.map(([from, to]) => terrain.findPath(from, to).found)).toEqual(exhaustive);
      reached += exhaustive.filter(Boolean).length;
      unreached += exhaustive.filter((found) => !found).length;
    }
    expect(Math.min(reached, unreached)).toBeGreaterThan(20);
  });
});

test.each([
  { width: 32, height: 32 },
  { width: 16, height: 24 },
  { width: 0.1, height: 0.1 },
])('cells of %o, far from the origin, make no difference', async (cellSize) => {
  const map = ['...........G', '.........H--', '.........H..', '.../#....H..', 'E./##....H..', '#####..#####'];
  const grid = Grid.fromRows([...SKY(12), ...map], { cellSize, origin: { x: -3001.7, y: 777.3 }, legend: LEGEND });
  const world = new World({ terrain: grid });
  world.use(sideView());
  const agent = world.spawn(
    { ...grid.centreOf(0, 7) },
    { jumpHeight: { cells: 1.5 }, climbs: true, brain: () => new FindPath(grid.centreOf(11, 3)) },
  );
  for (let frame = 0; frame < 900 && agent.run.status === 'running'; frame++) await world.tick(1 / 60);
  expect(agent.run.result).toMatchObject({ arrived: true });
});
