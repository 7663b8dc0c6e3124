import { hypot } from '../../../core/math.js';
import { CLOSED, DIRECTION, EXHAUSTED, FIELDS, NODE, UNFINISHED } from './visits.js';
import type { Frontier } from './frontier.js';
import type { GridCells } from '../grid-cells.js';
import { EAST, NORTH, SOUTH } from './jump-table.js';

/**
 * Jump point search: A* that follows only the paths which make their diagonal moves first, and stops only beside the
 * corners of walls. Straight runs come from a table, and diagonals are swept without queueing their nodes.
 */
export class JumpSearch {
  readonly #jumps: Int16Array;
  readonly #open: Uint8Array;
  readonly #stride: number;
  /** The lengths of the three kinds of step, in cells. */
  readonly #width: number;
  readonly #height: number;
  readonly #diagonal: number;
  /** That of the search in hand, and its visit that is being expanded. */
  #frontier!: Frontier;
  #current = 0;

  constructor({ stride, cellWidth, cellHeight, cellSize }: GridCells, open: Uint8Array, jumps: Int16Array) {
    this.#jumps = jumps;
    this.#open = open;
    this.#stride = stride;
    this.#width = cellWidth / cellSize;
    this.#height = cellHeight / cellSize;
    this.#diagonal = hypot(this.#width, this.#height);
  }

  /** Goes on until the frontier's work comes to `limit`. Gives the visit to the goal, `EXHAUSTED` or `UNFINISHED`. */
  run(frontier: Frontier, goal: number, limit: number): number {
    const { fringe } = (this.#frontier = frontier);
    const stride = this.#stride;
    const goalColumn = goal % stride;
    const goalRow = (goal / stride) | 0;
    while (fringe.size > 0) {
      if (frontier.work >= limit) return UNFINISHED;
      const { visits } = frontier;
      const visit = (this.#current = fringe.pop());
      const node = visits[FIELDS * visit + NODE]!;
      const direction = visits[FIELDS * visit + DIRECTION]!;
      if (direction === CLOSED) continue;
      if (node === goal) return visit;
      frontier.work++;
      visits[FIELDS * visit + DIRECTION] = CLOSED;
      const row = (node / stride) | 0;
      const east = goalColumn - (node - row * stride);
      if (visit === 0) this.#setOut(node, east, goalRow - row);
      else this.#expand(node, direction, east, goalRow - row);
    }
    return EXHAUSTED;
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
    this.#frontier.work += diagonals >> 2;
  }

  /**
   * Queues the end of a straight run from `bend`, unless a way to it that is as short is already known. The bend is
   * `diagonals` steps from the node being expanded, and the goal is `ahead` of it along the run and `aside` across it.
   * All are whole numbers, because a fraction passed here would be allocated.
   */
  #reach(bend: number, direction: number, diagonals: number, steps: number, ahead: number, aside: number): void {
    const frontier = this.#frontier;
    const length = direction < SOUTH ? this.#width : this.#height;
    const node = bend + Math.imul(steps, this.#stepOf(direction));
    const cost = frontier.costs[this.#current]! + diagonals * this.#diagonal + steps * length;
    const visit = frontier.reach(node, this.#current, direction, cost);
    if (visit < 0) return;
    frontier.work++;

    const breadth = direction < SOUTH ? this.#height : this.#width;
    const along = Math.abs(ahead - steps);
    const across = Math.abs(aside);
    const both = Math.min(along, across);
    const estimate = both * this.#diagonal + (along - both) * length + (across - both) * breadth;
    frontier.fringe.push(visit, cost + estimate);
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
