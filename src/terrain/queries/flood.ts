import { Heap } from '../heap.js';
import { distance, type Area, type Point } from '../point.js';
import type { Terrain } from '../terrain.js';

/** A place that a flood has come to. */
export interface FloodCell extends Point {
  /** Counted from the cell at which the flood began. */
  readonly column: number;
  readonly row: number;
  /** The length of the shortest way here that is known, and the cell before this one on it. */
  walked: number;
  previous: FloodCell | undefined;
  /** Its place in `reached`, or -1 while a shorter way may yet be found. */
  order: number;
}

interface FloodOptions {
  /** The longest way that it follows. */
  readonly range: number;
  /** The cells stand where a body of this radius would. Default 0. */
  readonly radius?: number;
  /** On a grid that is finer than this, it takes several of the grid's cells at a step. */
  readonly spacing?: number;
  /** Whether whatever is spreading can go straight from a cell to one beside it. */
  readonly isOpen: (from: Point, to: Point) => boolean;
}

/** Spreads from a point over any terrain, nearest cell first. It goes a step at a time, so it can take several ticks. */
export class Flood {
  /** The cells to which the shortest way is known, nearest first. */
  readonly reached: FloodCell[] = [];
  /** The distances between its cells. */
  declare readonly width: number;
  declare readonly height: number;
  readonly #options: FloodOptions;
  readonly #found: FloodCell[] = [];
  readonly #byKey = new Map<number, FloodCell>();
  readonly #queue = new Heap();

  constructor(terrain: Terrain, start: Point, options: FloodOptions) {
    const { radius = 0, spacing = 0 } = (this.#options = options);
    const size = terrain.cellSize;
    const { x, y, width, height } = terrain.cellForBody?.(start, radius) ?? { ...start, width: size, height: size };
    this.width = width * Math.max(1, Math.floor(spacing / width));
    this.height = height * Math.max(1, Math.floor(spacing / height));
    this.#offer({ x, y, column: 0, row: 0, walked: 0, previous: undefined, order: -1 });
  }

  /** The length of the way to the nearest cell that has yet to be reached. Infinity once the flood is over. */
  get front(): number {
    return this.#queue.size > 0 ? this.#queue.priorities[0]! : Infinity;
  }

  /** Reaches that cell, and returns the work that it was, or undefined if there is none. */
  step(): number | undefined {
    // What a step costs, in the units of the search budget.
    const STEP_WORK = 16;
    const queue = this.#queue;
    if (queue.size === 0) return undefined;
    const cell = this.#found[queue.pop()]!;
    cell.order = this.reached.push(cell) - 1;
    for (let row = cell.row - 1; row <= cell.row + 1; row++) {
      for (let column = cell.column - 1; column <= cell.column + 1; column++) this.#spread(cell, column, row);
    }
    // A cell is queued again each time that a shorter way to it is found.
    while (queue.size > 0 && this.#found[queue.items[0]!]!.order >= 0) queue.pop();
    return STEP_WORK;
  }

  /** Whether an area lies within a step of any cell that has been reached. */
  touches({ left, top, right, bottom }: Area): boolean {
    const { x, y } = this.#found[0]!;
    const { width, height } = this;
    const reach = this.reached.at(-1)?.walked ?? 0;
    // How many cells one way from the origin need to be looked at, for an edge of the area that lies so far that way.
    const reachOut = (offset: number, side: number): number =>
      Math.floor(Math.min(offset + side * 1.01, reach + side) / side);
    const west = -reachOut(x - left, width);
    const east = reachOut(right - x, width);
    const north = -reachOut(y - top, height);
    const south = reachOut(bottom - y, height);
    for (let row = north; row <= south; row++)
      for (let column = west; column <= east; column++) if (this.at(column, row)) return true;
    return false;
  }

  /** The cell in this column and row, if it has been reached. */
  at(column: number, row: number): FloodCell | undefined {
    const cell = this.#byKey.get(keyOf(column, row));
    return cell && cell.order >= 0 ? cell : undefined;
  }

  /** Of the four cells round a point, the nearest that has been reached and is open to it. */
  nearest(point: Point): FloodCell | undefined {
    const origin = this.#found[0]!;
    const column = Math.floor((point.x - origin.x) / this.width);
    const row = Math.floor((point.y - origin.y) / this.height);
    let best: FloodCell | undefined;
    for (let i = 0; i < 4; i++) {
      const cell = this.at(column + (i & 1), row + (i >> 1));
      const isNearer = cell && (!best || distance(cell, point) < distance(best, point));
      if (isNearer && this.#options.isOpen(cell, point)) best = cell;
    }
    return best;
  }

  #spread(previous: FloodCell, column: number, row: number): void {
    const known = this.#byKey.get(keyOf(column, row));
    if (known && known.order >= 0) return;
    const origin = this.#found[0]!;
    const x = origin.x + column * this.width;
    const y = origin.y + row * this.height;
    const cell = known ?? { x, y, column, row, walked: this.#options.range * (1 + 1e-9), previous, order: -1 };
    const walked = previous.walked + distance(previous, cell);
    if (walked >= cell.walked || !this.#options.isOpen(previous, cell)) return;
    cell.walked = walked;
    cell.previous = previous;
    this.#offer(cell);
  }

  #offer(cell: FloodCell): void {
    this.#byKey.set(keyOf(cell.column, cell.row), cell);
    this.#queue.push(this.#found.push(cell) - 1, cell.walked);
  }
}

function keyOf(column: number, row: number): number {
  return row * 65536 + column;
}
