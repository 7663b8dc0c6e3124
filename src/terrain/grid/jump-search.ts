import { Heap } from '../heap.js';
import { EAST, JumpTable, NORTH, SOUTH } from './jump-table.js';
import type { Lattice } from './lattice.js';
import { Regions } from './regions.js';
import type { Region } from './regions.js';

/** After this many expansions, and whenever they double, a search briefly checks if its goal is walled in. */
const PATIENCE = 1024;

/** What the search knows of a node that it has reached, as offsets into `visits`. */
const NODE = 0;
const PARENT = 1;
const DIRECTION = 2;
const FIELDS = 3;
/** In place of a direction: a node that has been expanded. */
const CLOSED = -1;

/**
 * Jump point search: A* that follows only the paths which make their diagonal moves first, and stops only beside the
 * corners of walls. Straight runs come from a table, and diagonals are swept without queueing their nodes.
 */
export class JumpSearch {
  /** The effort of the last search, in units of about 50 ns. If it found a route, this depends on the cells alone. */
  work = 0;

  readonly #table: JumpTable;
  readonly #regions: Regions;
  readonly #jumps: Int16Array;
  readonly #open: Uint8Array;
  readonly #stride: number;
  readonly #width: number;
  readonly #height: number;
  readonly #diagonal: number;
  readonly #heap = new Heap();

  /** Each node's place in `visits`. An entry counts only if that visit names the node back, so none needs clearing. */
  readonly #visitOf: Int32Array;
  readonly #visits: number[] = [];
  readonly #costs: number[] = [];
  #visitCount = 0;
  #sweepSteps = 0;
  /** The visit that is being expanded. */
  #current = 0;

  constructor(lattice: Lattice) {
    const { stride, cellWidth, cellHeight } = lattice.grid;
    this.#table = new JumpTable(lattice);
    this.#regions = new Regions(lattice, this.#table);
    this.#jumps = this.#table.jumps;
    this.#open = lattice.open;
    this.#stride = stride;
    this.#width = cellWidth;
    this.#height = cellHeight;
    this.#diagonal = Math.sqrt(cellWidth * cellWidth + cellHeight * cellHeight);
    this.#visitOf = new Int32Array(lattice.open.length);
  }

  nodesChanged(left: number, top: number, right: number, bottom: number): void {
    this.#table.nodesChanged(left, top, right, bottom);
    this.#regions.forget();
  }

  /** Everything that connects with an open node. */
  regionOf(node: number): Region {
    this.#table.refresh();
    return this.#regions.explore(node)!;
  }

  /** The nodes of a shortest route between two open nodes: its ends, and those between at which it may turn. */
  route(start: number, goal: number): number[] | undefined {
    const heap = this.#heap;
    const visits = this.#visits;
    const regions = this.#regions;
    const stride = this.#stride;
    this.#table.refresh();
    if (regions.knownApart(start, goal)) return undefined;
    const goalColumn = goal % stride;
    const goalRow = (goal / stride) | 0;
    heap.size = this.#visitCount = this.#current = this.#sweepSteps = this.#costs[0] = 0;
    this.#reach(start, EAST, 0, 0, 0, 0);

    for (let expansions = 0, patience = PATIENCE; heap.size > 0;) {
      const visit = (this.#current = heap.pop());
      const node = visits[FIELDS * visit + NODE]!;
      const direction = visits[FIELDS * visit + DIRECTION]!;
      if (direction === CLOSED) continue;
      if (node === goal) {
        this.work = expansions + this.#visitCount + (this.#sweepSteps >> 2);
        return this.#retrace(visit);
      }
      visits[FIELDS * visit + DIRECTION] = CLOSED;
      const row = (node / stride) | 0;
      const east = goalColumn - (node - row * stride);
      if (node === start) this.#setOut(node, east, goalRow - row);
      else this.#expand(node, direction, east, goalRow - row);
      if (++expansions < patience) continue;
      patience *= 2;
      if (regions.explore(goal, expansions >> 4) && regions.knownApart(start, goal)) return undefined;
    }
    regions.explore(start); // So that the next search from here fails at once.
    return undefined;
  }

  /** Here and below, the goal is `east` columns and `south` rows from the node. */
  #setOut(node: number, east: number, south: number): void {
    for (let direction = EAST; direction <= NORTH; direction++) {
      this.#run(node, direction, east, south);
      this.#sweep(node, direction & 1, SOUTH + (direction >> 1), east, south);
    }
  }

  /** Carries straight on from a jump point, and turns round the corner on each side that has one. */
  #expand(node: number, direction: number, east: number, south: number): void {
    const open = this.#open;
    const behind = node - this.#stepOf(direction);
    const firstSide = direction < SOUTH ? SOUTH : EAST;
    this.#run(node, direction, east, south);
    for (let side = firstSide; side <= firstSide + 1; side++) {
      const step = this.#stepOf(side);
      if (open[node + step]! <= open[behind + step]!) continue;
      this.#run(node, side, east, south);
      this.#sweep(node, Math.min(direction, side), Math.max(direction, side), east, south);
    }
  }

  /** Goes straight from the node being expanded to the goal or the next jump point, if either lies that way. */
  #run(node: number, direction: number, east: number, south: number): void {
    const ahead = Math.imul(signOf(direction), direction < SOUTH ? east : south);
    const aside = direction < SOUTH ? south : east;
    const steps = stepsToStop(this.#jumps[4 * node + direction]!, ahead, aside);
    if (steps > 0) this.#reach(node, direction, 0, steps, ahead, aside);
  }

  /** Goes diagonally from the node being expanded until a wall, making both straight runs from each node on the way. */
  #sweep(node: number, across: number, down: number, east: number, south: number): void {
    const open = this.#open;
    const jumps = this.#jumps;
    const stepX = signOf(across);
    const stepY = signOf(down) * this.#stride;
    let columns = Math.imul(stepX, east);
    let rows = Math.imul(signOf(down), south);
    let diagonals = 0;
    let jumpX = jumps[4 * node + across]!;
    let jumpY = jumps[4 * node + down]!;
    // An entry of 0 means a wall at the next step, whose corner a diagonal may not cut.
    while (jumpX !== 0 && jumpY !== 0 && open[(node += stepX + stepY)]) {
      jumpX = jumps[4 * node + across]!;
      jumpY = jumps[4 * node + down]!;
      columns--;
      rows--;
      diagonals++;
      if (jumpX <= 0 && jumpY <= 0 && columns !== 0 && rows !== 0) continue;
      if (columns === 0 && rows === 0) this.#reach(node, across, diagonals, 0, 0, 0);
      const stepsX = stepsToStop(jumpX, columns, rows);
      const stepsY = stepsToStop(jumpY, rows, columns);
      if (stepsX > 0) this.#reach(node, across, diagonals, stepsX, columns, rows);
      if (stepsY > 0) this.#reach(node, down, diagonals, stepsY, rows, columns);
    }
    this.#sweepSteps += diagonals;
  }

  /**
   * Queues the end of a straight run from `bend`, unless a way to it that is as short is already known. The bend is
   * `diagonals` steps from the node being expanded, and the goal is `ahead` of it along the run and `aside` across it.
   * All are whole numbers, because a fraction passed here would be allocated.
   */
  #reach(bend: number, direction: number, diagonals: number, steps: number, ahead: number, aside: number): void {
    const visits = this.#visits;
    const costs = this.#costs;
    const length = direction < SOUTH ? this.#width : this.#height;
    const node = bend + Math.imul(steps, this.#stepOf(direction));
    const cost = costs[this.#current]! + diagonals * this.#diagonal + steps * length;
    let visit = this.#visitOf[node]!;
    if (visit >= this.#visitCount || visits[FIELDS * visit + NODE] !== node) {
      visit = this.#visitOf[node] = this.#visitCount++;
    } else if (costs[visit]! <= cost * (1 + 1e-12)) return;
    visits[FIELDS * visit + NODE] = node;
    visits[FIELDS * visit + PARENT] = this.#current;
    visits[FIELDS * visit + DIRECTION] = direction;
    costs[visit] = cost;

    const breadth = direction < SOUTH ? this.#height : this.#width;
    const along = Math.abs(ahead - steps);
    const across = Math.abs(aside);
    const both = Math.min(along, across);
    const estimate = both * this.#diagonal + (along - both) * length + (across - both) * breadth;
    // Of two nodes that tie, the one nearer the goal goes first.
    this.#heap.push(visit, cost + estimate * (1 + 1e-10));
  }

  #retrace(visit: number): number[] {
    const visits = this.#visits;
    const stride = this.#stride;
    const nodes = [visits[FIELDS * visit + NODE]!];
    while (visit > 0) {
      const node = nodes.at(-1)!;
      visit = visits[FIELDS * visit + PARENT]!;
      const parent = visits[FIELDS * visit + NODE]!;
      const columns = (node % stride) - (parent % stride);
      const rows = ((node / stride) | 0) - ((parent / stride) | 0);
      const diagonals = Math.min(Math.abs(columns), Math.abs(rows));
      const bend = parent + diagonals * (Math.sign(columns) + Math.sign(rows) * stride);
      if (bend !== node && bend !== parent) nodes.push(bend);
      nodes.push(parent);
    }
    return nodes.reverse();
  }

  #stepOf(direction: number): number {
    return signOf(direction) * (direction < SOUTH ? 1 : this.#stride);
  }
}

/** 1 for east and south, and -1 for west and north. */
function signOf(direction: number): number {
  return 1 - 2 * (direction & 1);
}

/** Where a run stops, given its entry in the table: at the goal, or else at a jump point. 0 or less for neither. */
function stepsToStop(jump: number, ahead: number, aside: number): number {
  return aside === 0 && ahead > 0 && ahead <= Math.abs(jump) ? ahead : jump;
}
