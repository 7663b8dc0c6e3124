import { warn, type Actor, type World } from '../../index.js';
import type { Kind } from '../language/compile.js';
import { Sweep, type Bodies } from './bodies.js';
import { BORN, BOUNCES_LEFT, FROM, ID, INSTANT, KIND, nextRow, PLAIN_WIDTH, STOP, TO } from './columns.js';
import { VX, VY, WAKE, X, Y } from './columns.js';
import type { Impacts } from './impacts.js';
import type { Legs } from './legs.js';
import { Naps } from './naps.js';
import type { Stepper } from './stepper.js';
import type { Table } from './table.js';

/** The legs that one bullet may have in a tick, and as many again for each second that the tick lasts. */
const MOST_LEGS = 1000;
/** In cells. A bullet that covers more than this to each side in a tick is always swept in full. */
const WIDEST_MARGIN = 0.75;
const USUAL_MARGIN = 0.3;
/** With no more bodies than this, it is quicker to measure from a bullet to each, and then let it nap. */
const FEW_BODIES = 16;
/** Ticks vary in length, so the margin is this much more than the last one needed. */
const SPARE = 1.1;

/** Flies bullets through the tick that the bodies last looked at. */
export class Flight {
  readonly #sweep = new Sweep();
  /** The row that is being swept. */
  #at = 0;
  readonly #accepts = (target: Actor): boolean => this.impacts.accepts(this.#at, target);
  readonly #naps: Naps;
  readonly #busy: number[] = [];
  /** How far the last tick's bullets reached. It only says which to sweep in full, so it need not be saved. */
  #reach = 0.5;
  readonly #errors: unknown[] = [];
  #hasWarned = false;

  constructor(
    private readonly world: World,
    private readonly table: Table,
    private readonly bodies: Bodies,
    private readonly legs: Legs,
    private readonly stepper: Stepper,
    private readonly impacts: Impacts,
  ) {
    this.#naps = new Naps(table, bodies, world.unit);
  }

  /**
   * Looks for walls again along what is left of every leg. Call it as a tick begins to be flown, if the map has
   * changed.
   */
  findWalls(): void {
    const { table, legs } = this;
    const { rows } = table;
    this.#naps.wakeAll();
    for (let at = 0; at < table.end; at = nextRow(rows, at)) {
      legs.moveOnTo(rows, at, this.bodies.tickStart);
      legs.findWall(rows, at, table.kindAt(at));
    }
  }

  /** Flies every row, with those that they fire. */
  flyAll(): void {
    const { end } = this.table;
    // The map of what is near a body pays only if there are more bullets than bodies.
    const { length } = this.bodies.all;
    const areFew = length <= FEW_BODIES;
    if (end > PLAIN_WIDTH * length)
      this.bodies.mapNearness(areFew ? USUAL_MARGIN * this.world.unit : SPARE * this.#reach);
    const count = areFew ? this.#naps.listBusy(this.#busy) : this.#listBusy();
    for (let i = 0; i < count; i++) this.#attempt(this.#busy[i]!);
    this.flyFrom(end);
  }

  /**
   * Flies the rows from this one on, with those that they fire. If the game's code has thrown, as an `armour` may, that
   * bullet was lost and the rest still flew. The first such error is thrown here at the end.
   */
  flyFrom(first: number): void {
    const { table } = this;
    for (let at = first; at < table.end; at = nextRow(table.rows, at)) this.#attempt(at);
    if (this.#errors.length > 0) throw this.#errors.splice(0)[0];
  }

  /**
   * Leaves out the rows whose legs outlast the tick and come near nobody in it, which is most. Returns how many are
   * left.
   */
  #listBusy(): number {
    const { bodies } = this;
    const { rows, end, kinds } = this.table;
    const half = bodies.dt / 2;
    const middle = bodies.tickStart + half;
    const widest = WIDEST_MARGIN * this.world.unit;
    let furthest = 0;
    let count = 0;
    for (let at = 0; at < end; at = nextRow(rows, at)) {
      if (rows[at + ID] === 0) continue;
      const age = middle - rows[at + BORN]!;
      const flown = age - rows[at + FROM]!;
      const vx = rows[at + VX]!;
      const vy = rows[at + VY]!;
      const reach = (Math.abs(vx) + Math.abs(vy)) * half + kinds[rows[at + KIND]! | 0]!.radius;
      if (reach > furthest && reach < widest) furthest = reach;
      const outlasts = rows[at + STOP]! > age + half + 2 * INSTANT;
      if (!outlasts || !bodies.isFarFromAll(rows[at + X]! + vx * flown, rows[at + Y]! + vy * flown, reach))
        this.#busy[count++] = at;
    }
    this.#reach = furthest;
    return count;
  }

  #attempt(at: number): void {
    try {
      this.#fly(at);
    } catch (error) {
      this.#errors.push(error);
      if (this.table.rows[at + ID] !== 0) this.table.retire(at);
    }
  }

  #fly(at: number): void {
    const { table, bodies } = this;
    const kind = table.kindAt(at);
    for (let legs = 0; table.rows[at + ID] !== 0;) {
      const struck = kind.throughBodies ? undefined : this.#firstBody(at, kind);
      const { rows } = table;
      if (struck) this.impacts.hitBody(at, struck);
      else if (!kind.instant && rows[at + BORN]! + rows[at + STOP]! > bodies.tickStart + bodies.dt + INSTANT) return;
      else if (legs++ > MOST_LEGS * (1 + bodies.dt)) this.#giveUp(at, kind);
      else this.#nextLeg(at, kind);
    }
  }

  /** Sweeps the part of a row's leg that lies in this tick. */
  #firstBody(at: number, kind: Kind): Actor | undefined {
    const { rows } = this.table;
    const { tickStart, dt } = this.bodies;
    const sweep = this.#sweep;
    const start = rows[at + BORN]! + rows[at + FROM]!;
    const length = rows[at + STOP]! - rows[at + FROM]!;
    // In seconds along the leg.
    const first = kind.instant ? 0 : Math.max(0, tickStart - start);
    const last = kind.instant ? length : Math.min(length, tickStart + dt - start);
    if (last <= first) return undefined;
    sweep.x0 = rows[at + X]! + rows[at + VX]! * first;
    sweep.y0 = rows[at + Y]! + rows[at + VY]! * first;
    sweep.x1 = rows[at + X]! + rows[at + VX]! * last;
    sweep.y1 = rows[at + Y]! + rows[at + VY]! * last;
    sweep.time0 = start + first;
    sweep.time1 = start + last;
    sweep.radius = kind.radius;
    this.#at = at;
    const struck = this.bodies.firstMet(sweep, this.#accepts);
    if (struck) this.legs.moveOn(rows, at, rows[at + FROM]! + first + (last - first) * sweep.share);
    return struck;
  }

  /** Brings a row to the end of its leg, where it bounces, takes steps, ends, or just goes on. */
  #nextLeg(at: number, kind: Kind): void {
    const { table, legs, impacts } = this;
    const isAtWall = table.rows[at + STOP]! < table.rows[at + TO]!;
    legs.moveOn(table.rows, at, table.rows[at + STOP]!);
    if (isAtWall) {
      if (!impacts.hitWall(at)) return;
      const bounces = table.rows[at + BOUNCES_LEFT]!-- > 0 && legs.bounce(table.rows, at, kind);
      if (!bounces) return impacts.end(at, 'wall');
    }
    if (kind.isSteered && !this.#takeSteps(at, kind)) return impacts.end(at, 'removed');
    if (legs.isSpent(table.rows, at, kind)) impacts.end(at, 'spent');
    else if (!legs.plan(table.rows, at, kind)) impacts.end(at, 'removed');
  }

  /** Takes any steps that are due. Returns whether the row goes on. */
  #takeSteps(at: number, kind: Kind): boolean {
    const { table } = this;
    while (table.rows[at + WAKE]! <= table.rows[at + FROM]! + INSTANT) {
      const wait = this.stepper.run(table, at, kind.ops);
      if (wait === 'vanished' || (wait === 'finished' && kind.isEmitter)) return false;
      table.rows[at + WAKE]! += wait === 'finished' ? Infinity : wait;
    }
    return true;
  }

  #giveUp(at: number, kind: Kind): void {
    if (!this.#hasWarned) {
      const what = `a bullet called "${kind.name}" bounced or waited over ${MOST_LEGS} times in a tick`;
      warn(this.world, `projectiles: ${what}, and was removed; give it fewer bounces or longer waits`);
    }
    this.#hasWarned = true;
    this.impacts.end(at, 'removed');
  }
}
