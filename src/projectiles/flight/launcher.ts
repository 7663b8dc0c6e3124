import { cos, distance, pointAt, roll, seedFor, sin, warn, type Actor, type World } from '../../index.js';
import type { Kind } from '../language/compile.js';
import { BORN, BOUNCES_LEFT, DAMAGE, HEADING, LAST_ANGLE, LAST_SPEED, RANGE_LEFT, SEED, SOURCE } from './columns.js';
import { ID, SPEED, TARGET, VX, VY, X, Y } from './columns.js';
import type { State } from './state.js';
import type { Table } from './table.js';

/** In cells a second. An instant bullet is flown as any other is, but this fast, and to its end in one go. */
const INSTANT_SPEED = 1e6;
/** In cells. So that the sums stay finite, an instant bullet with no limit to its range goes this far. */
const FURTHEST_INSTANT = 1e5;

/** How a bullet or an emitter begins. */
export interface Birth {
  x: number;
  y: number;
  /** The world's time. */
  time: number;
  angle: number;
  speed: number;
  damage: number;
  source: Actor | undefined;
  /** A pattern hands these on to its bullets. */
  target?: Actor | undefined;
  seed?: number;
  spares?: Actor | undefined;
  range?: number | undefined;
}

/** A whole number for `roll`, from a roll of some other dice. */
export function seedFrom(rolled: number): number {
  return Math.floor(rolled * 2 ** 31);
}

/** Makes bullets, while there is room for them. */
export class Launcher {
  #hasWarned = false;

  constructor(
    private readonly world: World,
    private readonly state: State,
    private readonly table: Table,
    private readonly limit: number,
  ) {}

  /**
   * Returns the new row, or undefined at the limit. Its first leg has no length, so it takes no step until it flies.
   */
  launch(wanted: Kind, birth: Birth): number | undefined {
    const { table, world } = this;
    if (this.state.rowCount >= this.limit) return this.#refuse();
    const instantSpeed = INSTANT_SPEED * world.unit;
    const kind = birth.speed >= instantSpeed && !wanted.isEmitter ? wanted.asInstant : wanted;
    const at = table.add(kind);
    const { rows } = table;
    const speed = kind.isEmitter ? 0 : kind.instant ? instantSpeed : birth.speed;
    rows[at + VX] = cos(birth.angle) * speed;
    rows[at + VY] = sin(birth.angle) * speed;
    rows[at + RANGE_LEFT] = Math.min(
      birth.range ?? kind.range,
      kind.instant ? FURTHEST_INSTANT * world.unit : Infinity,
    );
    rows[at + BOUNCES_LEFT] = kind.bounces;
    this.place(rows, at, birth);
    if (birth.spares) this.state.spared.set(rows[at + ID]!, birth.spares);
    if (!kind.throughWalls) this.#leavePerch(rows, at, birth);
    if (kind.isSteered) this.prime(rows, at, birth);
    return at;
  }

  /** Writes where and when a row begins, and whose it is. */
  place(rows: Float64Array, at: number, birth: Pick<Birth, 'x' | 'y' | 'time' | 'damage' | 'source'>): void {
    rows[at + SOURCE] = this.table.indexOfActor(birth.source);
    rows[at + DAMAGE] = birth.damage;
    rows[at + BORN] = birth.time;
    rows[at + X] = birth.x;
    rows[at + Y] = birth.y;
  }

  /** Writes what a row needs in order to steer and take steps. */
  prime(rows: Float64Array, at: number, birth: Pick<Birth, 'angle' | 'speed' | 'target' | 'seed'>): void {
    rows[at + HEADING] = rows[at + LAST_ANGLE] = birth.angle;
    rows[at + SPEED] = rows[at + LAST_SPEED] = birth.speed;
    rows[at + TARGET] = this.table.indexOfActor(birth.target);
    rows[at + SEED] = birth.seed ?? seedFrom(roll(seedFor(this.world, 'projectiles'), this.state.seeds++));
  }

  /** A bullet of one who stands in a solid cell, as a turret on a tower does, begins at the edge that it is aimed at. */
  #leavePerch(rows: Float64Array, at: number, birth: Birth): void {
    const { terrain } = this.world;
    const { source, angle } = birth;
    if (!source || distance(source, birth) > source.radius || terrain.raycast(birth, birth, 'shots') === 1) return;
    for (let gone = 0; gone <= 1.5 * source.radius + terrain.cellSize; gone += terrain.cellSize / 8) {
      const point = pointAt(birth, angle, gone);
      if (terrain.raycast(point, point, 'shots') < 1) continue;
      rows[at + X] = point.x;
      rows[at + Y] = point.y;
      return;
    }
  }

  #refuse(): undefined {
    if (!this.#hasWarned) {
      const fixes = 'give bullets a shorter lifetime, or give projectiles() bounds or a higher limit';
      warn(this.world, `projectiles: the limit of ${this.limit} bullets was reached, so some were not fired; ${fixes}`);
    }
    this.#hasWarned = true;
    return undefined;
  }
}
