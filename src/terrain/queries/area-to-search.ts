import { checkAmount, checkOptions } from '../../core/check.js';
import { angleTo, checkPoint, distance, type Point } from '../point.js';
import type { Terrain } from '../terrain.js';
import { Flood } from './flood.js';
import { nearestFit } from './nearest-fit.js';

export interface AreaToSearchOptions {
  /** How far the area reaches on foot, in world units. */
  readonly range: number;
  /** Half the side of the searcher's square body. */
  readonly radius: number;
}

export interface AreaToSearch {
  /** The centre of each cell in the area, nearest first. */
  readonly cells: Point[];
  /** Places that the body can reach, in an order to walk them. Each cell is in line of sight of at least one. */
  readonly keyPoints: Point[];
}

/** A key point, and the arc of directions in which the area's cells lie from it. */
export interface SearchStop extends Point {
  readonly from: number;
  readonly to: number;
}

/** Work that can be put down and taken up again. It yields what each piece cost, in the units of the search budget. */
export type Sliced<Result> = Generator<number, Result>;

/** The cost of a ray, and of weighing one place against another. */
const RAY_WORK = 3;
const COMPARE_WORK = 0.25;

/** A key point answers for the cells that it sees within this many ranges, so that even an open room gets several. */
const GLANCE = 1.3;

/**
 * The cells within a short walk of a point, and a few places at their extremes from which all of them can be seen.
 * A cell that the body has nowhere to see from, such as one full of smoke, is left out.
 * Both lists are empty if the body fits nowhere near.
 */
export function areaToSearch(terrain: Terrain, centre: Point, options: AreaToSearchOptions): AreaToSearch {
  checkOptions('areaToSearch', options, ['range', 'radius']);
  checkPoint('areaToSearch: centre', centre);
  const range = checkAmount('areaToSearch: range', options.range);
  const radius = checkAmount('areaToSearch: radius', options.radius);
  const survey = surveyArea(terrain, centre, range, radius);
  for (;;) {
    const { done, value } = survey.next();
    if (done) return value;
  }
}

/** The key points of an area, each with the arc that has to be swept from it. */
export function* planStops(terrain: Terrain, centre: Point, range: number, radius: number): Sliced<SearchStop[]> {
  const { cells, keyPoints } = yield* surveyArea(terrain, centre, range, radius);
  const stops: SearchStop[] = [];
  for (const point of keyPoints) {
    const angles: number[] = [];
    for (const cell of cells) {
      if (distance(point, cell) > 0 && terrain.raycast(point, cell, 'sight') === 1) angles.push(angleTo(point, cell));
      yield RAY_WORK;
    }
    // The arc to sweep is all but the widest gap between two bearings.
    const bearings = Float64Array.from(angles).sort();
    const gaps = bearings.map((bearing, i) => bearing - (bearings[i - 1] ?? bearings.at(-1)! - 2 * Math.PI));
    const widest = gaps.reduce((best, gap, i) => (gap > gaps[best]! ? i : best), 0);
    const from = bearings[widest] ?? 0;
    const to = from + 2 * Math.PI - (gaps[widest] ?? 0);
    // Rounding outwards keeps a save small.
    stops.push({ x: point.x, y: point.y, from: Math.floor(from * 10) / 10, to: Math.ceil(to * 10) / 10 });
  }
  return stops;
}

function* surveyArea(terrain: Terrain, centre: Point, range: number, radius: number): Sliced<AreaToSearch> {
  const start = nearestFit(terrain, centre, radius);
  if (!start || distance(start, centre) > range + 2 * radius) return { cells: [], keyPoints: [] };

  const sees = (from: Point, to: Point): boolean => terrain.raycast(from, to, 'sight') === 1;
  const stands = yield* flood(terrain, start, radius, range);
  const keyPoints: Point[] = [];
  const cells: Point[] = [];
  for (const cell of (yield* flood(terrain, start, 0, range)).reverse()) {
    yield RAY_WORK + keyPoints.length * COMPARE_WORK;
    if (!keyPoints.some((point) => distance(point, cell) <= GLANCE * range && sees(point, cell))) {
      const stand = nearestWhere(stands, cell, (point) => sees(point, cell));
      yield stands.length * COMPARE_WORK;
      if (!stand) continue;
      if (!keyPoints.includes(stand)) keyPoints.push(stand);
    }
    cells.push(cell);
  }
  return { cells: cells.reverse(), keyPoints: yield* tour(start, keyPoints) };
}

/** The places, a cell apart, that a body can walk to within `range`, nearest first. */
function* flood(terrain: Terrain, start: Point, radius: number, range: number): Sliced<Point[]> {
  // Asking for more than a speck keeps a diagonal step off the corners of walls.
  const isOpen = (from: Point, to: Point): boolean => terrain.canWalk(from, to, radius || terrain.cellSize / 1000);
  const spread = new Flood(terrain, start, { range, radius, isOpen });
  for (let work; (work = spread.step()) !== undefined;) yield work;
  return spread.reached.map(({ x, y }) => ({ x, y }));
}

/** Orders points by always going to the nearest that is left. */
function* tour(start: Point, points: readonly Point[]): Sliced<Point[]> {
  const order: Point[] = [];
  const left = [...points];
  while (left.length > 0) {
    const next = nearestWhere(left, order.at(-1) ?? start, () => true)!;
    order.push(...left.splice(left.indexOf(next), 1));
    yield left.length * COMPARE_WORK;
  }
  return order;
}

function nearestWhere(points: readonly Point[], to: Point, accept: (point: Point) => boolean): Point | undefined {
  let best: Point | undefined;
  for (const point of points) {
    if ((!best || distance(point, to) < distance(best, to)) && accept(point)) best = point;
  }
  return best;
}
