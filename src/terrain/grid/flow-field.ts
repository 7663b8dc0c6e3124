import { checkNotNegative, checkOptions, refuse } from '../../core/check.js';
import { hypot } from '../../core/math.js';
import { checkLength, checkPoint } from '../point.js';
import type { Point, Vector } from '../point.js';
import { Grid } from './grid.js';
import { Lattice } from './lattice.js';
import { fitOnGrid } from './nearest-fit.js';

interface FlowFieldOptions {
  /** Half the side of a follower's square body. Default 0. */
  readonly radius?: number;
  /** The longest route, in world units. The cost of `retarget` grows with its square. Default: no limit. */
  readonly range?: number;
}

/** The eight headings, clockwise from the east. The odd ones are diagonal. */
const DX = [1, 1, 0, -1, -1, -1, 0, 1];
const DY = [0, 1, 1, 1, 0, -1, -1, -1];

/** Costs are whole numbers, so that equal routes tie exactly. A cell costs this, and 577 / 408 is very nearly √2. */
const CELL_COST = 408;
const MAX_COST = 2 ** 30;
/** The cost at the target, which leaves 0 to mean that a node has no route. */
const AT_TARGET = 1;
/** How many cells to its side a follower with the greatest bias looks for another route. */
const SIDE_REACH = 5;
/** How far ahead, in cells, a follower aims while it lines up with a gap. */
const LINING_UP = 0.25;

/**
 * The way to one target from everywhere around it, worked out once and shared by any number of followers.
 *
 * @example
 * const field = new FlowField(grid, { radius: 12, range: 1500 });
 * field.retarget(player); // once a frame
 * if (field.steer(enemy, bias, direction)) move(enemy, direction);
 */
export class FlowField {
  private readonly lattice: Lattice;
  private readonly radius: number;
  private readonly maxCost: number;
  /** For each heading: the change in node, and its cost. */
  private readonly steps: Int32Array;
  private readonly stepCosts: Int32Array;
  /** For each node: the cost of its route, the heading on which that starts, and what `exitsFrom` gave. */
  private readonly costs: Int32Array;
  private readonly headings: Uint8Array;
  private readonly exits: Uint8Array;
  /** Its first `reachedCount` entries are the nodes that have a route. */
  private readonly reached: Int32Array;
  private reachedCount = 0;
  private readonly target: Vector = { x: NaN, y: NaN };
  private column = NaN;
  private row = NaN;
  private version = -1;

  constructor(
    private readonly grid: Grid,
    options: FlowFieldOptions = {},
  ) {
    if (!(grid instanceof Grid)) refuse('FlowField: grid', 'a Grid (on other terrain, use a WaypointGraph)', grid);
    checkOptions('FlowField', options, ['radius', 'range']);
    this.radius = checkLength('FlowField: radius', options.radius ?? 0);
    const range = checkNotNegative('FlowField: range', options.range ?? Infinity);
    const costOf = (length: number): number => Math.min(Math.round((length / grid.cellSize) * CELL_COST), MAX_COST);
    this.maxCost = AT_TARGET + costOf(range);
    this.steps = Int32Array.from(DX, (dx, i) => dx + DY[i]! * grid.stride);
    this.stepCosts = Int32Array.from(DX, (dx, i) => costOf(hypot(dx * grid.cellWidth, DY[i]! * grid.cellHeight)));
    this.lattice = Lattice.of(grid.onFoot, this.radius);
    this.costs = new Int32Array(grid.flags.length);
    this.reached = new Int32Array(grid.flags.length);
    this.headings = new Uint8Array(grid.flags.length);
    this.exits = new Uint8Array(grid.flags.length);
  }

  /**
   * Leads the field to a point, or to the nearest place beside it where a follower fits.
   * Routes are worked out again only if the point is in another cell or the grid has changed. (For followers an even
   * number of cells across, those cells are the grid's shifted by a half.)
   */
  retarget(target: Point): void {
    checkPoint('FlowField.retarget: target', target);
    const { grid, lattice, radius } = this;
    const column = Math.floor(lattice.columnAt(target));
    const row = Math.floor(lattice.rowAt(target));
    this.target.x = target.x;
    this.target.y = target.y;
    if (column === this.column && row === this.row && grid.version === this.version) return;
    this.column = column;
    this.row = row;
    this.version = grid.version;

    while (this.reachedCount > 0) this.costs[this.reached[--this.reachedCount]!] = 0;
    // From the node and not the point, so that routes do not depend on where the target was when it entered it.
    const centre = grid.centreOf(column + (lattice.width - 1) / 2, row + (lattice.height - 1) / 2);
    const end = fitOnGrid(grid.onFoot, centre, radius, radius + grid.cellSize);
    if (end) this.#flood(lattice.nodeAt(end));
  }

  /** The length of the shortest route from a point's cell to the target's, in world units. Infinity if it has none. */
  distance(from: Point): number {
    const cost = this.costs[this.lattice.nodeAt(from)]!;
    return cost === 0 ? Infinity : ((cost - AT_TARGET) / CELL_COST) * this.grid.cellSize;
  }

  /**
   * Writes the unit direction in which a follower should go to `out`, or 0, 0 if it is exactly on the target.
   * Returns false, and leaves `out` alone, if it has no route.
   *
   * `bias`, from -1 to 1, should stay the same for each follower. At 0 it takes the shortest route; otherwise it takes
   * one that is nearly as short to its left (below 0) or right, so that a crowd comes round both sides of an obstacle.
   */
  steer(from: Point, bias: number, out: Vector): boolean {
    const { lattice, costs, steps } = this;
    const node = lattice.nodeAt(from);
    if (costs[node] === 0) return false;

    let dx = this.target.x - from.x;
    let dy = this.target.y - from.y;
    if (costs[node] !== AT_TARGET) {
      const heading = this.#headingFrom(node, (bias * SIDE_REACH + (bias < 0 ? -0.99 : 0.99)) | 0);
      const next = node + steps[heading]!;
      dx = lattice.xOf(next) - from.x;
      dy = lattice.yOf(next) - from.y;
      // A body that is off the line towards a wall would catch on its corner, so it turns in more sharply.
      if (DY[heading] === 0 && !lattice.open[next + steps[dy < 0 ? 2 : 6]!]) {
        dx = DX[heading]! * LINING_UP * this.grid.cellSize;
      } else if (DX[heading] === 0 && !lattice.open[next + (dx < 0 ? 1 : -1)]) {
        dy = DY[heading]! * LINING_UP * this.grid.cellSize;
      }
    }
    const length = Math.sqrt(dx * dx + dy * dy) || 1;
    out.x = dx / length;
    out.y = dy / length;
    return true;
  }

  /**
   * Veering off a route across open ground gains less than a cell with each step. If a step within `reach` cells (to
   * the left if it is negative) gains more, it has joined another route, and the follower takes that. Every step still
   * lowers the cost, so nobody goes round in circles.
   */
  #headingFrom(node: number, reach: number): number {
    const { costs, headings } = this;
    const heading = headings[node]!;
    const veer = (heading + Math.sign(reach)) & 7;
    const step = this.steps[veer]!;
    const beside = step - this.steps[heading]!;
    for (let here = node, left = Math.abs(reach); left > 0 && headings[here] === heading; left--, here += step) {
      const gain = costs[here]! - costs[here + step]!;
      if (gain <= 0 || costs[here + step] === 0 || (this.exits[here]! & (1 << veer)) === 0) break;
      // A diagonal step brushes the node beside it, which must not send the follower back.
      if (veer & 1 && ((headings[here + beside]! - heading + 1) & 7) > 2) break;
      if (gain >= CELL_COST) return veer;
    }
    return heading;
  }

  /**
   * Dijkstra's algorithm without a heap. Nodes whose costs are within one step of each other cannot improve on each
   * other, so each band of that width is settled in any order, by moving its nodes to the front of those that wait.
   */
  #flood(goal: number): void {
    const { costs, headings, reached, steps, stepCosts, maxCost } = this;
    costs[goal] = AT_TARGET;
    headings[goal] = 0;
    reached[0] = goal;
    let count = 1;
    for (let settled = 0, band = CELL_COST; settled < count; band += CELL_COST) {
      for (let i = settled, waiting = count; i < waiting; i++) {
        const node = reached[i]!;
        const here = costs[node]!;
        if (here > band) continue;
        reached[i] = reached[settled]!;
        reached[settled++] = node;
        const exits = (this.exits[node] = this.#exitsFrom(node));
        for (let left = node === goal ? exits : onward(exits, headings[node]!); left !== 0; left &= left - 1) {
          const heading = 31 - Math.clz32(left & -left);
          const next = node + steps[heading]!;
          const cost = here + stepCosts[heading]!;
          const known = costs[next]!;
          // A tie goes to the straight step.
          const better = known === 0 ? cost <= maxCost : cost + (heading & 1) <= known;
          if (!better) continue;
          if (known === 0) reached[count++] = next;
          costs[next] = cost;
          headings[next] = heading ^ 4;
        }
      }
    }
    this.reachedCount = count;
  }

  /** One bit for each heading on which a step ends on an open node and cuts no corner. */
  #exitsFrom(node: number): number {
    const { open } = this.lattice;
    const below = node + this.grid.stride;
    const above = node - this.grid.stride;
    const straight = open[node + 1]! | (open[below]! << 2) | (open[node - 1]! << 4) | (open[above]! << 6);
    const diagonal =
      (open[below + 1]! << 1) | (open[below - 1]! << 3) | (open[above - 1]! << 5) | (open[above + 1]! << 7);
    // A diagonal needs the headings on both sides of it, and the last is next to the first.
    return straight | (diagonal & (straight << 1) & ((straight >> 1) | (straight << 7)));
  }
}

/**
 * Of a node's exits, those that the flood need take, given the heading back to where it came from. The rest lead to
 * nodes that it gets to as cheaply without this one. So it goes straight on, fans out from a diagonal, and turns only
 * round the corner of a wall.
 */
function onward(exits: number, back: number): number {
  const ahead = back ^ 4;
  const left = 1 << ((ahead + 7) & 7);
  const right = 1 << ((ahead + 1) & 7);
  if (back & 1) return exits & (left | (1 << ahead) | right);
  let wanted = 1 << ahead;
  if ((exits & (1 << (back + 1))) === 0) wanted |= left | (1 << ((ahead + 6) & 7));
  if ((exits & (1 << ((back + 7) & 7))) === 0) wanted |= right | (1 << ((ahead + 2) & 7));
  return exits & wanted;
}
