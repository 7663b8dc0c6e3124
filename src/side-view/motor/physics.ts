/** How a body moves through one short step. The planner tries its jumps with the same code that later flies them. */
import type { Point } from '../../index.js';
import type { Physique } from '../map/physique.js';
import { clamp } from '../map/surfaces.js';

/** The middle of a body's feet, and its velocity. */
export interface Motion {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** The seconds since it left the ground. */
  flown: number;
}

/** How a body means to go through the air. It is never changed. */
export interface Flight {
  /** Its velocity as it leaves the ground. */
  readonly vx: number;
  readonly vy: number;
  /** Pairs of a time and the `x` at which it should be by then. The last is its landing. */
  readonly marks: readonly number[];
  /** It passes through ledges and ladders above this height. */
  readonly ledgesFrom: number;
}

/** In seconds: the longest step, and how soon a body that is late for its landing tries to be over it. */
export const LONGEST_STEP = 1 / 60;
const LATE = 0.05;
const INSTANT = 1e-7;

/** Brings `vx` as near to a speed as the body's acceleration allows. */
export function accelerate({ figures }: Physique, body: Motion, wanted: number, dt: number): void {
  const most = figures.acceleration * dt;
  body.vx += clamp(wanted - body.vx, -most, most);
}

/** Takes a stride, up or down any step or slope. Returns what stopped it, if anything did. It never leaves the floor. */
export function stride(physique: Physique, body: Motion, dx: number): 'wall' | 'edge' | undefined {
  const x = body.x + dx;
  const floor = physique.floorBetween(x, body.y - physique.rise, body.y + physique.rise, body.y);
  if (floor < Infinity && physique.fits(x, floor)) {
    body.x = x;
    body.y = floor;
    return undefined;
  }
  if (physique.fits(x, body.y)) return 'edge';
  const touching = physique.againstWall(body.x, x, body.y);
  if (physique.floorBetween(touching, body.y, body.y, body.y) < Infinity) body.x = touching;
  return 'wall';
}

/** The length of the next step in the air. It ends on a mark, so that the arc is the same at any frame rate. */
export function airStep(physique: Physique, body: Motion, flight: Flight | undefined, most: number): number {
  const mark = flight ? nextMark(flight, body.flown) : -1;
  return Math.min(
    most,
    LONGEST_STEP,
    physique.stride / Math.abs(body.vx),
    (0.9 * physique.cells.height) / Math.abs(body.vy),
    mark < 0 ? Infinity : flight!.marks[mark]! - body.flown,
  );
}

/** Steers so as to be at the next mark on time, as a player corrects a jump. */
export function steerInAir(physique: Physique, body: Motion, flight: Flight, dt: number): void {
  const { marks } = flight;
  const mark = nextMark(flight, body.flown);
  const wanted = mark < 0 ? (marks.at(-1)! - body.x) / LATE : (marks[mark + 1]! - body.x) / (marks[mark]! - body.flown);
  const most = Math.max(physique.figures.speed, Math.abs(flight.vx));
  accelerate(physique, body, clamp(wanted, -most, most), dt);
}

/** Plays one step in the air. Returns whether the body has landed, and then leaves in `vy` how fast it did. */
export function fly(physique: Physique, body: Motion, dt: number, ledgesFrom: number): boolean {
  const { cells, figures } = physique;
  const from = body.y;
  const y = from + (body.vy + (figures.gravity * dt) / 2) * dt;
  let x = body.x + body.vx * dt;
  body.vy += figures.gravity * dt;
  body.flown += dt;
  if (physique.isInOpen(x, from, y)) return moveTo(body, x, y, false);

  let isClear = physique.fits(x, y);
  if (!isClear && !physique.fits(x, from)) {
    const slope = physique.floorBetween(x, Math.min(from, y) - cells.height / 2, Math.max(from, y), Infinity);
    if (slope < Infinity && physique.isOnSlope(slope) && physique.fits(x, slope)) return moveTo(body, x, slope, true);
    x = physique.againstWall(body.x, x, from);
    body.vx = 0;
    isClear = physique.fits(x, y);
  }
  const floor = y > from ? physique.floorBetween(x, from, y, ledgesFrom) : Infinity;
  if (floor < Infinity && physique.fits(x, floor)) return moveTo(body, x, floor, true);
  body.x = x;
  if (isClear) body.y = y;
  else if (y < from) {
    body.y = Math.min(from, cells.topOf(physique.headRow(y) + 1) + physique.tall);
    body.vy = Math.max(0, body.vy);
  }
  return false;
}

/** Flies a body on to where it lands, or until it is below `lowest`, and gives the track of its feet. */
export function trackOf(physique: Physique, body: Motion, flight: Flight, lowest = Infinity): Point[] {
  const { cells } = physique;
  const points = [{ x: body.x, y: body.y }];
  for (let hasLanded = false; !hasLanded && body.y <= Math.min(lowest, cells.topOf(cells.rows));) {
    const dt = airStep(physique, body, flight, Infinity);
    steerInAir(physique, body, flight, dt);
    hasLanded = fly(physique, body, dt, flight.ledgesFrom);
    points.push({ x: body.x, y: body.y });
  }
  return points;
}

function moveTo(body: Motion, x: number, y: number, hasLanded: boolean): boolean {
  body.x = x;
  body.y = y;
  return hasLanded;
}

/** Its index in `marks`, or -1 once they have all been passed. */
function nextMark({ marks }: Flight, flown: number): number {
  for (let i = 0; i < marks.length; i += 2) if (marks[i]! > flown + INSTANT) return i;
  return -1;
}
