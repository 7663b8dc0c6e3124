/**
 * Everywhere that a body can get to through the air, from anywhere on a span, with one launch speed.
 *
 * Its height at each moment follows from that speed alone. So time falls into phases, in each of which the body is
 * level with the same rows, and what it can reach in a phase is a few stretches of `x`: those of the phase before, made
 * wider by its speed and cut by the walls in those rows. That finds a way round a corner or down a shaft as surely as a
 * plain arc, and costs a glance at each cell that it passes.
 */
import type { Area } from '../../index.js';
import { SLOPE_UP } from '../map/cells.js';
import type { Physique } from '../map/physique.js';

/** A stretch that the body's middle can be in as a phase ends, and the walls on either side of it in that phase. */
export interface Stretch {
  lo: number;
  hi: number;
  readonly wallLo: number;
  readonly wallHi: number;
}

export interface Phase {
  /** The seconds from the launch to its end. */
  readonly time: number;
  readonly stretches: readonly Stretch[];
}

export class Airspace {
  /** The first is the launch itself. */
  readonly phases: Phase[];
  /** How many cells it has looked at. */
  looked = 0;
  /** Whether it has kept out of any costly cell. */
  hasMetHarm = false;
  /** What it goes on from, which is less than the last phase has where some has been given up. */
  #open: readonly Stretch[];
  /** The columns and rows between which it has looked. */
  readonly #seen = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  #headRow: number;
  #feetRow: number;
  #isRising: boolean;

  /**
   * @param lift Its speed upwards at the launch.
   * @param dearest Cells that cost more than this count as walls.
   */
  constructor(
    private readonly physique: Physique,
    private readonly launch: { readonly lo: number; readonly hi: number; readonly row: number },
    private readonly lift: number,
    private readonly dearest: number,
  ) {
    const { lo, hi, row } = launch;
    this.#open = [{ lo, hi, wallLo: -Infinity, wallHi: Infinity }];
    this.phases = [{ time: 0, stretches: this.#open }];
    this.#headRow = physique.headRow(physique.cells.topOf(row));
    this.#feetRow = lift > 0 ? row - 1 : row;
    this.#isRising = lift > 0;
  }

  /** The area in which it has looked. */
  get area(): Area {
    const { cells } = this.physique;
    const { left, top, right, bottom } = this.#seen;
    const [x, y] = [cells.leftOf(left), cells.topOf(top)];
    return { left: x, top: y, right: cells.leftOf(right + 1), bottom: cells.topOf(bottom + 1) };
  }

  /** Goes on until the feet come down to the top of a row, and returns that row. With nowhere left, it gives undefined. */
  descend(): number | undefined {
    const { cells, tall, figures } = this.physique;
    const { lift } = this;
    const ground = cells.topOf(this.launch.row);
    while (this.#open.length > 0 && this.#feetRow < cells.rows) {
      const ahead = this.#isRising ? 0 : 1;
      const feet = cells.topOf(this.#feetRow + ahead);
      const head = cells.topOf(this.#headRow + ahead) + tall;
      const y = this.#isRising ? Math.max(feet, head) : Math.min(feet, head);
      const squared = lift * lift - 2 * figures.gravity * (ground - y);
      if (this.#isRising && squared <= 0) {
        this.#isRising = false;
        continue;
      }
      const step = this.#isRising ? -1 : 1;
      this.#spread((lift + step * Math.sqrt(squared)) / figures.gravity);
      if (y !== feet) this.#headRow += step;
      else this.#feetRow += step;
      if (y === feet && step > 0) return this.#feetRow;
    }
    return undefined;
  }

  /** Goes on no further from between these places. */
  giveUp(lo: number, hi: number): void {
    const kept: Stretch[] = [];
    for (const stretch of this.#open) {
      const { wallLo, wallHi } = stretch;
      if (stretch.lo < lo) kept.push({ lo: stretch.lo, hi: Math.min(stretch.hi, lo), wallLo, wallHi });
      if (stretch.hi > hi) kept.push({ lo: Math.max(stretch.lo, hi), hi: stretch.hi, wallLo, wallHi });
    }
    this.#open = kept;
  }

  #spread(time: number): void {
    const { physique } = this;
    const seen = this.#seen;
    const { cells, half } = physique;
    const open = this.#open;
    const reach = physique.figures.speed * (time - this.phases.at(-1)!.time);
    const first = physique.firstColumn(open[0]!.lo - reach) - 1;
    const last = physique.lastColumn(open.at(-1)!.hi + reach) + 1;
    const stretches: Stretch[] = [];
    for (let column = first, start = first; column <= last + 1; column++) {
      if (column <= last && !this.#isBlocked(column)) continue;
      const wallLo = start === first ? -Infinity : cells.leftOf(start) + half;
      const wallHi = column > last ? Infinity : cells.leftOf(column) - half;
      if (column > start && wallLo <= wallHi) widen(open, reach, wallLo, wallHi, stretches);
      start = column + 1;
    }
    this.phases.push({ time, stretches });
    this.#open = stretches;
    this.looked += (last - first + 1) * (this.#feetRow - this.#headRow + 1);
    seen.left = Math.min(seen.left, first);
    seen.right = Math.max(seen.right, last);
    seen.top = Math.min(seen.top, this.#headRow);
    seen.bottom = Math.max(seen.bottom, this.#feetRow + 1);
  }

  /** A slope counts as a whole block. */
  #isBlocked(column: number): boolean {
    const { physique } = this;
    let isHarmful = false;
    for (let row = this.#headRow; row <= this.#feetRow; row++) {
      if (physique.cells.kindAt(column, row) >= SLOPE_UP) return true;
      isHarmful ||= physique.hasCosts && physique.costOfCell(column, row) > this.dearest;
    }
    this.hasMetHarm ||= isHarmful;
    return isHarmful;
  }
}

/** Adds to `into` what can be reached between two walls, from whatever of `open` lies between them. */
function widen(open: readonly Stretch[], reach: number, wallLo: number, wallHi: number, into: Stretch[]): void {
  let latest: Stretch | undefined;
  for (const stretch of open) {
    if (stretch.hi < wallLo || stretch.lo > wallHi) continue;
    const lo = Math.max(wallLo, stretch.lo - reach);
    const hi = Math.min(wallHi, stretch.hi + reach);
    if (latest && lo <= latest.hi) latest.hi = hi;
    else into.push((latest = { lo, hi, wallLo, wallHi }));
  }
}
