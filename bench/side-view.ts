// One map of platforms, played from the side and from above: building its graph, a path, and a crowd of chasers.
import { cells, Chase, Grid, Patrol, statsOfType, terrainOfType, World, type Point } from 'baddies';
import { sideView } from 'baddies/side-view';
import { DT, interleave, median, noise, stopwatch } from './measure.js';
import { abort, insist, result, table } from './report.js';

const SIDE = 256;
const CELL = 32;
const BUDGET = 3000;
const JUMPER = { jumpHeight: cells(3.4), climbs: true };
const RADIUS = 0.35 * CELL;

/** Storeys three cells apart, of blocks and ledges with gaps between, and some walls and ladders. */
export function platforms(seed: number): Grid {
  const rows = Array.from({ length: SIDE }, () => Array<string>(SIDE).fill('.'));
  let rolls = 0;
  const upTo = (most: number): number => Math.floor(noise(seed, rolls++) * (most + 1));
  for (let row = SIDE - 4; row > 3; row -= 3) {
    for (let column = upTo(8), width; column < SIDE; column += width + 2 + upTo(8)) {
      rows[row]!.fill(upTo(2) === 0 ? '-' : '#', column, column + (width = 3 + upTo(9)));
      const thing = upTo(9);
      for (let up = 1; thing < 2 && up < 3 + thing; up++) rows[row - up]![column + 1] &&= thing === 0 ? '#' : 'H';
    }
  }
  rows[SIDE - 1]!.fill('#');
  const legend = { '-': { material: 'ledge' }, H: { material: 'ladder' } };
  return Grid.fromRows(
    rows.map((row) => row.join('')),
    { cellSize: CELL, legend },
  );
}

/** Places to stand, within so many cells of the map's middle. */
export function placesOn(grid: Grid, count: number, range = SIDE / 2): Point[] {
  const places: Point[] = [];
  for (let i = 0; places.length < count; i++) {
    const [column, row] = [1, 2].map((axis) => Math.floor(SIDE / 2 + (2 * noise(i, axis) - 1) * range)) as [
      number,
      number,
    ];
    if (row < SIDE - 1 && !grid.isSolid(column, row) && grid.isSolid(column, row + 1))
      places.push({ x: (column + 0.5) * CELL, y: (row + 1) * CELL - RADIUS });
  }
  return places;
}

function worldOn(grid: Grid, isFromSide: boolean): World {
  const world = new World({ terrain: grid, searchBudget: BUDGET, onError: abort, onWarning: abort });
  if (isFromSide) world.use(sideView());
  return world;
}

export async function benchSideView(): Promise<void> {
  const seed = Number(process.env['SEED'] ?? 1);
  await timeBuilding(seed, await timePaths(platforms(seed)));
  await timeChasers(seed);
}

/** Returns the milliseconds that the budget stands for, going by the searches from above. */
async function timePaths(grid: Grid): Promise<number> {
  const world = worldOn(grid, true);
  const side = terrainOfType(world, statsOfType(world, JUMPER as never));
  const rows: (string | number)[][] = [['µs a path', 'from the side', 'from above', 'ratio']];
  for (const [name, range] of [
    ['across the map', SIDE / 2],
    ['within 40 cells', 20],
  ] as const) {
    const places = placesOn(grid, 200, range);
    const all = (terrain: Pick<Grid, 'findPath'>): number =>
      places.filter((from, i) => terrain.findPath(from, places[(i + 1) % places.length]!, { radius: RADIUS }).found)
        .length;
    insist(all(side) > 0.8 * places.length, `only ${all(side)} of the paths from the side were found`);
    const times = await interleave(
      { side: () => void all(side), above: () => void all(grid) },
      { frames: 1, warmUp: 5, rounds: 15 },
    );
    rows.push([
      name,
      (1000 * times.side) / places.length,
      (1000 * times.above) / places.length,
      times.side / times.above,
    ]);
  }
  table(rows);
  result(
    'a path from the side, over one from above, at worst',
    Math.max(...rows.slice(1).map((row) => row[3] as number)),
  );

  const places = placesOn(grid, 200, 20);
  const walker = grid.forMovement({});
  const search = (): number =>
    places.reduce((sum, from, i) => sum + walker.planPath!(from, places.at(i - 1)!, { radius: RADIUS }).work, 0);
  const { searches } = await interleave({ searches: () => void search() }, { frames: 1, warmUp: 3, rounds: 9 });
  return (BUDGET * searches) / search();
}

async function timeBuilding(seed: number, budget: number): Promise<void> {
  const TAKES = 7;
  const FRAMES = 2100;
  const takes: number[][] = [];
  // Once a world has been collected, the engine throws away the code that it had optimised for its shapes.
  const worlds: World[] = [];
  const litter: number[][] = [];
  let setOffIn = 0;
  for (let take = -2; take < TAKES; take++) {
    const grid = platforms(seed);
    const world = worldOn(grid, true);
    worlds.push(world);
    const [from, ...others] = placesOn(grid, 20, 10) as [Point, ...Point[]];
    const to = others.find(({ y }) => y !== from.y)!;
    const brain = (): Patrol => new Patrol([to, from]);
    const agent = world.spawn({ ...from }, { ...JUMPER, brain });
    const times: number[] = [];
    // Making the map has left garbage. A full collection would also have the engine compile some closures again.
    for (let i = 0; i < 2; i++) globalThis.gc?.({ type: 'minor' });
    // Each take begins with a different amount, so that the collector pauses in other frames.
    for (let i = 0; i < 2000 * take; i++) litter[0] = Array<number>(100).fill(i);
    for (setOffIn = 0; times.length < FRAMES;) {
      // At the end, a cell changes twice a second.
      if (times.length > FRAMES - 300 && times.length % 30 === 0)
        grid.set(100 + (times.length % 47), 150, times.length % 60 === 0);
      const elapsed = stopwatch();
      await world.tick(DT);
      times.push(elapsed());
      if (agent.x === from.x && setOffIn === times.length - 1) setOffIn++;
    }
    if (take >= 0) takes.push(times);
  }
  // Every take is the same game, so a frame's median over them is its cost without hiccups or the collector.
  const frames = takes[0]!.map((_, frame) => median(takes.map((times) => times[frame]!))).slice(1);
  const [building, mending] = [frames.slice(0, -300), frames.slice(-300)];
  const busy = building.filter((time) => time > budget / 8);
  table([
    ['ms', 'the budget', 'median frame of building', 'worst', 'worst of mending', 'all the building'],
    ['', budget, median(busy), Math.max(...building), Math.max(...mending), busy.reduce((sum, time) => sum + time, 0)],
  ]);
  result('frames before a chaser sets off', setOffIn, '');
  result('frames of building', busy.length, '');
  result('the worst frame, over the budget', Math.max(...frames) / budget);
}

export async function timeChasers(seed: number): Promise<void> {
  const COUNT = 500;
  const worlds = [true, false].map((isFromSide) => {
    const grid = platforms(seed);
    const world = worldOn(grid, isFromSide);
    const haunts = placesOn(grid, 7, 30);
    const hero = { ...haunts[0]! };
    world.addPlayer(hero);
    const sight = { range: cells(2 * SIDE), angle: 2 * Math.PI, throughWalls: true };
    const type = { ...(isFromSide && JUMPER), sight, brain: () => new Chase() };
    for (const place of placesOn(grid, COUNT, 60)) world.spawn({ ...place }, type);
    const frame = (): Promise<void> => {
      // It paces about, and goes somewhere new every five seconds.
      const haunt = haunts[Math.floor(world.time / 5) % haunts.length]!;
      Object.assign(hero, { x: haunt.x + 0.45 * CELL * Math.sin(3 * world.time), y: haunt.y });
      return world.tick(DT);
    };
    return { world, frame, moving: [] as number[] };
  });
  const afterRound = (): void => {
    for (const { world, moving } of worlds)
      moving.push(world.agents.filter(({ gait }) => gait !== 'still').length / COUNT);
  };
  // The warm-up outlasts the building of the graph.
  const times = await interleave(
    { side: worlds[0]!.frame, above: worlds[1]!.frame },
    { frames: 70, warmUp: 27, rounds: 21, afterRound },
  );
  const [side, above] = worlds.map(({ moving }) => median(moving)) as [number, number];
  insist(side > 0.8 * above, `only ${side} of the chasers were on the move, against ${above} from above`);
  table([
    [`${COUNT} chasers`, 'ms a frame', 'share on the move'],
    ['from the side', times.side, side],
    ['from above', times.above, above],
  ]);
  result('from the side, over from above', times.side / times.above);
}
