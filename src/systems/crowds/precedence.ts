/**
 * The manners of a crowd: who goes before whom. Whoever is in a door or a corridor goes first, then whoever is about to
 * enter, then the nearest to it. Between two who meet, the one who has lately been hindered less goes first. Being
 * driven back therefore loses the next meeting too, and a group that has begun to pass keeps the way until it is through.
 */
import { square } from '../../core/math.js';
import { scratchVector } from '../../terrain/point.js';
import { COURSE_X, COURSE_Y, RADIUS, STEERING, TO_PLACE, VX, VY } from '../../world/actors/motor-columns.js';
import { BLOCKED, HOLD_DECAY, SQUEEZES_AFTER, WORST_SETBACK } from '../../world/actors/motor-columns.js';
import { EMERGING_FOR, FLOWING_FOR, HELD_FOR, SETBACK } from '../../world/actors/motor-columns.js';
import { alignment, canMove, headway, isBoundFor, stands } from '../../world/actors/motor-columns.js';
import { SAME_WAY, squaredToPlace } from '../../world/actors/motor-columns.js';
import { NARROW, SLIM } from './room.js';
import type { Crowd } from './crowd.js';
import type { Mover } from '../../world/actors/mover.js';

/** Scratch space, which holds nothing between calls. */
const centre = /* @__PURE__ */ scratchVector();
const side = /* @__PURE__ */ scratchVector();

/** A whole number. The lowest goes first. */
export function rankOf(crowd: Crowd, entry: number): number {
  // The classes of rank, from first to last. Within each, up to `RANKS` is added.
  const IN_NARROWS = 0;
  const ENTERING = 300;
  const NEAR_PLACE = 600;
  const IN_THE_OPEN = 900;
  const STANDING = 1200;
  const RANKS = 200;
  // In radii: how far ahead it looks for a narrow place, and how near its own place counts as near.
  const MOUTH = 3;
  const NEAR = 6;
  // Unless its setback shows it going backwards, one in a narrow place keeps its rank for so many seconds after.
  const REVERSING = 1;
  const EMERGING = 1;
  const { values } = crowd;
  const row = crowd.rows[entry]!;
  if (stands(values, row)) return STANDING;
  const agent = crowd.agentAt(entry);
  const setback = Math.round((RANKS / WORST_SETBACK) * values[row + SETBACK]!);
  const isNearWall = !agent.terrain.canWalk(agent, agent, (MOUTH + NARROW) * agent.radius);
  const isInNarrows = isNearWall && isNarrow(crowd, agent, row, 0);
  if (isInNarrows && values[row + SETBACK]! < REVERSING) values[row + EMERGING_FOR] = EMERGING;
  if (isInNarrows || values[row + EMERGING_FOR]! > 0) return IN_NARROWS + setback;
  if (isNearWall && isNarrow(crowd, agent, row, MOUTH)) return ENTERING;
  const away = Math.sqrt(squaredToPlace(values, row, agent.x, agent.y));
  const isNear = values[row + STEERING] === TO_PLACE && away < NEAR * agent.radius;
  return isNear ? NEAR_PLACE + Math.round((RANKS * away) / (NEAR * agent.radius)) : IN_THE_OPEN + setback;
}

/** It does not shove one who is going ahead of it, one who holds the place that it wants, or one who got to its prey first. */
export function mayShove(crowd: Crowd, entry: number, other: number): boolean {
  // The other is on its place within a hundredth of its radius, and beside a player within so many radii.
  const ON_PLACE = 100;
  const BESIDE_PLAYER = 4;
  const { values, rows, index } = crowd;
  const row = rows[entry]!;
  const theirs = rows[other]!;
  const x = index.xs[other]!;
  const y = index.ys[other]!;
  const radius = values[theirs + RADIUS]!;
  if (stands(values, row)) return false;
  const isOnItsPlace = isBoundFor(values, theirs, x, y, radius / ON_PLACE);
  if (isOnItsPlace && isBoundFor(values, row, x, y, radius + values[row + RADIUS]!)) return false;
  for (const player of crowd.base.population.players) {
    const isBeside = square(player.x - x) + square(player.y - y) < square(player.radius + BESIDE_PLAYER * radius);
    if (isBeside && isBoundFor(values, row, player.x, player.y, 2 * player.radius)) return false;
  }
  return !crowd.leadsAlong(theirs + COURSE_X, entry, other) || alignment(values, row, theirs) <= 0;
}

/** Whether changing places could help. It cannot if the other goes its way, or is backed against what will not move. */
export function couldSwap(crowd: Crowd, entry: number, other: number): boolean {
  const { values, rows, firstLink, nextLink, linked } = crowd;
  for (let link = firstLink[other]!; link !== 0; link = nextLink[link]!) {
    if (linked[link]! < 0 || !canMove(values, rows[linked[link]!]!)) return false;
  }
  return alignment(values, rows[entry]!, rows[other]!) < SAME_WAY;
}

/** Follows a decision that it made with the right of way. `hasShoved` means someone with whom it could swap. */
export function conclude(crowd: Crowd, row: number, hasShoved: boolean): void {
  // With less headway than this, it is getting nowhere.
  const LEAST_HEADWAY = 0.15;
  // The setback of a standstill, and how many times as fast it must go across its course as along to be sliding.
  const STANDSTILL = 0.8;
  const SLIDING = 3;
  const { values } = crowd;
  // Its own setback, if its part of the crowd has stopped moving.
  const stalled = values[row + FLOWING_FOR] === 0 ? values[row + SETBACK]! : 0;
  if (hasShoved) {
    // Two who drive each other to and fro both make headway in turn, while the crowd gets nowhere.
    if (headway(values, row) < LEAST_HEADWAY || stalled > BLOCKED) hold(crowd, row);
  } else if (stalled > STANDSTILL) {
    // It stops, rather than slide round its neighbours.
    const along = values[row + VX]! * values[row + COURSE_X]! + values[row + VY]! * values[row + COURSE_Y]!;
    const across = values[row + VX]! * values[row + COURSE_Y]! - values[row + VY]! * values[row + COURSE_X]!;
    if (SLIDING * Math.abs(along) < Math.abs(across)) values[row + VX] = values[row + VY] = 0;
  }
}

function hold(crowd: Crowd, row: number): void {
  // In seconds held: when it lets the other go first, and what is added once it squeezes, so that the squeeze lasts.
  const GIVES_UP_AFTER = 0.6;
  const SQUEEZE_MARGIN = 0.2;
  const { values } = crowd;
  const before = values[row + HELD_FOR]!;
  const held = before + (1 + HOLD_DECAY) * crowd.base.frame.dt;
  // The other may be at the end of a blind alley, and have to come out first.
  if (before < GIVES_UP_AFTER && held >= GIVES_UP_AFTER) values[row + SETBACK] = WORST_SETBACK;
  values[row + HELD_FOR] = held < SQUEEZES_AFTER ? held : SQUEEZES_AFTER + SQUEEZE_MARGIN;
}

/** Brings its record up to date, once everyone's velocity is settled. */
export function review(crowd: Crowd, entry: number): void {
  // In seconds: how long it remembers a setback, and trusts a queue that has stopped.
  const MEMORY = 0.5;
  const FLOWING = 2;
  // A setback that is this near to the present one snaps to it.
  const SETBACK_SNAP = 0.01;
  const { values, rows, firstLink, nextLink, linked } = crowd;
  const { dt } = crowd.base.frame;
  const row = rows[entry]!;
  const isAlone = firstLink[entry] === 0;
  const record = values[row + SETBACK]! + values[row + HELD_FOR]! + values[row + EMERGING_FOR]!;
  if (isAlone && record + values[row + FLOWING_FOR]! === 0) return;
  const now = isAlone ? 0 : 1 - headway(values, row);
  const change = now - values[row + SETBACK]!;
  const setback = (values[row + SETBACK]! += Math.abs(change) < SETBACK_SNAP ? change : (change * dt) / (dt + MEMORY));
  values[row + HELD_FOR] = Math.max(0, values[row + HELD_FOR]! - HOLD_DECAY * dt);
  values[row + EMERGING_FOR] = Math.max(0, values[row + EMERGING_FOR]! - dt);

  // Word that someone is getting through spreads back along a queue. In a dead end it dies away.
  let flowing = !isAlone && setback < BLOCKED && !stands(values, row) ? FLOWING : values[row + FLOWING_FOR]!;
  for (let link = firstLink[entry]!; link !== 0 && flowing < FLOWING; link = nextLink[link]!) {
    if (linked[link]! >= 0) flowing = Math.max(flowing, values[rows[linked[link]!]! + FLOWING_FOR]!);
  }
  values[row + FLOWING_FOR] = Math.max(0, flowing - dt);
  if (flowing === 0 && setback > BLOCKED && isJammed(crowd, entry)) hold(crowd, row);
}

/** Whether it is caught between a wall and someone in front with whom it could swap. */
function isJammed(crowd: Crowd, entry: number): boolean {
  // It is against a wall within this multiple of its radius, and against another within this of their radii together.
  const AGAINST_WALL = 1.1;
  const AGAINST_BODY = 1.3;
  const { values, rows, firstLink, nextLink, linked, index } = crowd;
  const row = rows[entry]!;
  const agent = crowd.agentAt(entry);
  if (agent.terrain.canWalk(agent, agent, AGAINST_WALL * agent.radius)) return false;
  for (let link = firstLink[entry]!; link !== 0; link = nextLink[link]!) {
    const other = linked[link]!;
    if (other < 0 || !canMove(values, rows[other]!)) continue;
    const against = AGAINST_BODY * (values[row + RADIUS]! + values[rows[other]! + RADIUS]!);
    const squared = square(index.xs[other]! - index.xs[entry]!) + square(index.ys[other]! - index.ys[entry]!);
    if (squared >= square(against) || !crowd.leadsAlong(row + COURSE_X, entry, other)) continue;
    if (couldSwap(crowd, entry, other) && couldSwap(crowd, other, entry) && mayShove(crowd, entry, other)) return true;
  }
  return false;
}

/** Whether it can get so many radii further along its course, and has a wall close on both sides there. */
function isNarrow(crowd: Crowd, agent: Mover, row: number, radii: number): boolean {
  const { terrain, radius } = agent;
  const x = crowd.values[row + COURSE_X]! * radius;
  const y = crowd.values[row + COURSE_Y]! * radius;
  centre.x = agent.x + x * radii;
  centre.y = agent.y + y * radii;
  for (let across = -NARROW; across <= NARROW; across += 2 * NARROW) {
    side.x = centre.x - y * across;
    side.y = centre.y + x * across;
    if (terrain.canWalk(centre, side, radius / 2)) return false;
  }
  return radii === 0 || terrain.canWalk(agent, centre, SLIM * radius);
}

/** Whether two are passing through each other, as the last way out of a jam. */
export function areSqueezing(values: Float64Array, row: number, theirs: number): boolean {
  if (values[row + HELD_FOR]! < SQUEEZES_AFTER && values[theirs + HELD_FOR]! < SQUEEZES_AFTER) return false;
  return canMove(values, row) && canMove(values, theirs) && alignment(values, row, theirs) < SAME_WAY;
}
