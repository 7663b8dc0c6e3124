import { checkAmount, checkNotNegative, checkOptions, refuse } from '../../core/check.js';
import { checkPoint, type Point, type Vector } from '../point.js';
import { Grid } from './grid.js';
import { FlowMap } from './flow-map.js';
import { Lattice } from './lattice.js';

export interface FlowFieldOptions {
  /** Half the side of a follower's square body. Default 0. */
  readonly radius?: number;
  /** The longest route, in world units. Its memory and the cost of `retarget` grow with its square. Default: no limit. */
  readonly range?: number;
}

/**
 * The way to one target from everywhere around it, worked out once and shared by any number of followers.
 *
 * @example
 * const field = new FlowField(grid, { radius: 12, range: 1500 });
 * field.retarget(player); // once a frame
 * if (field.steer(enemy, bias, direction)) move(enemy, direction);
 */
export class FlowField {
  private readonly map: FlowMap;
  /** The version of the grid that its routes are for. */
  private version = 0;

  constructor(grid: Grid, options: FlowFieldOptions = {}) {
    if (!(grid instanceof Grid)) refuse('FlowField: grid', 'a Grid (on other terrain, use a WaypointGraph)', grid);
    checkOptions('FlowField', options, ['radius', 'range']);
    const radius = checkAmount('FlowField: radius', options.radius ?? 0);
    const range = checkNotNegative('FlowField: range', options.range ?? Infinity);
    this.map = new FlowMap(new Lattice(grid.onFoot, radius), range, range);
  }

  /**
   * Leads the field to a point, or to the nearest place beside it where a follower fits.
   * Routes are worked out again only if the point is in another cell or a cell beside them has changed. (For followers an even
   * number of cells across, those cells are the grid's shifted by a half.)
   */
  retarget(target: Point): void {
    checkPoint('FlowField.retarget: target', target);
    const { map } = this;
    const { grid } = map.lattice;
    let isCurrent = map.leadsTo(target);
    while (isCurrent && this.version < grid.version) {
      const area = grid.changeAt(++this.version);
      isCurrent = area !== undefined && !map.touches(area);
    }
    this.version = grid.version;
    if (!isCurrent) map.begin(target);
    map.endAt(target);
    while (map.step() !== undefined);
  }

  /** The length of the shortest route from a point's cell to the target's, in world units. Infinity if it has none. */
  distance(from: Point): number {
    return this.map.distance(from);
  }

  /**
   * Writes the unit direction in which a follower should go to `out`, or 0, 0 if it is exactly on the target.
   * Returns false, and leaves `out` alone, if it has no route.
   *
   * `bias`, from -1 to 1, should stay the same for each follower. At 0 it takes the shortest route; otherwise it takes
   * one that is nearly as short to its left (below 0) or right, so that a crowd comes round both sides of an obstacle.
   */
  steer(from: Point, bias: number, out: Vector): boolean {
    return this.map.steer(from, bias, out);
  }
}
