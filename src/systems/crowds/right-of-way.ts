import { hypot } from '../../core/math.js';
import type { Player } from '../../world/actors/player.js';
import { ACCELERATION, AVOIDS, COURSE_X, COURSE_Y, EMERGING_FOR } from '../../world/actors/motor-columns.js';
import { CARRIED, RADIUS, RATE, SPEED, VX, VY } from '../../world/actors/motor-columns.js';
import { alignment, canMove, headway, isBoundFor, stands } from '../../world/actors/motor-columns.js';
import type { Crowd } from './crowd.js';
import { FIRM, QUEUE_GAP } from './room.js';
import { addLimit, clearLimits, confine } from './leeway.js';
import { areSqueezing, conclude, couldSwap, mayShove, rankOf, review } from './precedence.js';

/** An entry's stage in the tick. */
const WAITING = 0;
const ASKING = 1;
const DECIDED = 2;
const NOBODY = -1;

/**
 * Keeps bodies from sinking into each other and into players.
 *
 * It is priority inheritance with backtracking, as used for robots on a grid, with velocities in place of cells. Agents
 * decide one at a time, in order of precedence. One that needs another's room has that one decide first and get out of
 * its way, which may in turn move a third. Then it goes as far as they have really left room for. So a whole file backs
 * out of a corridor as one, and nobody is pressed into a wall.
 */
export function settleRightOfWay(crowd: Crowd): void {
  // The entries are sorted as numbers: the rank times this, plus the entry.
  const ENTRIES = 0x100000;
  const { values, rows, count, firstLink, stages, order } = crowd;
  stages.fill(WAITING);
  crowd.linkPlayers();
  let queued = 0;
  for (let entry = 0; entry < count; entry++) {
    if (firstLink[entry] === 0) continue;
    const isDashing = values[rows[entry]! + CARRIED] === 1 && crowd.agentAt(entry).motor.carry!.stopsWalking;
    if (isDashing || !canMove(values, rows[entry]!)) stages[entry] = DECIDED;
    else if (isCrowded(crowd, entry)) order[queued++] = rankOf(crowd, entry) * ENTRIES + entry;
  }
  if (queued > 1) order.subarray(0, queued).sort();
  for (let i = 0; i < queued; i++) {
    const entry = order[i]! % ENTRIES;
    if (stages[entry] === WAITING) decide(crowd, entry, NOBODY, 0);
  }
  if (!crowd.hasAvoiders) return;
  for (let entry = 0; entry < count; entry++) if (values[rows[entry]! + AVOIDS] === 1) review(crowd, entry);
}

/** Whether it is about to come up against anyone. Most are not, and have nothing to decide. */
function isCrowded(crowd: Crowd, entry: number): boolean {
  const { firstLink, nextLink, linked } = crowd;
  for (let link = firstLink[entry]!; link !== 0; link = nextLink[link]!) {
    if (linked[link]! < 0 || presses(crowd, entry, linked[link]!, true)) return true;
  }
  return false;
}

/** @param shover The entry whose way it has to get out of, if any. */
function decide(crowd: Crowd, entry: number, shover: number, depth: number): void {
  // The longest line of agents that one can move ahead of it.
  const LONGEST_LINE = 32;
  const { values, firstLink, nextLink, linked, rows, stages } = crowd;
  const row = rows[entry]!;
  stages[entry] = ASKING;
  if (shover !== NOBODY) giveWay(crowd, entry, shover);
  limit(crowd, entry, shover, false);

  let hasShoved = false;
  let hasUndecided = false;
  for (let link = firstLink[entry]!; link !== 0; link = nextLink[link]!) {
    const other = linked[link]!;
    if (other < 0 || stages[other] !== WAITING || !crowd.leadsAlong(row + VX, entry, other)) continue;
    hasUndecided = true;
    if (depth === LONGEST_LINE || areSqueezing(values, row, rows[other]!)) continue;
    const isPressing = presses(crowd, entry, other, false);
    const shoves = isPressing && (shover !== NOBODY || mayShove(crowd, entry, other));
    hasShoved ||= shoves && couldSwap(crowd, entry, other);
    if (isPressing) decide(crowd, other, shoves ? entry : NOBODY, depth + 1);
  }
  if (hasUndecided) limit(crowd, entry, shover, true);
  stages[entry] = DECIDED;
  if (shover === NOBODY) conclude(crowd, row, hasShoved);
}

/** Whether, at their present velocities, two would close faster than the gap between them allows. */
function presses(crowd: Crowd, entry: number, other: number, isPolite: boolean): boolean {
  const { values, rows, index } = crowd;
  const row = rows[entry]!;
  const theirs = rows[other]!;
  const dx = index.xs[other]! - index.xs[entry]!;
  const dy = index.ys[other]! - index.ys[entry]!;
  const vx = values[row + VX]! * values[row + RATE]! - values[theirs + VX]! * values[theirs + RATE]!;
  const vy = values[row + VY]! * values[row + RATE]! - values[theirs + VY]! * values[theirs + RATE]!;
  const apart = hypot(dx, dy);
  const gap = apart - (values[row + RADIUS]! + values[theirs + RADIUS]!) * (isPolite ? 1 + QUEUE_GAP : FIRM);
  return (vx * dx + vy * dy) * crowd.cushion > gap * apart;
}

/** It stops going on, and steps out of the shover's line. Without that, one met squarely would be driven ahead for ever. */
function giveWay(crowd: Crowd, entry: number, shover: number): void {
  // How fast it steps out of a shover's line, as a share of the shover's speed, and the most change in a tick.
  const SIDESTEP = 0.6;
  const SHARPEST_SIDESTEP = 2;
  const { values, rows, index } = crowd;
  const row = rows[entry]!;
  const theirs = rows[shover]!;
  // Its own steering has had this tick's acceleration already, so it takes twice that to turn it round.
  const most = 2 * values[row + ACCELERATION]! * values[row + RATE]! * crowd.base.frame.dt;
  const onward = Math.min(most, Math.max(0, headway(values, row)) * values[row + SPEED]!);
  values[row + VX]! -= values[row + COURSE_X]! * onward;
  values[row + VY]! -= values[row + COURSE_Y]! * onward;
  if (alignment(values, row, theirs) > 0) return;
  const vx = values[theirs + VX]!;
  const vy = values[theirs + VY]!;
  const right = vx * (index.ys[entry]! - index.ys[shover]!) - vy * (index.xs[entry]! - index.xs[shover]!);
  const side = right > 0 ? 1 : -1;
  const squared = vx * vx + vy * vy;
  const already = (side * (vx * values[row + VY]! - vy * values[row + VX]!)) / squared;
  const change = Math.min(SIDESTEP - already, most / Math.sqrt(squared), SHARPEST_SIDESTEP);
  const more = already < SIDESTEP ? side * change : 0;
  values[row + VX]! -= vy * more;
  values[row + VY]! += vx * more;
}

/** Brings its velocity within what walls, players and the others leave. Until `isFinal`, it hopes to move the undecided. */
function limit(crowd: Crowd, entry: number, shover: number, isFinal: boolean): void {
  // The seconds over which bodies that overlap are parted.
  const PARTING = 0.15;
  const { values, firstLink, nextLink, linked, rows, index, stages, cushion } = crowd;
  const row = rows[entry]!;
  const rate = values[row + RATE]!;
  const queues = !isFinal && shover === NOBODY && values[row + EMERGING_FOR] === 0;
  clearLimits();
  for (let link = firstLink[entry]!; link !== 0; link = nextLink[link]!) {
    const other = linked[link]!;
    if (other < 0) {
      keepOff(crowd, entry, crowd.base.population.players[~other]!);
      continue;
    }
    const stage = stages[other];
    const theirs = rows[other]!;
    if ((stage === WAITING && !isFinal) || areSqueezing(values, row, theirs)) continue;
    const dx = index.xs[other]! - index.xs[entry]!;
    const dy = index.ys[other]! - index.ys[entry]!;
    const apart = hypot(dx, dy);
    if (apart === 0) continue;
    const touching = FIRM * (values[row + RADIUS]! + values[theirs + RADIUS]!);
    const gap = apart - touching;
    const spare = queues && stage === DECIDED && !stands(values, theirs) ? QUEUE_GAP * touching : 0;
    const closing = gap > 0 ? Math.max(0, gap - spare) / cushion : gap / Math.max(PARTING, cushion);
    // One who is asking, and is not its shover, will keep clear of it, but may also stop.
    const away = (values[theirs + VX]! * dx + values[theirs + VY]! * dy) * values[theirs + RATE]!;
    const counts = stage === DECIDED || other === shover || (stage === WAITING && away > 0);
    addLimit(dx / apart, dy / apart, (closing + (counts ? away / apart : 0)) / rate);
  }
  confine(crowd, entry);
}

function keepOff(crowd: Crowd, entry: number, player: Player): void {
  // How near to a player one may creep: a share of their radii together, but never more than so many cells.
  const CLOSEST = 0.8;
  const CLOSEST_IN_CELLS = 0.7;
  const CLOSEST_WITHOUT_AVOIDANCE = 0.3;
  const { values, rows, index, base } = crowd;
  const { frame, unit } = base;
  const row = rows[entry]!;
  const dx = player.x - index.xs[entry]!;
  const dy = player.y - index.ys[entry]!;
  const apart = hypot(dx, dy);
  const touching = values[row + RADIUS]! + player.radius;
  // One who is making for the player creeps closer than touching, and may stay there, as its reach may be short.
  const avoids = values[row + AVOIDS] === 1;
  const closest = avoids ? Math.min(CLOSEST * touching, CLOSEST_IN_CELLS * unit) : CLOSEST_WITHOUT_AVOIDANCE * touching;
  const creep = isBoundFor(values, row, player.x, player.y, player.radius) ? touching : 0;
  const most = Math.max((apart - touching) / frame.dt, Math.min(creep, (apart - closest) / frame.dt));
  if (apart > 0) addLimit(dx / apart, dy / apart, most / values[row + RATE]!);
  else addLimit(1, 0, most / values[row + RATE]!);
}
