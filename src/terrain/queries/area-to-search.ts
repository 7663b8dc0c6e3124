import { checkOptions } from '../../core/check.js';
import { Heap } from '../heap.js';
import { checkLength, checkPoint, distance } from '../point.js';
import type { Point } from '../point.js';
import type { Terrain } from '../terrain.js';
import { nearestFit } from './nearest-fit.js';

interface AreaToSearchOptions {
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
  const range = checkLength('areaToSearch: range', options.range);
  const radius = checkLength('areaToSearch: radius', options.radius);
  const start = nearestFit(terrain, centre, radius);
  if (!start || distance(start, centre) > range + 2 * radius) return { cells: [], keyPoints: [] };

  const sees = (from: Point, to: Point): boolean => terrain.raycast(from, to, 'sight') === 1;
  const stands = flood(terrain, start, radius, range);
  const keyPoints: Point[] = [];
  const cells: Point[] = [];
  for (const cell of flood(terrain, start, 0, range).reverse()) {
    if (!keyPoints.some((point) => distance(point, cell) <= GLANCE * range && sees(point, cell))) {
      const stand = nearestWhere(stands, cell, (point) => sees(point, cell));
      if (!stand) continue;
      if (!keyPoints.includes(stand)) keyPoints.push(stand);
    }
    cells.push(cell);
  }
  return { cells: cells.reverse(), keyPoints: tour(start, keyPoints) };
}

/** The places, a cell apart, that a body can walk to within `range`, nearest first. */
function flood(terrain: Terrain, start: Point, radius: number, range: number): Point[] {
  const anchor = terrain.cellForBody?.(start, radius) ?? {
    ...start,
    width: terrain.cellSize,
    height: terrain.cellSize,
  };
  const { x, y, width, height } = anchor;

  const found = [{ column: 0, row: 0, point: { x, y }, walked: 0 }];
  const shortest = new Map([[keyOf(0, 0), 0]]);
  const places: Point[] = [];
  const queue = new Heap();
  for (queue.push(0, 0); queue.size > 0;) {
    const here = found[queue.pop()]!;
    if (here.walked > shortest.get(keyOf(here.column, here.row))!) continue;
    places.push(here.point);
    for (let row = here.row - 1; row <= here.row + 1; row++) {
      for (let column = here.column - 1; column <= here.column + 1; column++) {
        const point = { x: x + column * width, y: y + row * height };
        const walked = here.walked + distance(here.point, point);
        const shorter = walked < (shortest.get(keyOf(column, row)) ?? range * (1 + 1e-9));
        // Asking for more than a speck keeps a diagonal step off the corners of walls.
        if (!shorter || !terrain.canWalk(here.point, point, radius || terrain.cellSize / 1000)) continue;
        shortest.set(keyOf(column, row), walked);
        queue.push(found.push({ column, row, point, walked }) - 1, walked);
      }
    }
  }
  return places;
}

function keyOf(column: number, row: number): number {
  return row * 65536 + column;
}

/** Orders points by always going to the nearest that is left. */
function tour(start: Point, points: readonly Point[]): Point[] {
  const order: Point[] = [];
  while (order.length < points.length) {
    order.push(nearestWhere(points, order.at(-1) ?? start, (point) => !order.includes(point))!);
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
