import { fitOnGrid } from './nearest-fit.js';
import { Lattice } from './lattice.js';
import { checkBoolean, checkNotNegative, checkOneOf, guardOptions } from '../../core/check.js';
import { checkPoint, distance, type Area, type Point, type Vector } from '../point.js';
import type { Channel, Door, Path, PathOptions, PlannedPath, Terrain } from '../terrain.js';
import { isInTheOpen, slideByWalls } from './slide.js';
import { SHOTS, SIGHT, SOUND } from './cell.js';
import { firstDoor } from './doors.js';
import { Ground } from './ground.js';
import { castRay } from './ray.js';
import { PathSearch } from './search/path-search.js';
import { pathThrough } from '../queries/plan-path.js';
import { USUAL_SLICE, workOfTables } from './search/path-tables.js';

const GUARDS = { radius: checkNotNegative, smooth: checkBoolean, nearest: checkBoolean };

/** @internal A ground as a `Terrain`. `Grid.forMovement` gives one, and a `Grid` answers through that of a walker. */
export class GridView extends Ground implements Terrain {
  get version(): number {
    return this.grid.version;
  }

  changeAt(version: number): Area | undefined {
    return this.grid.changeAt(version);
  }

  raycast(from: Point, to: Point, channel: Channel): number {
    return castRay(this.grid, from, to, maskOf(channel, this.solid));
  }

  findPath(from: Point, to: Point, options?: PathOptions): Path {
    return searchFor(this, from, to, options).advance(Infinity, true)!;
  }

  /** It cannot tell whether a world has paid for the tables of a large map, so there it does without. */
  planPath(from: Point, to: Point, options?: PathOptions): PlannedPath {
    const search = searchFor(this, from, to, options);
    const path = search.advance(USUAL_SLICE, workOfTables(search.lattice) <= USUAL_SLICE);
    return { path: path ?? pathThrough([], false), work: search.work };
  }

  materialAt(point: Point): string | undefined {
    const { grid } = this;
    return grid.materialOf(grid.cellIndex(grid.columnAt(point), grid.rowAt(point)));
  }

  cellForBody(point: Point, radius: number): Point & { readonly width: number; readonly height: number } {
    const lattice = new Lattice(this, radius);
    return { width: this.grid.cellWidth, height: this.grid.cellHeight, ...lattice.centreOf(lattice.nodeAt(point)) };
  }

  slide(position: Vector, step: Vector, radius: number): void {
    if (!isInTheOpen(this, position, step, radius)) return slideByWalls(this, position, step, radius);
    position.x += step.x;
    position.y += step.y;
  }

  nearestFit(point: Point, radius: number): Point | undefined {
    // How far it looks, in cells.
    const REACH = 64;
    const { cellSize } = this;
    for (let cells = 1; cells <= REACH; cells *= 2) {
      const reach = radius + cells * cellSize;
      const place = fitOnGrid(this, point, radius, reach);
      if (!place) continue;
      // A place in a corner of the square that was searched can be further than one just outside it.
      const away = distance(point, place);
      return away > reach ? fitOnGrid(this, point, radius, away + cellSize) : place;
    }
    return undefined;
  }

  firstDoor(from: Point, to: Point, radius: number): Door | undefined {
    return this.ways.length > 0 ? firstDoor(this, from, to, radius) : undefined;
  }

  gridView(): GridView {
    return this;
  }
}

function maskOf(channel: Channel, walking: number): number {
  if (channel === 'walking') return walking;
  if (channel === 'sight') return SIGHT;
  if (channel === 'shots') return SHOTS;
  if (channel !== 'sound') checkOneOf('Grid.raycast: channel', channel, ['walking', 'sight', 'shots', 'sound']);
  return SOUND;
}

function searchFor(view: Ground, from: Point, to: Point, options: PathOptions = {}): PathSearch {
  checkPoint('findPath: from', from);
  checkPoint('findPath: to', to);
  guardOptions('findPath', options, GUARDS);
  const { radius = 0, smooth = true, nearest = false } = options;
  return new PathSearch(view, {
    from: { x: from.x, y: from.y },
    to: { x: to.x, y: to.y },
    radius,
    smooth,
    nearest,
    locked: [],
  });
}
