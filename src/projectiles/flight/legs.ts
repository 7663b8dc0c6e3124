import { atan2, cos, sin, type Area, type World } from '../../index.js';
import type { Kind } from '../language/compile.js';
import { BORN, DRIFT_X, DRIFT_Y, FROM, HEADING, INSTANT, RANGE_LEFT, SPEED, STOP, TO, VX, VY } from './columns.js';
import { DRIFT_TIME, SPEED_RATE, SPEED_TIME, TURN_TIME, WAKE, X, Y } from './columns.js';
import { carryOn, isChanging, takeBack, turnTowards } from './steering.js';
import type { Targets } from './targets.js';

/** In seconds: the leg of a bullet that is turning, and the longest of any. */
const STEERED_LEG = 1 / 30;
const LONGEST_LEG = 10;
/** In cells: how far a bullet that is changing speed may be from where it should be. */
const STRAY = 0.01;
/** How many times a second a homing bullet that has no target looks for one. */
const SEEK_RATE = 4;
/** In cells. A bullet stops this far short of a wall, so that it is never inside one. */
const GAP = 1e-4;

/** Lays out the straight legs in which bullets fly, and finds where each meets a wall. */
export class Legs {
  readonly #from = { x: 0.5, y: 0.5 };
  readonly #to = { x: 0.5, y: 0.5 };
  readonly #gap: number;

  constructor(
    private readonly world: World,
    private readonly targets: Targets,
    private readonly bounds: Area | undefined,
  ) {
    this.#gap = GAP * world.unit;
  }

  /** Moves the beginning of a row's leg on to this age. */
  moveOn(rows: Float64Array, at: number, age: number): void {
    const seconds = age - rows[at + FROM]!;
    rows[at + X]! += rows[at + VX]! * seconds;
    rows[at + Y]! += rows[at + VY]! * seconds;
    rows[at + RANGE_LEFT]! -= speedOf(rows, at) * seconds;
    rows[at + FROM] = age;
  }

  /** Moves it on to where the bullet is at a time of the world's. */
  moveOnTo(rows: Float64Array, at: number, time: number): void {
    const age = Math.min(time - rows[at + BORN]!, rows[at + STOP]!);
    if (age > rows[at + FROM]!) this.moveOn(rows, at, age);
  }

  isSpent(rows: Float64Array, at: number, kind: Kind): boolean {
    return rows[at + RANGE_LEFT]! <= this.#gap || (!kind.instant && rows[at + FROM]! >= kind.lifetime - INSTANT);
  }

  /** Lays out a row's next leg. Returns false if there is none, because it is leaving the bounds. */
  plan(rows: Float64Array, at: number, kind: Kind): boolean {
    const age = rows[at + FROM]!;
    let seconds = kind.instant ? LONGEST_LEG : Math.min(LONGEST_LEG, kind.lifetime - age);
    if (kind.isSteered && !kind.instant)
      seconds = this.#steer(rows, at, kind, Math.min(seconds, rows[at + WAKE]! - age));
    const speed = speedOf(rows, at);
    if (speed > 0) {
      const inBounds = this.#secondsInBounds(rows, at);
      if (inBounds * speed <= this.#gap) return false;
      seconds = Math.min(seconds, inBounds, rows[at + RANGE_LEFT]! / speed);
    }
    rows[at + TO] = age + seconds;
    this.findWall(rows, at, kind);
    return true;
  }

  /** Stops a row's leg at the first wall along it. */
  findWall(rows: Float64Array, at: number, kind: Kind): void {
    const seconds = rows[at + TO]! - rows[at + FROM]!;
    const share = kind.throughWalls ? 1 : this.#cast(rows, at, rows[at + VX]! * seconds, rows[at + VY]! * seconds);
    if (share === 1) rows[at + STOP] = rows[at + TO]!;
    else rows[at + STOP] = rows[at + FROM]! + Math.max(0, share * seconds - this.#gap / speedOf(rows, at));
  }

  /**
   * Turns a row back from the wall that it has come to. Returns false if it is inside one, such as a door that has
   * shut.
   */
  bounce(rows: Float64Array, at: number, kind: Kind): boolean {
    if (this.#cast(rows, at, 0, 0) < 1) return false;
    // A terrain does not say which way a wall faces, so it feels along each axis. At a corner's tip, neither is
    // blocked.
    const isBlockedX = this.#cast(rows, at, 2 * this.#gap * Math.sign(rows[at + VX]!), 0) < 1;
    const isBlockedY = this.#cast(rows, at, 0, 2 * this.#gap * Math.sign(rows[at + VY]!)) < 1;
    const flipX = isBlockedX || !isBlockedY ? -1 : 1;
    const flipY = isBlockedY || !isBlockedX ? -1 : 1;
    rows[at + VX]! *= flipX;
    rows[at + VY]! *= flipY;
    if (!kind.isSteered) return true;
    // It was steered for the whole of its leg. Unless the part that it never flew is taken back, a ball would gain
    // height.
    const unflown = rows[at + TO]! - rows[at + FROM]!;
    takeBack(rows, at, unflown);
    if (rows[at + SPEED]! < kind.topSpeed) rows[at + SPEED]! -= kind.acceleration * unflown;
    rows[at + DRIFT_Y]! -= kind.gravity * unflown;
    rows[at + HEADING]! -= kind.curve * unflown;
    rows[at + HEADING] = atan2(sin(rows[at + HEADING]!) * flipY, cos(rows[at + HEADING]!) * flipX);
    rows[at + DRIFT_X]! *= flipX;
    rows[at + DRIFT_Y]! *= flipY;
    return true;
  }

  /**
   * Gives a leg of at most so many seconds the velocity that the bullet has half way through it. Returns its seconds.
   */
  #steer(rows: Float64Array, at: number, kind: Kind, most: number): number {
    if (kind.isEmitter) {
      carryOn(rows, at, most);
      return most;
    }
    const seconds =
      kind.isAlwaysChanging || isChanging(rows, at) ? Math.min(most, this.#smoothLeg(rows, at, kind)) : most;
    if (kind.homing > 0) this.#home(rows, at, kind, seconds);
    advance(rows, at, kind, seconds / 2);
    rows[at + VX] = cos(rows[at + HEADING]!) * rows[at + SPEED]! + rows[at + DRIFT_X]!;
    rows[at + VY] = sin(rows[at + HEADING]!) * rows[at + SPEED]! + rows[at + DRIFT_Y]!;
    advance(rows, at, kind, seconds / 2);
    return seconds;
  }

  /** The longest leg that still looks smooth. One that only gains or loses speed needs far fewer than one that turns. */
  #smoothLeg(rows: Float64Array, at: number, kind: Kind): number {
    const turns = kind.homing > 0 || kind.curve !== 0 || kind.gravity !== 0;
    if (turns || rows[at + TURN_TIME]! > 0 || rows[at + DRIFT_TIME]! > 0) return STEERED_LEG;
    const left = rows[at + SPEED_TIME]!;
    const gains = rows[at + SPEED]! < kind.topSpeed && kind.acceleration !== 0;
    const rate = (left > 0 ? Math.abs(rows[at + SPEED_RATE]!) : 0) + (gains ? Math.abs(kind.acceleration) : 0);
    const untilTop =
      gains && kind.acceleration > 0 ? (kind.topSpeed - rows[at + SPEED]!) / kind.acceleration : Infinity;
    // At an even speed it is furthest from where it should be half way along: by rate × seconds² / 8.
    const seconds = Math.sqrt((8 * STRAY * this.world.unit) / rate);
    return Math.max(STEERED_LEG, Math.min(seconds, untilTop, left > 0 ? left : Infinity));
  }

  #home(rows: Float64Array, at: number, kind: Kind, seconds: number): void {
    const maySeek = (rows[at + FROM]! + INSTANT) % (1 / SEEK_RATE) < STEERED_LEG;
    const bearing = this.targets.bearing(rows, at, maySeek);
    if (bearing === undefined) return;
    const most = kind.homing * seconds;
    rows[at + HEADING]! += Math.max(-most, Math.min(most, turnTowards(rows[at + HEADING]!, bearing)));
  }

  /** One that is outside the bounds but heading in is let be, so an enemy can fire from off the screen. */
  #secondsInBounds(rows: Float64Array, at: number): number {
    const { bounds } = this;
    if (!bounds) return Infinity;
    const across = secondsBetween(rows[at + X]!, rows[at + VX]!, bounds.left, bounds.right);
    return Math.min(across, secondsBetween(rows[at + Y]!, rows[at + VY]!, bounds.top, bounds.bottom));
  }

  #cast(rows: Float64Array, at: number, dx: number, dy: number): number {
    this.#from.x = rows[at + X]!;
    this.#from.y = rows[at + Y]!;
    this.#to.x = this.#from.x + dx;
    this.#to.y = this.#from.y + dy;
    return this.world.terrain.raycast(this.#from, this.#to, 'shots');
  }
}

function speedOf(rows: Float64Array, at: number): number {
  return Math.sqrt(rows[at + VX]! * rows[at + VX]! + rows[at + VY]! * rows[at + VY]!);
}

/** How long until something that moves along one axis has passed the end that it is heading for. */
function secondsBetween(place: number, velocity: number, low: number, high: number): number {
  return velocity === 0 ? Infinity : ((velocity > 0 ? high : low) - place) / velocity;
}

/** Plays some seconds of all that changes a steered bullet's velocity, but for homing. */
function advance(rows: Float64Array, at: number, kind: Kind, seconds: number): void {
  carryOn(rows, at, seconds);
  rows[at + HEADING]! += kind.curve * seconds;
  rows[at + DRIFT_Y]! += kind.gravity * seconds;
  if (rows[at + SPEED]! < kind.topSpeed)
    rows[at + SPEED] = Math.min(kind.topSpeed, rows[at + SPEED]! + kind.acceleration * seconds);
}
