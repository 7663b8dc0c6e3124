// Optimal eight-way paths that cut no corner, beside the peers. All get the same queries, and lengths are compared.
import { FindPath, Grid, World } from 'baddies';
import type { Cell, Point } from 'baddies';
import EasyStar from 'easystarjs';
import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import PF from 'pathfinding';
import { readScenarios } from '../scripts/moving-ai.js';
import type { Query, Scenario } from '../scripts/moving-ai.js';
import { DT, median, noise, stopwatch } from './measure.js';
import { figure, insist, result, table } from './report.js';

/** Sets a query up, off the clock, and returns the search to be timed, which gives the cells along the path. */
type Finder = (query: Query) => () => readonly Point[];

/** Queries for each map, spread evenly from the shortest to the longest. */
const QUERIES = 50;
/** The finders take turns, after a round to warm up. In each, one repeats the queries until it has had this long. */
const ROUNDS = 3;
const MILLISECONDS = 100;
/** The lead over the best peer is given for maps of at least this many cells. */
const LARGE = 200 * 200;

const COSTS = { lava: 30, mud: 3, road: 0.5 };

const PEERS: Record<string, (rows: readonly string[]) => Finder> = {
  'PathFinding A*': (rows) => pathFinding(rows, new PF.AStarFinder(PATHFINDING_OPTIONS)),
  'PathFinding JPS': (rows) => pathFinding(rows, PF.JumpPointFinder(PATHFINDING_OPTIONS)),
  easystarjs: easyStar,
  'ngraph.path': ngraph,
};

const PATHFINDING_OPTIONS = {
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: (dx: number, dy: number): number => octile(dx, dy),
};

/** Prints the time for a path on each map of a Moving AI folder, or on generated maps. */
export async function benchPaths(folder?: string): Promise<void> {
  const searches = [['', 'baddies', ...Object.keys(PEERS), 'best optimal peer ÷ baddies']];
  const upkeep = [['', 'build the grid', 'prepare tables', 'change a cell']];
  const leads = new Map<string, number>();
  for (const { name, rows, queries: all } of folder ? readScenarios(folder) : generatedScenarios()) {
    const sorted = all.toSorted((a, b) => a.optimum - b.optimum);
    const queries = Array.from({ length: QUERIES }, (_, i) => sorted[Math.floor(((i + 0.5) * all.length) / QUERIES)]!);
    const label = `${name} ${rows[0]!.length}×${rows.length}`;
    const finders = [baddies, ...Object.values(PEERS)].map((prepare) => prepare(rows));
    const rounds = Array.from({ length: 1 + ROUNDS }, () => finders.map((finder) => measure(finder, queries))).slice(1);
    const times = finders.map((_, i) => median(rounds.map((round) => round[i]!.time)));
    const excesses = rounds[0]!.map(({ excess }) => (excess > 0 ? ` (+${(100 * excess).toFixed(1)}%)` : ''));
    insist(excesses[0] === '', `a path on ${name} was not the shortest`);

    const bestOptimal = Math.min(...times.filter((_, i) => i > 0 && excesses[i] === ''));
    const columns = times.map((time, i) => microseconds(time) + excesses[i]);
    searches.push([label, ...columns, `${figure(bestOptimal / times[0]!)}×`]);
    upkeep.push([label, ...measureUpkeep(rows, queries).map(microseconds)]);
    if (rows.length * rows[0]!.length >= LARGE) leads.set(label, Math.min(...times.slice(1)) / times[0]!);
  }
  console.log('Microseconds for one path. In brackets: how much longer than the optimum, where it is.');
  table(searches);
  console.log('Microseconds that baddies spends on a map. A change includes bringing the search tables up to date.');
  table(upkeep);
  for (const [label, lead] of leads) result(`best peer ÷ baddies, ${label}`, lead);
  if (!folder) await benchCostlyPaths();
}

/** Prints the time for a path where ground differs in cost, beside easystarjs, the one peer with costs on a grid. */
async function benchCostlyPaths(): Promise<void> {
  const side = 256;
  const lands: Record<string, (x: number, y: number) => keyof typeof COSTS | 'wall' | 'floor'> = {
    'a few pools': (x, y) =>
      noise(x >> 3, y >> 3) < 0.1 ? 'wall' : noise(1000 + (x >> 2), y >> 2) < 0.004 ? 'lava' : 'floor',
    'lava and mud': (x, y) => (noise(x >> 3, y >> 3) < 0.1 ? 'wall' : patches(x, y)),
    'with roads': (x, y) =>
      x % 32 === 5 || y % 32 === 5 ? 'road' : noise(x >> 3, y >> 3) < 0.1 ? 'wall' : patches(x, y),
  };
  const rows = [['', 'baddies', 'easystarjs', 'easystarjs ÷ baddies', 's until half of 200 set off']];
  const leads = new Map<string, number>();
  for (const [name, groundAt] of Object.entries(lands)) {
    const tiles = ['floor', ...Object.keys(COSTS), 'wall'];
    const costs = [1, ...Object.values(COSTS)];
    const cell = (x: number, y: number): Cell => groundAt(x, y) === 'wall' || { material: groundAt(x, y) };
    const grid = Grid.from({ columns: side, rows: side, cellSize: 1, origin: { x: -0.5, y: -0.5 }, cell });
    const terrain = grid.forMovement({ costs: COSTS });
    const ours: Finder =
      ({ from, to }) =>
      () =>
        terrain.findPath(from, to, { smooth: false }).points;
    const line = (y: number): number[] => Array.from({ length: side }, (_, x) => tiles.indexOf(groundAt(x, y)));
    // Its estimate takes every step to cost at least 1, so the costs are scaled up to that.
    const least = Math.min(...(name === 'with roads' ? costs : [1]));
    const theirs = easyStarOn(
      Array.from({ length: side }, (_, y) => line(y)),
      costs.map((cost) => cost / least),
    );
    const place = (i: number): Point => ({ x: Math.floor(side * noise(i, 7)), y: Math.floor(side * noise(i, 8)) });
    const queries = Array.from({ length: QUERIES }, (_, i) => ({
      from: place(2 * i),
      to: place(2 * i + 1),
      optimum: 0,
    })).filter(({ from, to }) => terrain.findPath(from, to).found);

    const pass = (finder: Finder): { time: number; cost: number } => {
      const elapsed = stopwatch();
      const paths = queries.map((query) => finder(query)());
      const time = elapsed() / queries.length;
      const legs = paths.flatMap((path) => path.map((to, i) => terrain.costOfWalk!(path[i - 1] ?? to, to, 0.35)));
      return { time, cost: legs.reduce((a, b) => a + b) };
    };
    const rounds = Array.from({ length: 1 + ROUNDS }, () => [pass(ours), pass(theirs)]).slice(1);
    const [our, their] = [0, 1].map((i) => median(rounds.map((round) => round[i]!.time))) as [number, number];
    const excess = rounds[0]![1]!.cost / rounds[0]![0]!.cost - 1;
    rows.push([
      `${name} ${side}×${side}`,
      microseconds(our),
      `${microseconds(their)} (${excess < 0 ? '' : '+'}${(100 * excess).toFixed(1)}%)`,
      `${figure(their / our)}×`,
      figure(await medianWait(grid, place)),
    ]);
    leads.set(name, their / our);
  }
  console.log('Microseconds for one path with costs. In brackets: how much more its paths cost a body of radius 0.35.');
  table(rows);
  for (const [name, lead] of leads) result(`easystarjs ÷ baddies, ${name}`, lead);
}

/** The seconds of game time until half of 200 agents, who all want a path at once, have begun to move. */
async function medianWait(grid: Grid, place: (i: number) => Point): Promise<number> {
  const world = new World({ terrain: grid });
  for (let i = 0; world.agents.length < 200; i += 2) {
    const [from, to] = [place(i), place(i + 1)];
    if (grid.findPath(from, to).found) world.spawn(from, { movement: { costs: COSTS }, brain: () => new FindPath(to) });
  }
  const moved = new Set<unknown>();
  while (moved.size < 100) {
    await world.tick(DT);
    for (const agent of world.agents) if (agent.gait !== 'still') moved.add(agent);
  }
  return world.time;
}

/** Squares of lava and mud, on about a third of the map. */
function patches(x: number, y: number): 'lava' | 'mud' | 'floor' {
  const roll = noise(1000 + Math.floor(x / 11), Math.floor(y / 11));
  return roll < 0.12 ? 'lava' : roll < 0.33 ? 'mud' : 'floor';
}

/** The mean milliseconds for a query, and the fraction by which the paths are longer than they need be. */
function measure(finder: Finder, queries: readonly Query[]): { time: number; excess: number } {
  const passes: number[] = [];
  let length = 0;
  for (const end = performance.now() + MILLISECONDS; passes.length === 0 || performance.now() < end;) {
    let spent = 0;
    length = 0;
    for (const query of queries) {
      const search = finder(query);
      const elapsed = stopwatch();
      const path = search();
      spent += elapsed();
      for (let i = 1; i < path.length; i++) length += octile(path[i]!.x - path[i - 1]!.x, path[i]!.y - path[i - 1]!.y);
    }
    passes.push(spent);
  }
  const excess = length / queries.reduce((sum, query) => sum + query.optimum, 0) - 1;
  insist(excess > -1e-5, 'a finder missed a path or cut a corner');
  return { time: median(passes) / queries.length, excess: excess > 1e-5 ? excess : 0 };
}

/** The milliseconds to build a grid, to prepare its search tables, and to change a cell. */
function measureUpkeep(rows: readonly string[], queries: readonly Query[]): number[] {
  const timed = (action: () => void): number => {
    const elapsed = stopwatch();
    action();
    return elapsed();
  };
  const { from } = queries[0]!;
  const stayPut = (grid: Grid): void => {
    grid.findPath(grid.centreOf(from.x, from.y), grid.centreOf(from.x, from.y), { smooth: false });
  };
  const grids: Grid[] = [];
  const building = Array.from({ length: 11 }, () => timed(() => grids.push(Grid.fromRows(rows))));
  const preparing = grids.map((grid) => timed(() => stayPut(grid)));
  const grid = grids[0]!;
  const changing = queries.flatMap(({ to }) =>
    [true, false].map((solid) =>
      timed(() => {
        grid.set(to.x, to.y, solid);
        stayPut(grid);
      }),
    ),
  );
  return [building, preparing, changing].map(median);
}

function baddies(rows: readonly string[]): Finder {
  const grid = Grid.fromRows(rows, { cellSize: 1, origin: { x: -0.5, y: -0.5 } });
  return ({ from, to }) =>
    () =>
      grid.findPath(from, to, { smooth: false }).points;
}

/** A search marks the grid's nodes, so its docs clone the grid for each. Here they are wiped instead, off the clock. */
function pathFinding(rows: readonly string[], finder: PF.Finder): Finder {
  const grid = new PF.Grid(matrixOf(rows));
  const nodes = rows.flatMap((row, y) => Array.from(row, (_, x) => grid.getNodeAt(x, y)));
  const marks = { g: 0, f: 0, h: undefined, opened: false, closed: false, parent: undefined };
  for (const node of nodes) Object.assign(node, marks);
  return ({ from, to }) => {
    for (const node of nodes) if ((node as { opened?: boolean }).opened) Object.assign(node, marks);
    return () => finder.findPath(from.x, from.y, to.x, to.y, grid).map(([x, y]) => ({ x: x!, y: y! }));
  };
}

function easyStar(rows: readonly string[]): Finder {
  return easyStarOn(matrixOf(rows), [1]);
}

/** The costs go by the numbers in the matrix. Any other number is a wall. */
function easyStarOn(matrix: number[][], costs: readonly number[]): Finder {
  const star = new EasyStar.js();
  star.setGrid(matrix);
  star.setAcceptableTiles([...costs.keys()]);
  costs.forEach((cost, tile) => star.setTileCost(tile, cost));
  star.enableDiagonals();
  star.disableCornerCutting();
  star.enableSync();
  return ({ from, to }) =>
    () => {
      let found: Point[] = [];
      star.findPath(from.x, from.y, to.x, to.y, (path) => (found = path ?? []));
      star.calculate();
      return found;
    };
}

function ngraph(rows: readonly string[]): Finder {
  const graph = createGraph<Point, number>();
  const open = (x: number, y: number): boolean => rows[y]?.[x] === '.';
  const id = (x: number, y: number): number => y * rows[0]!.length + x;
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (!open(x, y)) continue;
      graph.addNode(id(x, y), { x, y });
      if (open(x - 1, y)) graph.addLink(id(x, y), id(x - 1, y), 1);
      if (!open(x, y - 1)) continue;
      graph.addLink(id(x, y), id(x, y - 1), 1);
      for (const side of [x - 1, x + 1]) {
        if (open(side, y) && open(side, y - 1)) graph.addLink(id(x, y), id(side, y - 1), Math.SQRT2);
      }
    }
  });
  const finder = ngraphPath.nba<Point, number>(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic: (a, b) => octile(a.data.x - b.data.x, a.data.y - b.data.y),
  });
  return ({ from, to }) =>
    () =>
      finder.find(id(from.x, from.y), id(to.x, to.y)).map((node) => node.data);
}

/** Rooms joined by doors, a town of blocks, and a field of single pillars, which suits jump points least. */
function generatedScenarios(): Scenario[] {
  const side = 256;
  const wallWithDoor = (across: number, along: number): boolean =>
    across % 16 === 0 && along % 16 !== 1 + Math.floor(18 * noise(across, along >> 4));
  const inBlock = (along: number, seed: number): boolean =>
    along % 20 >= 1 + 5 * noise(seed, 1) && along % 20 < 20 - 6 * noise(seed, 2);
  const plot = (x: number, y: number): number => 2 * (Math.floor(y / 20) * side + Math.floor(x / 20));
  const walls: Record<string, (x: number, y: number) => boolean> = {
    rooms: (x, y) => wallWithDoor(x, y) || wallWithDoor(y, x + side),
    town: (x, y) => noise(plot(x, y), 0) < 0.8 && inBlock(x, plot(x, y)) && inBlock(y, plot(x, y) + 1),
    pillars: (x, y) => noise(x, y) < 0.1,
  };

  return Object.entries(walls).map(([name, isWall]) => {
    const line = (y: number): string => Array.from({ length: side }, (_, x) => (isWall(x, y) ? '#' : '.')).join('');
    const rows = Array.from({ length: side }, (_, y) => line(y));
    const grid = Grid.fromRows(rows, { cellSize: 1, origin: { x: -0.5, y: -0.5 } });
    const place = (i: number): Point => ({ x: Math.floor(side * noise(i, 7)), y: Math.floor(side * noise(i, 8)) });
    const queries: Query[] = [];
    for (let i = 0; queries.length < 4 * QUERIES; i += 2) {
      // The peers check this length: `measure` throws if one of them finds a shorter path.
      const { found, length } = grid.findPath(place(i), place(i + 1), { smooth: false });
      if (found && length > 0) queries.push({ from: place(i), to: place(i + 1), optimum: length });
    }
    return { name, rows, queries };
  });
}

function matrixOf(rows: readonly string[]): number[][] {
  return rows.map((row) => Array.from(row, (cell) => (cell === '#' ? 1 : 0)));
}

function octile(dx: number, dy: number): number {
  return Math.max(Math.abs(dx), Math.abs(dy)) + (Math.SQRT2 - 1) * Math.min(Math.abs(dx), Math.abs(dy));
}

function microseconds(milliseconds: number): string {
  return figure(1000 * milliseconds);
}
