import { cells, distance, Grid, Hunt, Race, SpotPlayer, World } from 'baddies';
import { drawOverlay } from 'baddies/debug';
import { guard } from 'baddies/presets';
import { testTask } from 'baddies/testing';
import { describe, expect, test } from 'vitest';
import { building, hideAndSeek, SEEKERS, timeToFind } from '../../../bench/building.js';
import { BUDGETS } from '../../../bench/size.js';
import { bundle } from '../../bundle.js';
import { stealth } from '../../../src/systems/stealth/stealth.js';
import { meterWork, stage } from '../../world/stage.js';

const together = SEEKERS['Hunt, together'];
const { sight } = guard();
// prettier-ignore
const wings = [
  '#################################',
  '#.....#.....#.......#.....#.....#',
  '#.....#.....#.......#.....#.....#',
  '#.......L.......E.......R.......#',
  '#.....#.....#.......#.....#.....#',
  '#A....#.....#.......#.....#....B#',
  '#################################',
];

function hunters(map, squads, options?, worldOptions?) {
  const s = stage(map, worldOptions);
  const brain = () => new Race({ spotted: new SpotPlayer(), hunt: new Hunt(s.at('E'), options) });
  return { ...s, agents: squads.map((squad) => s.spawn('E', { sight, brain }, { squad })) };
}

describe.each([30, 144])('Hunt at %i Hz', (hz) => {
  test('brings every cell into view, and then gives up', async () => {
    const { grid, agents, play } = hunters(wings, ['a']);
    const [agent] = agents;
    const floor = wings.flatMap((row, y) => Array.from(row).flatMap((c, x) => (c === '#' ? [] : grid.centreOf(x, y))));
    const unseen = new Set(floor);
    await play(25, hz, () => unseen.forEach((cell) => agent.canSee(cell) && unseen.delete(cell)));
    expect([agent.run.result, unseen.size]).toEqual([{ winner: 'hunt', value: 'searched' }, 0]);
  });

  test.each([['a'], [undefined]])(
    'has two of the squad %s split up, and neither go where the other has been',
    async (squad) => {
      const { at, agents, play } = hunters(wings, [squad, squad]);
      const wingsEntered = agents.map(() => new Set());
      await play(12, hz, () =>
        agents.forEach(({ x }, i) => Math.abs(x - at('E').x) > 8 * 32 && wingsEntered[i].add(Math.sign(x - at('E').x))),
      );
      expect(wingsEntered.flatMap((entered) => [...entered]).sort((a, b) => a - b)).toEqual([-1, 1]);
      expect(agents.map(({ run }) => run.result?.value)).toEqual(['searched', 'searched']);
    },
  );

  test.each([-1, 1])('goes first the way that the target was going: %i', async (way) => {
    const { world, at, spawn, play } = stage(wings);
    const hero = { ...at('E'), visibility: 1 };
    world.addPlayer(hero, { visibility: () => hero.visibility });
    const agent = spawn({ x: hero.x, y: hero.y - 64 }, { sight }, { facing: Math.PI / 2 });
    hero.x -= way * 16;
    await play(0.2, hz, (dt) => (hero.x += way * 80 * dt));
    hero.visibility = 0;
    agent.setBrain(() => new Hunt(agent.contact.position));
    await play(3, hz);
    expect(way * (agent.x - at('E').x)).toBeGreaterThan(5 * 32);
  });

  test('ends when its time is up, alone with the kit', async () => {
    const t = testTask(new Hunt({ x: 0, y: 0 }, { seconds: 2 }), { hz });
    await t.advance(1.9);
    expect(t.status).toBe('running');
    await t.advance(0.2);
    expect(t.result).toBe('timeout');
  });
});

test('the map spreads no faster than the target could go, and no further than its range', async () => {
  const { world, play } = hunters(wings, ['a'], { targetSpeed: cells(2), range: cells(10), speed: 0 });
  const reach = () => Math.max(...world.use(stealth).hunts[0].cache.places.map((place) => place.cell.walked / 32));
  await play(2.1);
  expect(reach()).toBeCloseTo(6, 0);
  await play(6);
  expect(reach()).toBeCloseTo(10, 0);
});

test('what a squadmate on its post sees is not searched', async () => {
  const { at, spawn, agents, play } = hunters(wings, ['a']);
  spawn({ x: at('R').x + 5 * 32, y: at('R').y }, { sight: { angle: 2 * Math.PI } }, { squad: 'a' });
  await play(20, 30, () => expect(agents[0].x).toBeLessThan(at('R').x + 32));
  expect(agents[0].run.result.value).toBe('searched');
});

test('a newer sighting moves the whole hunt', async () => {
  const { world, at, agents, play } = hunters(wings, ['a', 'a'], { targetSpeed: 0 });
  agents[0].setBrain(() => new Hunt(at('L')));
  await play(0.5);
  agents[1].setBrain(() => new Hunt(at('B'), { targetSpeed: 0 }));
  await play(1);
  expect(world.use(stealth).hunts).toMatchObject([{ position: at('B') }]);
  expect(agents[0].velocity.x).toBeGreaterThan(0);
});

test('it takes in a door that opens, and passes over what it cannot get to or see', async () => {
  const map = ['##########', '#E..#...P#', '#.~.#....#', '##########'];
  const { world, grid, at, agents, play } = hunters(
    map,
    ['a'],
    { speed: cells(1) },
    { legend: { '~': { blocksSight: true } } },
  );
  world.addPlayer(at('P'));
  await play(0.3);
  grid.set(4, 2, false);
  await play(15);
  expect(agents[0].run.result.winner).toBe('spotted');

  const vent = stage(['#######', '#...###', '#.E...#', '#...#.#', '#######']);
  const giant = vent.spawn('E', { radius: cells(0.9), sight, brain: () => new Hunt(vent.at('E')) });
  await vent.play(10);
  expect(giant.run.result).toBe('searched');
});

test('three guards find a hidden player in a building, where the default search seldom does', async () => {
  const found = async (seekers) => {
    let count = 0;
    for (let seed = 0; seed < 10; seed++)
      if ((await timeToFind(hideAndSeek(seed, seekers, { inTheDark: true }))) < 45) count++;
    return count;
  };
  expect(await found(together)).toBeGreaterThanOrEqual(9);
  expect(await found(SEEKERS['the default search'])).toBeLessThanOrEqual(2);
}, 60_000);

test.each([1, 4, 5])('moving the hidden player changes nothing until it is sensed, in building %i', async (seed) => {
  const [left, moved] = [0, 1].map(() => hideAndSeek(seed, together, { inTheDark: true }));
  const isSensed = ({ guards }, since) => guards.some(({ contact }) => contact?.target && contact.time > since);
  const placesOf = ({ guards }) => guards.map(({ x, y, facing }) => [x, y, facing]);
  let frames = 0;
  for (; left.world.time < 20; frames++) {
    if (moved.isHidden()) Object.assign(moved.player, { x: -50, y: frames });
    await Promise.all([left.frame(), moved.frame()]);
    if (isSensed(left, 2)) break;
    expect(placesOf(moved)).toEqual(placesOf(left));
  }
  expect([moved.player.x, moved.guards[0].run.describe()]).toEqual([-50, expect.stringContaining('Hunt')]);
});

test('a save in mid-hunt is exact and small, with doors changing and the overlay drawn', async () => {
  const make = () => {
    const grid = building(3);
    const world = new World({
      terrain: grid,
      saveable: true,
      onWarning: expect.unreachable,
      onError: expect.unreachable,
    });
    const type = guard({ search: (place) => new Hunt(place) });
    for (let i = 0; i < 3; i++)
      world
        .spawn({ ...grid.centreOf(16 + i, 17) }, type, { squad: 'a' })
        .tell(grid.centreOf(18, 18), undefined, 'alarm');
    const play = async (from, to) => {
      for (let frame = from; frame < to; frame++) {
        if (frame % 70 === 0) grid.set(21, 17, frame % 140 === 0);
        await world.tick(1 / 30);
      }
    };
    return { world, play };
  };
  const context = new Proxy(
    { canvas: { width: 9, height: 9 }, getTransform: () => ({ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }) },
    { get: (own, name) => own[name] ?? (() => {}) },
  );
  const original = make();
  for (const [from, at] of [
    [0, 45],
    [75, 142],
    [172, 300],
  ]) {
    await original.play(from, at);
    const text = JSON.stringify(original.world.save());
    const copy = make();
    await copy.world.restore(JSON.parse(text));
    drawOverlay(context, copy.world);
    await Promise.all([original.play(at, at + 30), copy.play(at, at + 30)]);
    expect(copy.world.save()).toEqual(original.world.save());
    expect(JSON.stringify(JSON.parse(text).world.hunts).length).toBeLessThan(1500);
  }
});

test('twenty hunters on a large map keep to the search budget', async () => {
  const grid = Grid.from({
    columns: 256,
    rows: 256,
    cellSize: 1,
    cell: (c, r) => (c % 8 === 0 && r % 8 !== 4) || (r % 8 === 0 && c % 8 !== 4),
  });
  const world = new World({ terrain: grid, searchBudget: 500 });
  const start = grid.centreOf(124, 124);
  for (let i = 0; i < 20; i++)
    world.spawn({ ...start }, { sight, brain: () => new Hunt(start, { range: cells(100), targetSpeed: cells(50) }) });
  const spent = meterWork(world);
  for (let i = 0; i < 300; i++) await world.tick(1 / 60);
  // The last question that a tick admits may run over.
  expect(Math.max(...spent.asked)).toBeLessThan(3000);
  expect(spent.asked.reduce((sum, work) => sum + work) / 300).toBeLessThan(1500);
  expect(Math.max(...spent.shared)).toBeLessThan(1.25 * 500 + 50);
  expect(world.agents.filter((agent) => distance(agent, start) > 4).length).toBeGreaterThan(15);
});

test('a game that does not import it does not ship it', async () => {
  const shipsIt = async (source) => (await bundle(source)).files.some((file) => /hunt/.test(file));
  const withGuards = `${BUDGETS['world with shooter'].source} export { guard } from 'baddies/presets';`;
  expect([await shipsIt(withGuards), await shipsIt(`export { Hunt } from 'baddies';`)]).toEqual([false, true]);
});

test.each([
  [{ seconds: NaN }, 'Hunt: seconds must be 0 or more'],
  [{ range: Infinity }, 'Hunt: range must be a finite number'],
  [{ time: 3 }, 'Hunt: unknown option "time"'],
])('the options %j are refused by name', (options, message) => {
  expect(() => new Hunt({ x: 0, y: 0 }, options)).toThrow(message);
});
