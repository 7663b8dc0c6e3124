import { hypot } from '../../core/math.js';
import type { Area, Point, Vector } from '../point.js';
import type { Lattice } from './lattice.js';
import { DX, DY } from './search/weighted-search.js';

/** A cell of the cheapest ground costs this. Steps are whole numbers, so that equal routes tie, and 577 / 408 ≈ √2. */
const CELL_COST = 408;
/** The cost at the target, which leaves 0 to mean that a node has no route. */
const AT_TARGET = 1;
/** How many nodes take one unit of the search budget. */
const NODES_A_UNIT = 1.5;
/** How many cells to its side a follower with the greatest bias looks for another route. */
const SIDE_REACH = 5;
/** How far ahead, in cells, a follower aims while it lines up with a gap. */
const LINING_UP = 0.25;

/**
 * The routes to one target from a window of a lattice around it. Its nodes are numbered within that window, inside a
 * border of closed ones. The routes spread out from the target, and can do so a little at a time.
 */
export class FlowMap {
  /** How many nodes have their route. */
  #settled = 0;
  readonly #columns: number;
  readonly #rows: number;
  readonly #maxCost: number;
  /** The cheapest material that it knows of. It is not the cheapest on the map, which a far cell could change. */
  readonly #cheapest: number;
  /** For each heading: the change in node, and its cost on the cheapest ground. */
  readonly #steps: Int32Array;
  readonly #stepCosts: Int32Array;
  /** For each node: whether it is open, its route's cost and first heading, and its exits. */
  readonly #open: Uint8Array;
  readonly #costs: Float64Array;
  readonly #headings: Uint8Array;
  readonly #exits: Uint8Array;
  /** How dear each node's ground is. Only a way of moving with costs has these. */
  readonly #weights: Float32Array | undefined;
  /** Its first `#count` entries are the nodes that have been reached. Those that are settled come first. */
  readonly #reached: Int32Array;
  #count = 0;
  /** Every node that costs no more than this is settled. */
  #band = 0;
  /** The rows that have been read from the grid. */
  #firstRead = 0;
  #lastRead = 0;
  /** The lattice's column and row at node 0, and those of the target. */
  #left = 0;
  #top = 0;
  #column = NaN;
  #row = NaN;
  readonly #target: Vector = { x: NaN, y: NaN };

  /** In world units: the window reaches at least `reach` each way from the target, and no route is over `longest`. */
  constructor(
    readonly lattice: Lattice,
    reach: number,
    longest = Infinity,
  ) {
    const { columns, rows, cellWidth, cellHeight, cellSize } = lattice.grid;
    const costOf = (length: number): number => Math.round((length / cellSize) * CELL_COST);
    // A little more each way, because the routes may end beside the target.
    this.#columns = Math.min(2 * Math.ceil(reach / cellWidth + lattice.width + 1) + 1, columns) + 2;
    this.#rows = Math.min(2 * Math.ceil(reach / cellHeight + lattice.height + 1) + 1, rows) + 2;
    this.#cheapest = Math.min(
      1,
      ...Object.values(lattice.view.movement.costs),
      ...Object.values(lattice.view.movement.breaks ?? {}),
    );
    this.#maxCost = AT_TARGET + costOf(longest);
    this.#steps = Int32Array.from(DX, (dx, i) => dx + DY[i]! * this.#columns);
    this.#stepCosts = Int32Array.from(DX, (dx, i) => costOf(hypot(dx * cellWidth, DY[i]! * cellHeight)));
    const nodes = this.#columns * this.#rows;
    this.#open = new Uint8Array(nodes);
    this.#weights = lattice.view.costOfWalk ? new Float32Array(nodes) : undefined;
    this.#costs = new Float64Array(nodes);
    this.#reached = new Int32Array(nodes);
    this.#headings = new Uint8Array(nodes);
    this.#exits = new Uint8Array(nodes);
  }

  /** Whether every route has been found. */
  get isComplete(): boolean {
    return this.#settled === this.#count;
  }

  /** Whether a change in an area could alter a route. Until all have been found, one anywhere in the window may. */
  touches({ left, top, right, bottom }: Area): boolean {
    const { grid, width, height } = this.lattice;
    const columns = this.#columns;
    // The nodes that lie on the area or beside it. Half a cell is taken off, since its edges are those of cells.
    const first = grid.cellAt({ x: left + grid.cellWidth / 2, y: top + grid.cellHeight / 2 });
    const last = grid.cellAt({ x: right - grid.cellWidth / 2, y: bottom - grid.cellHeight / 2 });
    const [west, east] = [first.column - width - this.#left, last.column + 1 - this.#left];
    const [north, south] = [first.row - height - this.#top, last.row + 1 - this.#top];
    for (let row = Math.max(north, 0); row <= Math.min(south, this.#rows - 1); row++) {
      for (let column = Math.max(west, 0); column <= Math.min(east, columns - 1); column++) {
        const isByTarget =
          Math.abs(column + this.#left - this.#column) <= width && Math.abs(row + this.#top - this.#row) <= height;
        if (isByTarget || !this.isComplete || this.#costs[row * columns + column] !== 0) return true;
      }
    }
    return false;
  }

  /** Whether a point is in the cell to which the routes lead. */
  leadsTo(target: Point): boolean {
    const { lattice } = this;
    return Math.floor(lattice.columnAt(target)) === this.#column && Math.floor(lattice.rowAt(target)) === this.#row;
  }

  /** Says where in that cell they end. */
  endAt({ x, y }: Point): void {
    this.#target.x = x;
    this.#target.y = y;
  }

  /** Forgets its routes, and begins those to a point. `step` finds them. */
  begin(target: Point): this {
    const { lattice } = this;
    const { grid } = lattice;
    this.#column = Math.floor(lattice.columnAt(target));
    this.#row = Math.floor(lattice.rowAt(target));
    const [columns, rows] = [this.#columns, this.#rows];
    this.#left = Math.max(-1, Math.min(this.#column - (columns >> 1), grid.columns + 1 - columns));
    this.#top = Math.max(-1, Math.min(this.#row - (rows >> 1), grid.rows + 1 - rows));
    if (this.#count > this.#costs.length / 16) this.#costs.fill(0);
    else while (this.#count > 0) this.#costs[this.#reached[--this.#count]!] = 0;
    this.#count = this.#settled = this.#band = 0;

    const goal = this.#goal();
    if (goal === 0) return this;
    this.#firstRead = Math.floor(goal / columns);
    this.#lastRead = this.#firstRead - 1;
    this.#reached[this.#count++] = goal;
    this.#costs[goal] = AT_TARGET;
    this.#headings[goal] = 0;
    return this;
  }

  /** The target's node if it is open, or else the nearest open one beside it. 0 if there is none. */
  #goal(): number {
    const { grid, view, width, height } = this.lattice;
    const [across, down] = [(width >> 1) + 1, (height >> 1) + 1];
    let goal = 0;
    let least = Infinity;
    for (let dy = -down; dy <= down; dy++) {
      for (let dx = -across; dx <= across; dx++) {
        const [column, row] = [this.#column + dx, this.#row + dy];
        const away = hypot(dx * grid.cellWidth, dy * grid.cellHeight);
        if (away >= least || this.lattice.costOf(grid.cellIndex(column, row), view.materials.costs) === 0) continue;
        goal = (row - this.#top) * this.#columns + column - this.#left;
        least = away;
      }
    }
    return goal;
  }

  /**
   * Settles the next band of nodes, and returns the work that was, or undefined if all are settled. It is Dijkstra's
   * algorithm without a heap. Nodes whose costs are within the cheapest step of each other cannot improve on each other,
   * so each band of that width is settled in any order, by moving its nodes to the front of those that wait.
   */
  step(): number | undefined {
    if (this.isComplete) return undefined;
    const { costs: materials } = this.lattice.view.materials;
    const reached = this.#reached;
    const costs = this.#costs;
    this.#read(--this.#firstRead, materials);
    if (this.#band === 0) this.#read(++this.#lastRead, materials);
    this.#read(++this.#lastRead, materials);
    const before = this.#settled;
    const band = (this.#band += CELL_COST);
    for (let i = before, waiting = this.#count; i < waiting; i++) {
      const node = reached[i]!;
      if (costs[node]! > band) continue;
      reached[i] = reached[this.#settled]!;
      reached[this.#settled++] = node;
      this.#expand(node);
    }
    if (this.#settled > before) return Math.ceil((this.#settled - before) / NODES_A_UNIT);
    // All that wait are on dear ground, so it skips the empty bands before them.
    let least = Infinity;
    for (let i = before; i < this.#count; i++) least = Math.min(least, costs[reached[i]!]!);
    this.#band = least - 1;
    return 1;
  }

  /** Reads a row of the window from the grid. A band reaches at most one row further each way than the last. */
  #read(row: number, materials: Float64Array): void {
    if (row < 1 || row >= this.#rows - 1) return;
    const { lattice } = this;
    const weights = this.#weights;
    const open = this.#open;
    const { flags } = lattice.grid;
    const { solid } = lattice.view;
    const isPlain = !weights && lattice.width * lattice.height === 1;
    const toGrid = (this.#top + row + 1) * lattice.grid.stride + this.#left + 1 - row * this.#columns;
    for (let node = row * this.#columns + 1, end = node + this.#columns - 2; node < end; node++) {
      if (isPlain && (flags[node + toGrid]! & solid) !== solid) open[node] = 1;
      else {
        const cost = lattice.costOf(node + toGrid, materials);
        open[node] = cost > 0 ? 1 : 0;
        if (weights) weights[node] = cost / this.#cheapest;
      }
    }
  }

  #expand(node: number): void {
    const costs = this.#costs;
    const weights = this.#weights;
    const steps = this.#steps;
    const here = costs[node]!;
    const exits = (this.#exits[node] = this.#exitsFrom(node));
    let left = here === AT_TARGET || weights ? exits : onward(exits, this.#headings[node]!);
    for (; left !== 0; left &= left - 1) {
      const heading = 31 - Math.clz32(left & -left);
      const next = node + steps[heading]!;
      let step = this.#stepCosts[heading]!;
      if (weights) {
        // A step costs what it does in `searchWeighted`.
        const brushed = heading & 1 && Math.max(weights[node + DX[heading]!]!, weights[next - DX[heading]!]!);
        step = Math.round(step * Math.max((weights[node]! + weights[next]!) / 2, brushed));
      }
      const cost = here + step;
      const known = costs[next]!;
      // A tie goes to the straight step.
      const better = known === 0 ? cost <= this.#maxCost : cost + (heading & 1) <= known;
      if (!better) continue;
      if (known === 0) this.#reached[this.#count++] = next;
      costs[next] = cost;
      this.#headings[next] = heading ^ 4;
    }
  }

  /** One bit for each heading on which a step ends on an open node and cuts no corner. */
  #exitsFrom(node: number): number {
    const open = this.#open;
    const below = node + this.#columns;
    const above = node - this.#columns;
    const straight = open[node + 1]! | (open[below]! << 2) | (open[node - 1]! << 4) | (open[above]! << 6);
    const diagonal =
      (open[below + 1]! << 1) | (open[below - 1]! << 3) | (open[above - 1]! << 5) | (open[above + 1]! << 7);
    // A diagonal needs the headings on both sides of it, and the last is next to the first.
    return straight | (diagonal & (straight << 1) & ((straight >> 1) | (straight << 7)));
  }

  /** The settled node at a point, or 0. */
  #nodeAt(point: Point): number {
    const column = Math.floor(this.lattice.columnAt(point)) - this.#left;
    const row = Math.floor(this.lattice.rowAt(point)) - this.#top;
    if (!(column > 0 && row > 0 && column < this.#columns && row < this.#rows)) return 0;
    const node = row * this.#columns + column;
    return this.#costs[node] !== 0 && this.#costs[node]! <= this.#band ? node : 0;
  }

  distance(from: Point): number {
    const node = this.#nodeAt(from);
    return node === 0 ? Infinity : ((this.#costs[node]! - AT_TARGET) / CELL_COST) * this.lattice.grid.cellSize;
  }

  /** As `FlowField.steer`. */
  steer(from: Point, bias: number, out: Vector): boolean {
    const node = this.#nodeAt(from);
    if (node === 0) return false;

    let dx = this.#target.x - from.x;
    let dy = this.#target.y - from.y;
    if (this.#costs[node] !== AT_TARGET) {
      const { grid, width, height } = this.lattice;
      const heading = this.#headingFrom(node, (bias * SIDE_REACH + (bias < 0 ? -0.99 : 0.99)) | 0);
      const next = node + this.#steps[heading]!;
      dx = grid.origin.x + (this.#left + (next % this.#columns) + width / 2) * grid.cellWidth - from.x;
      dy = grid.origin.y + (this.#top + ((next / this.#columns) | 0) + height / 2) * grid.cellHeight - from.y;
      // A body that is off the line towards a wall would catch on its corner, so it turns in more sharply.
      if (DY[heading] === 0 && this.#isWorse(next + this.#steps[dy < 0 ? 2 : 6]!, next)) {
        dx = DX[heading]! * LINING_UP * grid.cellSize;
      } else if (DX[heading] === 0 && this.#isWorse(next + (dx < 0 ? 1 : -1), next)) {
        dy = DY[heading]! * LINING_UP * grid.cellSize;
      }
    }
    const length = Math.sqrt(dx * dx + dy * dy) || 1;
    out.x = dx / length;
    out.y = dy / length;
    return true;
  }

  /** Whether a node is closed, or its ground is dearer than another's. */
  #isWorse(node: number, other: number): boolean {
    const weights = this.#weights;
    return this.#open[node] === 0 || (weights !== undefined && weights[node]! > weights[other]!);
  }

  /**
   * Veering off a route across open ground gains less than a cell with each step. If a step within `reach` cells (to
   * the left if it is negative) gains more, it has joined another route, and the follower takes that. Every step still
   * lowers the cost, so nobody goes round in circles.
   */
  #headingFrom(node: number, reach: number): number {
    const costs = this.#costs;
    const headings = this.#headings;
    const heading = headings[node]!;
    const veer = (heading + Math.sign(reach)) & 7;
    const step = this.#steps[veer]!;
    const beside = step - this.#steps[heading]!;
    for (let here = node, left = Math.abs(reach); left > 0 && headings[here] === heading; left--, here += step) {
      const gain = costs[here]! - costs[here + step]!;
      if (gain <= 0 || costs[here + step] === 0 || (this.#exits[here]! & (1 << veer)) === 0) break;
      if (this.#isWorse(here + step, here)) break;
      // A diagonal step brushes the node beside it, which must not send the follower back.
      const brushed = here + beside;
      if (veer & 1 && (costs[brushed] === 0 || this.#isWorse(brushed, here))) break;
      if (veer & 1 && ((headings[brushed]! - heading + 1) & 7) > 2) break;
      if (gain >= (this.#weights ? Math.round(CELL_COST * this.#weights[here]!) : CELL_COST)) return veer;
    }
    return heading;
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
