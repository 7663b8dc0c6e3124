// Building and changing a Grid, and the questions that it answers.
import { areaToSearch, conePolygon, coverSpots, FlowField, Grid, isHidden, WaypointGraph } from 'baddies';
import type { Point, Terrain } from 'baddies';
import { grows, trial, type Case, type Cases } from './case.js';
import { CELL, chance, gated, isBuilding, muddy, placesOn, sideOf, streets, sum, times } from './town.js';

const RADIUS = 11;

/** Asks so many questions between far places on a map, of which a share must be answered with true. */
function across(
  [size, count]: [cells: number, questions: number],
  make: (cells: number) => { grid: Grid; ask: (from: Point, to: Point) => boolean },
  share = 0.9,
): Case {
  return grows(size, 'cells', (n) => {
    const { grid, ask } = make(n);
    const places = placesOn(grid, count + 1);
    return trial(
      () => sum(count, (i) => ask(places[i]!, places[i + 1]!)),
      (total) => total >= share * count,
    );
  });
}

function paths(grid: Grid, terrain: Terrain = grid): { grid: Grid; ask: (from: Point, to: Point) => boolean } {
  return { grid, ask: (from, to) => terrain.findPath(from, to, { radius: RADIUS }).found };
}

/** Asks about the ground within a range that holds so many cells. */
function within(size: number, ask: (grid: Grid, centre: Point, range: number) => readonly unknown[]): Case {
  return grows(size, 'cells', (n) => {
    const grid = streets(4 * n);
    const [places, range] = [placesOn(grid, 10), CELL * Math.sqrt(n / Math.PI)];
    return trial(
      () => sum(10, (i) => ask(grid, places[i]!, range).length),
      (total) => total > 10,
    );
  });
}

/** Turns so many cells of a map on which a path has been found, and asks for another path after every so many. */
function digging(size: number, every: number, terrainOf: (grid: Grid) => Terrain = (grid) => grid): Case {
  return grows(size, 'changes', (n) => {
    const grid = streets(10_000, muddy);
    const { ask } = paths(grid, terrainOf(grid));
    const [from, to] = placesOn(grid, 2) as [Point, Point];
    ask(from, to);
    const turn = (i: number): boolean => {
      const [column, row] = [Math.floor(100 * chance(i, 0)), Math.floor(100 * chance(i, 1))];
      grid.set(column, row, !grid.isSolid(column, row) && isBuilding(column, row));
      return i % every === every - 1 && ask(from, to);
    };
    return trial(
      () => sum(n, turn),
      (found) => found === Math.floor(n / every) && grid.version > 0,
    );
  });
}

export const GRID: Cases = {
  from: grows(40_000, 'cells', (n) =>
    trial(
      () => streets(n, muddy),
      ({ rows }) => rows === sideOf(n),
    ),
  ),
  fromRows: grows(40_000, 'cells', (n) => {
    const rows = times(sideOf(n), (row) =>
      times(sideOf(n), (column) => (isBuilding(column, row) ? '#' : '.')).join(''),
    );
    return trial(
      () => Grid.fromRows(rows),
      (grid) => grid.rows === rows.length,
    );
  }),
  fromShapes: grows(400, 'shapes', (n) => {
    const side = CELL * sideOf(50 * n);
    const shapes = times(n, (i) => ({ x: side * chance(i, 0), y: side * chance(i, 1), radius: 2 * CELL }));
    const work = (): Grid =>
      Grid.fromShapes({ bounds: { x: 0, y: 0, width: side, height: side }, cellSize: CELL, shapes });
    return trial(work, (grid) => shapes.every((shape) => !grid.canWalk(shape, shape, 0)));
  }),
  set: digging(500, 500),
  'set, with paths between': digging(100, 5),
  'set, with costly paths between': digging(20, 5, (grid) => grid.forMovement({ costs: { mud: 5 } })),
  'set, on a larger map': across(
    [10_000, 50],
    (n) => {
      const { grid, ask } = paths(streets(n));
      ask(grid.centreOf(0, 0), grid.centreOf(grid.columns - 1, 8));
      const block = ({ column, row }: { column: number; row: number }): void => grid.set(column, row, true);
      return { grid, ask: (from) => (block(grid.cellAt(from)), ask(grid.centreOf(0, 0), grid.centreOf(16, 16))) };
    },
    0.5,
  ),
  'raycast, lineOfSight and canWalk': across(
    [10_000, 5000],
    (n) => {
      const grid = streets(n);
      return {
        grid,
        ask: (a, b) => grid.raycast(a, b, 'shots') < 1 && !grid.lineOfSight(a, b) && !grid.canWalk(a, b, 9),
      };
    },
    0.5,
  ),
  isHidden: across(
    [10_000, 1000],
    (n) => {
      const grid = streets(n);
      return { grid, ask: (threat, spot) => isHidden(grid, { threat, spot, radius: RADIUS }) };
    },
    0.5,
  ),
  findPath: across([10_000, 50], (n) => paths(streets(n))),
  'findPath, with costs': across([10_000, 10], (n) => {
    const grid = streets(n, muddy);
    return paths(grid, grid.forMovement({ costs: { mud: 5 } }));
  }),
  'findPath, through doors': across([10_000, 20], (n) => {
    const grid = streets(n, gated);
    return paths(grid, grid.forMovement({ opens: ['door'] }));
  }),
  'findPath, breaking through': across([10_000, 10], (n) => {
    const grid = streets(n, gated);
    return paths(grid, grid.forMovement({ breaks: { door: 6 } }));
  }),
  'findPath, to the nearest place': across([10_000, 10], (n) => {
    const grid = streets(n, (column) => column === sideOf(n) - 2);
    const beyond = grid.centreOf(grid.columns - 1, 0);
    return { grid, ask: (from) => grid.findPath(from, beyond, { radius: RADIUS, nearest: true }).points.length > 0 };
  }),
  FlowField: across([10_000, 5], (n) => {
    const grid = streets(n);
    const field = new FlowField(grid, { radius: RADIUS, range: Infinity });
    return { grid, ask: (from, to) => (field.retarget(to), field.steer(from, 0, { x: 0, y: 0 })) };
  }),
  // By its contract it tries every pair, so those are its work.
  WaypointGraph: grows(1250, 'pairs', (pairs) => {
    const n = Math.round(Math.sqrt(2 * pairs));
    const terrain = streets(64 * n);
    const across = Math.ceil(terrain.columns / 8);
    const points = times(across * across, (i) => terrain.centreOf(8 * (i % across), 8 * Math.floor(i / across)));
    const work = (): number => {
      const graph = new WaypointGraph(points, { terrain, radius: RADIUS });
      return sum(n, (i) => graph.hops(graph.nearest(points[i]!), 0) < Infinity);
    };
    return trial(work, (joined) => joined === n);
  }),
  coverSpots: within(500, (grid, threat, range) => coverSpots(grid, threat, { radius: RADIUS, range })),
  areaToSearch: within(100, (grid, centre, range) => areaToSearch(grid, centre, { radius: RADIUS, range }).keyPoints),
  conePolygon: within(500, (grid, { x, y }, range) => conePolygon(grid, { x, y, facing: 0, angle: 6, range })),
};
