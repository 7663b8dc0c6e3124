import { refuse } from '../../core/check.js';
import type { Point, Vector } from '../point.js';
import type { Channel, Door, Path, PathOptions, PlannedPath, Terrain, Movement } from '../terrain.js';
import { sweepIsClear } from './body.js';
import { SHOTS, WALKING } from './cell.js';
import { firstDoor } from './doors.js';
import { findGridPath, planWithinSlice } from './grid-path.js';
import type { Grid } from './grid.js';
import { costOfLine } from './line-cost.js';
import { nearestFitOnGrid } from './nearest-fit.js';
import { castRay } from './ray.js';
import { slideOnGrid } from './slide.js';

/** What each material that is on the map means to one way of moving. The lists go by the grid's ids for materials. */
interface Materials {
  readonly costs: Float64Array;
  readonly isDoor: Uint8Array;
  /** The least cost on the map, and whether every cell has it. */
  cheapest: number;
  isUniform: boolean;
}

/**
 * @internal A grid as one way of moving meets it. It holds no cells of its own. A shut door stops a body here as a wall
 * does, and only paths go through it.
 */
export class GridView implements Terrain {
  readonly cellSize: number;
  /** Columns and rows to a world unit. */
  readonly scaleX: number;
  readonly scaleY: number;
  /** A cell stops a body if it has all of these flags. */
  readonly solid: number;
  /** The same for all views with the same way of moving. */
  readonly name: string;
  /** The same for all views in which paths may go through the same cells. */
  readonly barriers: string;
  /** Only a view with costs has this. */
  readonly costOfWalk?: (from: Point, to: Point, radius: number) => number;
  #materials: Materials | undefined;
  #readAt = -1;

  constructor(
    readonly grid: Grid,
    readonly movement: Movement,
  ) {
    this.cellSize = grid.cellSize;
    this.scaleX = 1 / grid.cellWidth;
    this.scaleY = 1 / grid.cellHeight;
    this.solid = movement.flies ? WALKING | SHOTS : WALKING;
    this.name = JSON.stringify(movement);
    this.barriers = `${this.solid} ${JSON.stringify(movement.opens)}`;
    if (Object.keys(movement.costs).length > 0) this.costOfWalk = (...line) => costOfLine(this, ...line);
  }

  get version(): number {
    return this.grid.version;
  }

  get materials(): Materials {
    return this.#readAt === this.grid.version ? this.#materials! : this.#readMaterials();
  }

  #readMaterials(): Materials {
    const { grid, movement } = this;
    this.#readAt = grid.version;
    const names = grid.materialNames;
    const costs = Float64Array.from(names, (name) =>
      name !== undefined && Object.hasOwn(movement.costs, name) ? movement.costs[name]! : 1,
    );
    // The grid remembers the names of materials that have gone, and those must not sway a search.
    const present = costs.filter((_, id) => grid.materialCounts[id]! > 0);
    const cheapest = Math.min(...present);
    const isDoor = Uint8Array.from(names, (name) => +movement.opens.includes(name!));
    return (this.#materials = { costs, isDoor, cheapest, isUniform: cheapest === Math.max(...present) });
  }

  /** Whether the cell at this index is one that it would open, if it were shut. */
  isDoor(index: number): boolean {
    return this.movement.opens.length > 0 && this.materials.isDoor[this.grid.materials?.[index] ?? 0] === 1;
  }

  raycast(from: Point, to: Point, channel: Channel): number {
    const { grid } = this;
    return channel === 'walking' ? castRay(grid, from, to, this.solid) : grid.raycast(from, to, channel);
  }

  canWalk(from: Point, to: Point, radius: number): boolean {
    if (!(radius >= 0)) refuse('canWalk: radius', '0 or more', radius);
    return sweepIsClear(this, from, to, radius);
  }

  findPath(from: Point, to: Point, options?: PathOptions): Path {
    return findGridPath(this, from, to, options);
  }

  planPath(from: Point, to: Point, options?: PathOptions): PlannedPath {
    return planWithinSlice(this, from, to, options);
  }

  materialAt(point: Point): string | undefined {
    return this.grid.materialAt(point);
  }

  cellForBody(point: Point, radius: number): ReturnType<Grid['cellForBody']> {
    return this.grid.cellForBody(point, radius);
  }

  slide(position: Vector, step: Vector, radius: number): void {
    slideOnGrid(this, position, step, radius);
  }

  nearestFit(point: Point, radius: number): Point | undefined {
    return nearestFitOnGrid(this, point, radius);
  }

  firstDoor(from: Point, to: Point, radius: number): Door | undefined {
    return this.movement.opens.length > 0 ? firstDoor(this, from, to, radius) : undefined;
  }

  gridView(): GridView {
    return this;
  }
}
