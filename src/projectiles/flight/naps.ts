import { MOVE_X, MOVE_Y, RADIUS, START_X, START_Y, TRACK, type Bodies } from './bodies.js';
import { BORN, FROM, ID, INSTANT, nextRow, STOP, VX, VY, X, Y } from './columns.js';
import type { Table } from './table.js';

/** In cells a second: the least speed that bodies are taken to have. */
const AMBLE = 2;

/**
 * Among a few bodies, most bullets are far from them all. This works out how long each must take to reach one, if the
 * bodies keep below some speed, and does not look at it again until then. If a body goes faster, or rows move, everyone
 * wakes. So it changes no outcome, and is not saved.
 */
export class Naps {
  /** For each row, in order: where it begins, and the world's time until which nothing can happen to it. */
  readonly #starts: number[] = [];
  readonly #until: number[] = [];
  #count = 0;
  /** What the naps go by: the rows as far as this, the bodies' speed, and the x, y and radius of each at a time. */
  #listedTo = 0;
  #shifts = -1;
  #topSpeed = 0.5;
  #places: number[] = [];
  #time = 0.5;

  constructor(
    private readonly table: Table,
    private readonly bodies: Bodies,
    private readonly unit: number,
  ) {}

  wakeAll(): void {
    this.#count = this.#listedTo = 0;
  }

  /** Lists the rows whose legs end in this tick, or that may touch someone in it. Returns how many there are. */
  listBusy(busy: number[]): number {
    const { table, bodies } = this;
    const { rows, end } = table;
    const starts = this.#starts;
    const until = this.#until;
    this.#watchBodies();
    for (; this.#listedTo < end; this.#listedTo = nextRow(rows, this.#listedTo)) {
      starts[this.#count] = this.#listedTo;
      until[this.#count++] = -Infinity;
    }
    const tickEnd = bodies.tickStart + bodies.dt + 2 * INSTANT;
    let count = 0;
    for (let i = 0, length = this.#count; i < length; i++) {
      if (until[i]! > tickEnd) continue;
      this.#reckon(i);
      if (!(until[i]! > tickEnd)) busy[count++] = starts[i]!;
    }
    return count;
  }

  /** Works out until when a row can be left alone, which may be no later than now. */
  #reckon(index: number): void {
    const { table } = this;
    const { rows } = table;
    const { tracks, tickStart, all } = this.bodies;
    const at = this.#starts[index]!;
    const vx = rows[at + VX]!;
    const vy = rows[at + VY]!;
    const flown = tickStart - rows[at + BORN]! - rows[at + FROM]!;
    const x = rows[at + X]! + vx * flown;
    const y = rows[at + Y]! + vy * flown;
    const topSpeed = this.#topSpeed;
    const { radius } = table.kindAt(at);
    let seconds = Infinity;
    for (let track = 0; track < TRACK * all.length; track += TRACK) {
      const dx = tracks[track + START_X]! - x;
      const dy = tracks[track + START_Y]! - y;
      const away = Math.sqrt(dx * dx + dy * dy) || 1;
      const gap = away - tracks[track + RADIUS]! - radius;
      // Along the line between them, they can close no faster than this.
      const closing = (vx * dx + vy * dy) / away + topSpeed;
      if (gap <= 0 || (dx === 0 && dy === 0)) seconds = 0;
      else if (closing > 0) seconds = Math.min(seconds, gap / closing);
    }
    const legEnd = rows[at + BORN]! + rows[at + STOP]!;
    this.#until[index] = rows[at + ID] === 0 ? Infinity : Math.min(tickStart + seconds, legEnd);
  }

  /** Wakes everyone if what the naps go by no longer holds. */
  #watchBodies(): void {
    const { tracks, tickStart, dt, all } = this.bodies;
    const places = this.#places;
    let isAsItWas = this.#shifts === this.table.shifts && Math.abs(tickStart - this.#time) < INSTANT / 1000;
    let furthest = 0;
    for (let i = 0; i < all.length; i++) {
      const [x, y] = [tracks[TRACK * i + START_X]!, tracks[TRACK * i + START_Y]!];
      const [dx, dy] = [tracks[TRACK * i + MOVE_X]!, tracks[TRACK * i + MOVE_Y]!];
      const jump = Math.abs(x - places[3 * i]!) + Math.abs(y - places[3 * i + 1]!);
      isAsItWas &&= jump < (INSTANT * this.unit) / 1000 && tracks[TRACK * i + RADIUS] === places[3 * i + 2];
      furthest = Math.max(furthest, Math.sqrt(dx * dx + dy * dy));
      places[3 * i] = x + dx;
      places[3 * i + 1] = y + dy;
      places[3 * i + 2] = tracks[TRACK * i + RADIUS]!;
    }
    places.length = 3 * all.length;
    this.#time = tickStart + dt;
    this.#shifts = this.table.shifts;
    if (isAsItWas && furthest <= this.#topSpeed * dt) return;
    this.#topSpeed = Math.max(AMBLE * this.unit, 0.9 * this.#topSpeed, (1.5 * furthest) / Math.max(dt, INSTANT));
    this.wakeAll();
  }
}
