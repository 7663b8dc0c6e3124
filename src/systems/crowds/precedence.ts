import { square } from '../../core/math.js';
import { scratchVector } from '../../terrain/point.js';
import type { Base } from '../../world/base/base.js';
import type { Table } from '../../world/actors/table.js';
import {
  COURSE_X,
  COURSE_Y,
  EMERGING_FOR,
  FLOWING_FOR,
  HELD_FOR,
  RADIUS,
  RATE,
  SETBACK,
  SPEED,
  STEER_X,
  STEER_Y,
  STEERING,
  TO_PLACE,
  TOP_SPEED,
  VX,
  VY,
} from '../../world/actors/motor-columns.js';
import type { Crowd } from './crowd.js';
import type { Mover } from '../../world/actors/mover.js';

/** The classes of rank, from first to last. Within each, 0 to 200 is added. */
const IN_NARROWS = 0;
const ENTERING = 300;
const NEAR_PLACE = 600;
const IN_THE_OPEN = 900;
const STANDING = 1200;
/** In radii: how far ahead it looks for a narrow place, and how near its own place counts as near. */
const MOUTH = 3;
const NEAR = 6;
/** In seconds: how long it remembers a setback, takes to get clear of a door, and trusts a queue that has stopped. */
const MEMORY = 0.5;
const EMERGING = 1;
const FLOWING = 2;
/** Courses that are more alike than this lead the same way. */
const SAME_WAY = 0.5;
/** After being held for so many seconds, it lets the other go first; and after so many, it squeezes past. */
const GIVES_UP_AFTER = 0.6;
const SQUEEZES_AFTER = 1.4;

/**
 * The manners of a crowd: who goes before whom. Whoever is in a door or a corridor goes first, then whoever is about to
 * enter, then the nearest to it. Between two who meet, the one who has lately been hindered less goes first. Being
 * driven back therefore loses the next meeting too, and a group that has begun to pass keeps the way until it is through.
 */
export class Precedence {
  readonly #centre = scratchVector();
  readonly #side = scratchVector();

  constructor(
    private readonly base: Base<Mover>,
    private readonly table: Table,
    private readonly crowd: Crowd,
  ) {}

  /** A whole number. The lowest goes first. */
  rankOf(entry: number): number {
    const { values } = this.table;
    const row = this.crowd.rows[entry]!;
    if (this.stands(row)) return STANDING;
    const agent = this.crowd.agentAt(entry);
    const setback = Math.round(100 * values[row + SETBACK]!);
    const isNearWall = !agent.terrain.canWalk(agent, agent, (MOUTH + 2) * agent.radius);
    const isInNarrows = isNearWall && this.#isNarrow(agent, row, 0);
    if (isInNarrows && values[row + SETBACK]! < 1) values[row + EMERGING_FOR] = EMERGING;
    if (isInNarrows || values[row + EMERGING_FOR]! > 0) return IN_NARROWS + setback;
    if (isNearWall && this.#isNarrow(agent, row, MOUTH)) return ENTERING;
    const away = Math.sqrt(square(values[row + STEER_X]! - agent.x) + square(values[row + STEER_Y]! - agent.y));
    const isNear = values[row + STEERING] === TO_PLACE && away < NEAR * agent.radius;
    return isNear ? NEAR_PLACE + Math.round((200 * away) / (NEAR * agent.radius)) : IN_THE_OPEN + setback;
  }

  /** It does not shove one who is going ahead of it, one who holds the place that it wants, or one who got to its prey first. */
  mayShove(entry: number, other: number): boolean {
    const { values } = this.table;
    const { rows, index } = this.crowd;
    const row = rows[entry]!;
    const theirs = rows[other]!;
    const x = index.xs[other]!;
    const y = index.ys[other]!;
    const radius = values[theirs + RADIUS]!;
    if (this.stands(row)) return false;
    if (this.isBoundFor(theirs, x, y, radius / 100) && this.isBoundFor(row, x, y, radius + values[row + RADIUS]!))
      return false;
    for (const player of this.base.population.players) {
      const isBeside = square(player.x - x) + square(player.y - y) < square(player.radius + 4 * radius);
      if (isBeside && this.isBoundFor(row, player.x, player.y, 2 * player.radius)) return false;
    }
    const dx = x - index.xs[entry]!;
    const dy = y - index.ys[entry]!;
    return values[theirs + COURSE_X]! * dx + values[theirs + COURSE_Y]! * dy <= 0 || this.alike(row, theirs) <= 0;
  }

  /** Whether two are passing through each other, as the last way out of a jam. */
  areSqueezing(row: number, theirs: number): boolean {
    const { values } = this.table;
    if (values[row + HELD_FOR]! < SQUEEZES_AFTER && values[theirs + HELD_FOR]! < SQUEEZES_AFTER) return false;
    return this.canMove(row) && this.canMove(theirs) && this.alike(row, theirs) < SAME_WAY;
  }

  /** Whether changing places could help. It cannot if the other goes its way, or is backed against what will not move. */
  couldSwap(entry: number, other: number): boolean {
    const { rows, firstLink, nextLink, linked } = this.crowd;
    for (let link = firstLink[other]!; link !== 0; link = nextLink[link]!) {
      if (linked[link]! < 0 || !this.canMove(rows[linked[link]!]!)) return false;
    }
    return this.alike(rows[entry]!, rows[other]!) < SAME_WAY;
  }

  /** Notes that it had the right of way in this tick, and shoved someone with whom it could swap. */
  shoved(row: number): void {
    const { values } = this.table;
    // Two who drive each other to and fro both make headway in turn, while the crowd gets nowhere.
    if (this.headway(row) < 0.15 || (values[row + FLOWING_FOR] === 0 && values[row + SETBACK]! > 0.7)) this.#hold(row);
  }

  #hold(row: number): void {
    const { values } = this.table;
    const before = values[row + HELD_FOR]!;
    const held = before + 1.25 * this.base.frame.dt;
    // The other may be at the end of a blind alley, and have to come out first.
    if (before < GIVES_UP_AFTER && held >= GIVES_UP_AFTER) values[row + SETBACK] = 2;
    values[row + HELD_FOR] = held < SQUEEZES_AFTER ? held : SQUEEZES_AFTER + 0.2;
  }

  /** Brings its record up to date, once everyone's velocity is settled. */
  review(entry: number): void {
    const { values } = this.table;
    const { rows, firstLink, nextLink, linked } = this.crowd;
    const { dt } = this.base.frame;
    const row = rows[entry]!;
    const isAlone = firstLink[entry] === 0;
    const record = values[row + SETBACK]! + values[row + HELD_FOR]! + values[row + EMERGING_FOR]!;
    if (isAlone && record + values[row + FLOWING_FOR]! === 0) return;
    const now = isAlone ? 0 : 1 - this.headway(row);
    const change = now - values[row + SETBACK]!;
    const setback = (values[row + SETBACK]! += Math.abs(change) < 0.01 ? change : (change * dt) / (dt + MEMORY));
    values[row + HELD_FOR] = Math.max(0, values[row + HELD_FOR]! - dt / 4);
    values[row + EMERGING_FOR] = Math.max(0, values[row + EMERGING_FOR]! - dt);

    // Word that someone is getting through spreads back along a queue. In a dead end it dies away.
    let flowing = !isAlone && setback < 0.7 && !this.stands(row) ? FLOWING : values[row + FLOWING_FOR]!;
    for (let link = firstLink[entry]!; link !== 0 && flowing < FLOWING; link = nextLink[link]!) {
      if (linked[link]! >= 0) flowing = Math.max(flowing, values[rows[linked[link]!]! + FLOWING_FOR]!);
    }
    values[row + FLOWING_FOR] = Math.max(0, flowing - dt);
    if (flowing === 0 && setback > 0.7 && this.#isJammed(entry)) this.#hold(row);
  }

  /** Whether it is caught between a wall and someone in front with whom it could swap. */
  #isJammed(entry: number): boolean {
    const { values } = this.table;
    const { rows, firstLink, nextLink, linked, index } = this.crowd;
    const row = rows[entry]!;
    const agent = this.crowd.agentAt(entry);
    if (agent.terrain.canWalk(agent, agent, 1.1 * agent.radius)) return false;
    for (let link = firstLink[entry]!; link !== 0; link = nextLink[link]!) {
      const other = linked[link]!;
      if (other < 0 || !this.canMove(rows[other]!)) continue;
      const dx = index.xs[other]! - index.xs[entry]!;
      const dy = index.ys[other]! - index.ys[entry]!;
      const isAhead = values[row + COURSE_X]! * dx + values[row + COURSE_Y]! * dy > 0;
      const isClose = dx * dx + dy * dy < square(1.3 * (values[row + RADIUS]! + values[rows[other]! + RADIUS]!));
      const couldSwap = this.couldSwap(entry, other) && this.couldSwap(other, entry);
      if (isAhead && isClose && couldSwap && this.mayShove(entry, other)) return true;
    }
    return false;
  }

  /** Whether it is in a crowd that has stopped, and would only be sliding round its neighbours. */
  isAtStandstill(row: number): boolean {
    const { values } = this.table;
    const along = values[row + VX]! * values[row + COURSE_X]! + values[row + VY]! * values[row + COURSE_Y]!;
    const across = values[row + VX]! * values[row + COURSE_Y]! - values[row + VY]! * values[row + COURSE_X]!;
    return values[row + FLOWING_FOR] === 0 && values[row + SETBACK]! > 0.8 && 3 * Math.abs(along) < Math.abs(across);
  }

  canMove(row: number): boolean {
    return this.table.values[row + TOP_SPEED]! * this.table.values[row + RATE]! > 0;
  }

  /** Whether it is going nowhere, though its neighbours may be easing it away. */
  stands(row: number): boolean {
    return this.table.values[row + COURSE_X] === 0 && this.table.values[row + COURSE_Y] === 0;
  }

  /** How alike two courses are, from -1 to 1. */
  alike(row: number, theirs: number): number {
    const { values } = this.table;
    return values[row + COURSE_X]! * values[theirs + COURSE_X]! + values[row + COURSE_Y]! * values[theirs + COURSE_Y]!;
  }

  /** Its speed along its course, as a share of the speed that it asked for: from -1 to 1. */
  headway(row: number): number {
    const { values } = this.table;
    if (this.stands(row)) return 1;
    const along = values[row + VX]! * values[row + COURSE_X]! + values[row + VY]! * values[row + COURSE_Y]!;
    return Math.max(-1, Math.min(1, along / values[row + SPEED]!));
  }

  isBoundFor(row: number, x: number, y: number, within: number): boolean {
    const { values } = this.table;
    const squared = square(values[row + STEER_X]! - x) + square(values[row + STEER_Y]! - y);
    return values[row + STEERING] === TO_PLACE && squared < within * within;
  }

  /** Whether it can get so many radii further along its course, and has a wall close on both sides there. */
  #isNarrow(agent: Mover, row: number, radii: number): boolean {
    const { terrain, radius } = agent;
    const x = this.table.values[row + COURSE_X]! * radius;
    const y = this.table.values[row + COURSE_Y]! * radius;
    const centre = this.#centre;
    const side = this.#side;
    centre.x = agent.x + x * radii;
    centre.y = agent.y + y * radii;
    for (let across = -2; across <= 2; across += 4) {
      side.x = centre.x - y * across;
      side.y = centre.y + x * across;
      if (terrain.canWalk(centre, side, radius / 2)) return false;
    }
    return radii === 0 || terrain.canWalk(agent, centre, 0.9 * radius);
  }
}
