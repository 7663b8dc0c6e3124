import { Heap } from './heap.js';
import { EAST, JumpTable, NORTH, SOUTH, WEST } from './jump-table.js';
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

  private readonly table: JumpTable;
  private readonly regions: Regions;
  private readonly jumps: Int16Array;
  private readonly open: Uint8Array;
  private readonly stride: number;
  private readonly width: number;
  private readonly height: number;
  private readonly diagonal: number;
  private readonly heap = new Heap();

  /** Each node's place in `visits`. An entry counts only if that visit names the node back, so none needs clearing. */
  private readonly visitOf: Int32Array;
  private readonly visits: number[] = [];
  private readonly costs: number[] = [];
  private visitCount = 0;
  private current = 0;
  private goal = 0;
  private goalX = 0;
  private goalY = 0;
  private sweepSteps = 0;

  constructor(lattice: Lattice) {
    const { stride, cellWidth, cellHeight } = lattice.grid;
    this.table = new JumpTable(lattice);
    this.regions = new Regions(lattice, this.table);
    this.jumps = this.table.jumps;
    this.open = lattice.open;
    this.stride = stride;
    this.width = cellWidth;
    this.height = cellHeight;
    this.diagonal = Math.sqrt(cellWidth * cellWidth + cellHeight * cellHeight);
    this.visitOf = new Int32Array(lattice.open.length);
  }

  nodesChanged(left: number, top: number, right: number, bottom: number): void {
    this.table.nodesChanged(left, top, right, bottom);
    this.regions.forget();
  }

  /** Everything that connects with an open node. */
  regionOf(node: number): Region {
    this.table.refresh();
    return this.regions.explore(node)!;
  }

  /** The nodes of a shortest route between two open nodes: its ends, and those between at which it may turn. */
  route(start: number, goal: number): number[] | undefined {
    const { heap, visits, regions, stride } = this;
    this.table.refresh();
    if (regions.knownApart(start, goal)) return undefined;
    this.goal = goal;
    this.goalX = goal % stride;
    this.goalY = (goal / stride) | 0;
    heap.size = this.visitCount = this.current = this.sweepSteps = 0;
    this.reach(start, 0, EAST);

    for (let expansions = 0, patience = PATIENCE; heap.size > 0;) {
      const visit = (this.current = heap.pop());
      const node = visits[FIELDS * visit + NODE]!;
      const direction = visits[FIELDS * visit + DIRECTION]!;
      if (direction === CLOSED) continue;
      if (node === goal) {
        this.work = expansions + this.visitCount + (this.sweepSteps >> 2);
        return this.retrace(visit);
      }
      visits[FIELDS * visit + DIRECTION] = CLOSED;
      if (node === start) this.setOut(node);
      else this.expand(node, direction);
      if (++expansions < patience) continue;
      patience *= 2;
      if (regions.explore(goal, expansions >> 4) && regions.knownApart(start, goal)) return undefined;
    }
    regions.explore(start); // So that the next search from here fails at once.
    return undefined;
  }

  private setOut(node: number): void {
    for (let direction = EAST; direction <= NORTH; direction++) {
      this.run(node, direction);
      this.sweep(node, direction & 1, SOUTH + (direction >> 1));
    }
  }

  /** Carries straight on from a jump point, and turns round the corner on each side that has one. */
  private expand(node: number, direction: number): void {
    const { open } = this;
    const behind = node - this.stepOf(direction);
    const firstSide = direction < SOUTH ? SOUTH : EAST;
    this.run(node, direction);
    for (let side = firstSide; side <= firstSide + 1; side++) {
      const step = this.stepOf(side);
      if (open[node + step]! <= open[behind + step]!) continue;
      this.run(node, side);
      this.sweep(node, Math.min(direction, side), Math.max(direction, side));
    }
  }

  /** Goes straight from the node being expanded to the goal or the next jump point, if either lies that way. */
  private run(node: number, direction: number): void {
    const step = this.stepOf(direction);
    const steps = stepsToStop(this.jumps[4 * node + direction]!, this.stepsToGoal(node, step));
    if (steps === 0) return;
    const cost = this.costs[this.current]! + steps * (direction < SOUTH ? this.width : this.height);
    this.reach(node + steps * step, cost, direction);
  }

  /** Goes diagonally from the node being expanded until a wall, making both straight runs from each node on the way. */
  private sweep(node: number, across: number, down: number): void {
    const { open, jumps, stride, width, height, diagonal } = this;
    const stepX = this.stepOf(across);
    const stepY = this.stepOf(down);
    const row = (node / stride) | 0;
    let columnsToGoal = (this.goalX - (node - row * stride)) * stepX;
    let rowsToGoal = down === SOUTH ? this.goalY - row : row - this.goalY;
    let cost = this.costs[this.current]!;
    let count = 0;
    while (open[node + stepX]! & open[node + stepY]! & open[node + stepX + stepY]!) {
      node += stepX + stepY;
      cost += diagonal;
      columnsToGoal--;
      rowsToGoal--;
      count++;
      if (node === this.goal) this.reach(node, cost, across);
      const columns = stepsToStop(jumps[4 * node + across]!, rowsToGoal === 0 ? columnsToGoal : 0);
      if (columns > 0) this.reach(node + columns * stepX, cost + columns * width, across);
      const rows = stepsToStop(jumps[4 * node + down]!, columnsToGoal === 0 ? rowsToGoal : 0);
      if (rows > 0) this.reach(node + rows * stepY, cost + rows * height, down);
    }
    this.sweepSteps += count;
  }

  /** Queues a node, unless a way to it that is as short is already known. */
  private reach(node: number, cost: number, direction: number): void {
    const { visits, costs, stride, width, height } = this;
    let visit = this.visitOf[node]!;
    if (visit >= this.visitCount || visits[FIELDS * visit + NODE] !== node) {
      visit = this.visitOf[node] = this.visitCount++;
    } else if (costs[visit]! <= cost * (1 + 1e-12)) return;
    visits[FIELDS * visit + NODE] = node;
    visits[FIELDS * visit + PARENT] = this.current;
    visits[FIELDS * visit + DIRECTION] = direction;
    costs[visit] = cost;

    const row = (node / stride) | 0;
    const columns = Math.abs(node - row * stride - this.goalX);
    const rows = Math.abs(row - this.goalY);
    const diagonals = Math.min(columns, rows);
    const estimate = diagonals * this.diagonal + (columns - diagonals) * width + (rows - diagonals) * height;
    // Of two nodes that tie, the one nearer the goal goes first.
    this.heap.push(visit, cost + estimate * (1 + 1e-10));
  }

  private retrace(visit: number): number[] {
    const { visits, stride } = this;
    const nodes = [this.goal];
    while (visit > 0) {
      const node = visits[FIELDS * visit + NODE]!;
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

  private stepOf(direction: number): number {
    const size = direction < SOUTH ? 1 : this.stride;
    return direction === WEST || direction === NORTH ? -size : size;
  }

  /** How many of this step lead exactly to the goal, or 0. */
  private stepsToGoal(node: number, step: number): number {
    const steps = ((this.goal - node) / step) | 0;
    return node + steps * step === this.goal ? steps : 0;
  }
}

/** Where a run stops, given its entry in the table: at the goal, or else at a jump point, or 0 for neither. */
function stepsToStop(jump: number, stepsToGoal: number): number {
  if (stepsToGoal > 0 && stepsToGoal <= Math.abs(jump)) return stepsToGoal;
  return jump > 0 ? jump : 0;
}
