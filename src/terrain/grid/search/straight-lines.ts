import { distance, pointBetween, type Point } from '../../point.js';
import type { Lattice } from '../lattice.js';
import { costOfLine } from '../line-cost.js';

/** Which straight lines a path may take in place of its eight-way steps. */
export class StraightLines {
  readonly #lattice: Lattice;
  readonly #radius: number;
  /** The work of the questions asked so far. */
  work = 0;

  constructor(lattice: Lattice, radius: number) {
    this.#lattice = lattice;
    this.#radius = radius;
  }

  /** Whether no wall is in the way. A door that the body can open is not. */
  isClear(from: Point, to: Point): boolean {
    const lattice = this.#lattice;
    const { view } = lattice;
    this.work += 1 + ((distance(from, to) / view.cellSize) >> 3);
    return view.isClear(from, to, this.#radius, lattice);
  }

  /** Whether the line is clear, and no way between its ends could be cheaper. */
  isBest(from: Point, to: Point): boolean {
    return this.isClear(from, to) && this.isCheapest(from, to);
  }

  /** Whether it keeps to the cheapest ground that there is. */
  isCheapest(from: Point, to: Point, radius?: number): boolean {
    // A line of more than this many cells is taken in halves, so that weighing it ends at the first dear part.
    const LONG = 12;
    const { materials, cellSize } = this.#lattice.view;
    if (materials.isUniform) return true;
    const length = distance(from, to);
    if (length <= LONG * cellSize) return this.#cost(from, to, radius) <= materials.cheapest * length * (1 + 1e-9);
    const middle = pointBetween(from, to, 0.5);
    return this.isCheapest(from, middle, radius) && this.isCheapest(middle, to, radius);
  }

  /** Adds a point to a path, first dropping each point before it that the body can then skip. */
  extend(points: Point[], next: Point): void {
    if (distance(points.at(-1)!, next) === 0) return;
    while (points.length > 1 && this.#canSkip(points.at(-2)!, points.at(-1)!, next)) points.pop();
    points.push(next);
  }

  /** An eight-way path turns wide of corners, so this draws a turn in along one of its legs and then the other. */
  tighten(before: Point, turn: Point, after: Point): Point {
    return this.#drawIn(this.#drawIn(turn, after, before), before, after);
  }

  /** Moves a turn along one leg, almost to where the body could no longer go straight to it from `anchor`. */
  #drawIn(turn: Point, towards: Point, anchor: Point): Point {
    // How close, in cells, a smoothed path's turns come to the tightest. The slack keeps followers off the corners.
    const PRECISION = 1.5;
    let clear = turn;
    for (let blocked = towards; distance(clear, blocked) > PRECISION * this.#lattice.grid.cellSize;) {
      const middle = pointBetween(clear, blocked, 0.5);
      if (this.#canSkip(anchor, turn, middle)) clear = middle;
      else blocked = middle;
    }
    // What is left of a leg that only just cleared a corner can fail by rounding.
    return clear !== turn && this.isClear(clear, towards) ? clear : turn;
  }

  #canSkip(from: Point, via: Point, to: Point): boolean {
    // Where cells differ in cost, no shortcut is longer than this many cells, because weighing one is slow.
    const LONGEST = 48;
    const { view } = this.#lattice;
    if (!this.isClear(from, to)) return false;
    if (view.materials.isUniform) return true;
    if (distance(from, to) > LONGEST * view.cellSize) return false;
    return this.#cost(from, to) <= (this.#cost(from, via) + this.#cost(via, to)) * (1 + 1e-9);
  }

  #cost(from: Point, to: Point, radius = this.#radius): number {
    const { view } = this.#lattice;
    this.work += 2 * Math.ceil(distance(from, to) / view.cellSize);
    return costOfLine(view, from, to, radius);
  }
}
