import { hypot } from '../../core/math.js';
import { scratchVector } from '../../terrain/point.js';
import { AVOIDS, FLOWING_FOR, RADIUS, RATE, SEPARATION, SETBACK } from '../../world/actors/motor-columns.js';
import { STEER_X, STEER_Y, STEERING, SWERVE, SWERVE_TO, TO_PLACE } from '../../world/actors/motor-columns.js';
import { VX, VY, WANT_X, WANT_Y } from '../../world/actors/motor-columns.js';
import { SLIM } from './room.js';
import type { Crowd } from './crowd.js';

/** How many seconds ahead an agent looks, and how many of its neighbours it weighs at most. */
const HORIZON = 1.2;
const MOST_WEIGHED = 10;
/** The headings that it tries, as tangents of the angle to its right. Right comes first, so that two who meet agree. */
const SWERVES = [0, 0.12, -0.12, 0.25, -0.25, 0.45, -0.45, 0.75, -0.75, 1.2, -1.2, 2, -2];

/** A neighbour's offset and velocity, and the distance to keep from it. */
type Neighbour = Record<'dx' | 'dy' | 'vx' | 'vy' | 'gap', number>;
/** It starts with fractions, for the reason given at `scratchVector`. */
const scratchNeighbour = (): Neighbour => ({ dx: 0.5, dy: 0.5, vx: 0.5, vy: 0.5, gap: 0.5 });

// Scratch space for the agent who is looking, which holds nothing from one look to the next.
const neighbours = /* @__PURE__ */ Array.from({ length: MOST_WEIGHED }, scratchNeighbour);
let nearCount = 0;
/** The velocity that it wants, in game time, and the seconds that it looks ahead. */
const wanted = { x: 0.5, y: 0.5, foresight: 0.5 };
const probe = /* @__PURE__ */ scratchVector();
const beyond = /* @__PURE__ */ scratchVector();

/**
 * Has those who walk bear off before they meet. Each tries a fan of headings against its neighbours' velocities, as in
 * sampled reciprocal velocity obstacles, and takes the cheapest that the walls leave open. Sampling asks nothing of a
 * terrain but `canWalk`. It never slows anyone: where no heading is free, the right of way decides who goes first.
 */
export function avoid(crowd: Crowd): void {
  // In seconds: how often an agent looks, and how long it takes to come round to a new heading.
  const LOOK_INTERVAL = 0.2;
  const EASING = 0.1;
  // Each looks at its own moment in the interval, and steps of this spread those moments evenly.
  const GOLDEN_RATIO = 0.618;
  // A swerve that is this near to the one decided on snaps to it.
  const SWERVE_SNAP = 0.005;
  const { values, rows, count, index } = crowd;
  const { time, dt } = crowd.base.frame;
  for (let entry = 0; entry < count; entry++) {
    const row = rows[entry]!;
    if (values[row + AVOIDS] === 0) continue;
    const x = values[row + WANT_X]!;
    const y = values[row + WANT_Y]!;
    const phase = time / LOOK_INTERVAL + index.items[entry]! * GOLDEN_RATIO;
    if (x === 0 && y === 0) values[row + SWERVE] = values[row + SWERVE_TO] = 0;
    else if (phase - Math.floor(phase) < dt / LOOK_INTERVAL) look(crowd, entry);

    const left = values[row + SWERVE_TO]! - values[row + SWERVE]!;
    const swerve = (values[row + SWERVE]! += Math.abs(left) < SWERVE_SNAP ? left : (left * dt) / (dt + EASING));
    if (swerve === 0) continue;
    const scale = 1 / hypot(1, swerve);
    values[row + WANT_X] = (x - y * swerve) * scale;
    values[row + WANT_Y] = (y + x * swerve) * scale;
  }
}

function look(crowd: Crowd, entry: number): void {
  // Against the cost of a collision, which is up to 1: the costs of bearing off, of changing its mind and of going left.
  const DETOUR = 0.12;
  const CHANGE = 0.06;
  const LEFT = 0.015;
  // With more setback than this it waits in the queue. Looking for a way round would only stir it.
  const QUEUING_SETBACK = 0.55;
  const { values } = crowd;
  const row = crowd.rows[entry]!;
  const current = values[row + SWERVE_TO]!;
  if (values[row + SETBACK]! > QUEUING_SETBACK && values[row + FLOWING_FOR]! > 0) nearCount = 0;
  else findNeighbours(crowd, entry);
  let best = 0;
  let least = Infinity;
  for (let i = 0; i < SWERVES.length && nearCount > 0; i++) {
    const swerve = SWERVES[i]!;
    const detour = DETOUR * Math.abs(swerve);
    // With little way left to go, a wide swerve would carry it past its place.
    if (detour >= least || Math.abs(swerve) > (2 * wanted.foresight) / HORIZON) break;
    let cost = detour + CHANGE * Math.abs(swerve - current) + (swerve < 0 ? LEFT : 0);
    if (cost < least) cost += dangerOf(i);
    if (cost >= least || (i > 0 && !isOpen(crowd, entry, i))) continue;
    best = swerve;
    least = cost;
  }
  values[row + SWERVE_TO] = best;
}

/** Keeps the nearest of those that it is closing on, and could meet before it gets where it is going. */
function findNeighbours(crowd: Crowd, entry: number): void {
  // How many it looks at in a cell of the index.
  const MOST_IN_A_CELL = 24;
  // The middle of its search lies ahead by this share of the horizon, but by no more than so many radii.
  const LEAD = 0.6;
  const LONGEST_LEAD = 6;
  // It tries to pass at its `separation`, kept between these multiples of the two radii together.
  const LEAST_SEPARATION = 1.1;
  const MOST_SEPARATION = 1.3;
  // A player is touched within this multiple of the square of the two radii together.
  const TOUCHING_PLAYER = 1.01;
  const { values, rows, index, radii } = crowd;
  const { items, xs, ys, starts, side, cellSize } = index;
  const row = rows[entry]!;
  const x = xs[entry]!;
  const y = ys[entry]!;
  const vx = (wanted.x = values[row + WANT_X]! * values[row + RATE]!);
  const vy = (wanted.y = values[row + WANT_Y]! * values[row + RATE]!);
  const speed = hypot(vx, vy);
  nearCount = 0;
  if (speed === 0) return;
  const toPlace = values[row + STEERING] === TO_PLACE;
  const placeX = toPlace ? values[row + STEER_X]! - x : Infinity;
  const placeY = toPlace ? values[row + STEER_Y]! - y : Infinity;
  wanted.foresight = Math.min(HORIZON, hypot(placeX, placeY) / speed);

  // It searches a circle that lies ahead of it, and has it just inside.
  const radius = values[row + RADIUS]!;
  const lead = Math.min(LEAD * wanted.foresight, (LONGEST_LEAD * radius) / speed);
  const range = speed * lead + 2 * radius;
  const left = Math.floor((x + vx * lead - range) / cellSize);
  const top = Math.floor((y + vy * lead - range) / cellSize);
  const across = Math.min(side, Math.floor((x + vx * lead + range) / cellSize) - left + 1);
  const down = Math.min(side, Math.floor((y + vy * lead + range) / cellSize) - top + 1);
  for (let line = top | 0, lastLine = line + down; line < lastLine; line++) {
    for (let column = left | 0, lastColumn = column + across; column < lastColumn; column++) {
      const cell = (line & (side - 1)) * side + (column & (side - 1));
      const end = Math.min(starts[cell + 1]!, starts[cell]! + MOST_IN_A_CELL);
      for (let other = starts[cell]!; other < end; other++) {
        const dx = xs[other]! - x;
        const dy = ys[other]! - y;
        const offX = dx - vx * lead;
        const offY = dy - vy * lead;
        const touching = radius + radii[items[other]!]!;
        const within = range - radius + touching;
        if (offX * offX + offY * offY > within * within || other === entry) continue;
        const theirs = rows[other]!;
        if (values[theirs + AVOIDS] === 0) continue;
        // There is no going round someone who stands on its place.
        if ((dx - placeX) * (dx - placeX) + (dy - placeY) * (dy - placeY) < touching * touching) continue;
        const near = roomFor(dx * dx + dy * dy);
        if (!near) continue;
        near.dx = dx;
        near.dy = dy;
        near.vx = values[theirs + VX]! * values[theirs + RATE]!;
        near.vy = values[theirs + VY]! * values[theirs + RATE]!;
        const separation = Math.max(values[row + SEPARATION]!, LEAST_SEPARATION * touching);
        near.gap = Math.min(separation, MOST_SEPARATION * touching);
      }
    }
  }

  // A player counts only when touched, or else an agent would give away that it knows where an unseen one is.
  for (const player of crowd.base.population.players) {
    const dx = player.x - x;
    const dy = player.y - y;
    const touching = radius + player.radius;
    if (dx * dx + dy * dy > TOUCHING_PLAYER * touching * touching || player.visibility === 0) continue;
    if ((dx - placeX) * (dx - placeX) + (dy - placeY) * (dy - placeY) < touching * touching) continue;
    const near = roomFor(0);
    if (!near) continue;
    near.dx = dx;
    near.dy = dy;
    near.vx = near.vy = 0;
    near.gap = touching;
  }
}

/** Where to keep a neighbour at this squared distance: in a free place, or in that of the furthest, or nowhere. */
function roomFor(squared: number): Neighbour | undefined {
  if (nearCount < MOST_WEIGHED) return neighbours[nearCount++];
  let furthest;
  for (let i = 0; i < MOST_WEIGHED; i++) {
    const near = neighbours[i]!;
    const theirs = near.dx * near.dx + near.dy * near.dy;
    if (theirs <= squared) continue;
    squared = theirs;
    furthest = near;
  }
  return furthest;
}

/** The cost of the collisions on a heading. Each counts for more the sooner it comes, and the more squarely. */
function dangerOf(heading: number): number {
  const { x, y } = wanted;
  const swerve = SWERVES[heading]!;
  const scale = 1 / hypot(1, swerve);
  const speed = hypot(x, y);
  let danger = 0;
  for (let i = 0; i < nearCount; i++) {
    const near = neighbours[i]!;
    const { dx, dy, gap } = near;
    const vx = (x - y * swerve) * scale - near.vx;
    const vy = (y + x * swerve) * scale - near.vy;
    const closing = dx * vx + dy * vy;
    if (closing <= 0) continue;
    const squared = vx * vx + vy * vy;
    const miss = dx * dx + dy * dy - (closing * closing) / squared;
    if (miss >= gap * gap) continue;
    const until = Math.max(0, closing / squared - Math.sqrt((gap * gap - miss) / squared));
    if (until >= wanted.foresight) continue;
    // Drifting up behind someone is no reason to swerve.
    danger += (1 - until / HORIZON) * (1 - miss / (gap * gap)) * Math.min(1, Math.sqrt(squared) / speed);
  }
  return danger;
}

/** Whether the agent can bear off this way for a moment, on no dearer ground, and then go on as it meant to. */
function isOpen(crowd: Crowd, entry: number, heading: number): boolean {
  // A swerve is tried against the map for at most so many seconds, and may cost so many times as much as going straight.
  const LONGEST_PROBE = 0.3;
  const DEAREST_DETOUR = 1.6;
  const agent = crowd.agentAt(entry);
  const { terrain, radius } = agent;
  const { x, y } = wanted;
  const swerve = SWERVES[heading]!;
  const moment = Math.min(LONGEST_PROBE, wanted.foresight / 2) / hypot(1, swerve);
  probe.x = agent.x + (x - y * swerve) * moment;
  probe.y = agent.y + (y + x * swerve) * moment;
  beyond.x = agent.x + x * wanted.foresight;
  beyond.y = agent.y + y * wanted.foresight;
  const slim = SLIM * radius;
  if (!terrain.canWalk(agent, probe, slim)) return false;
  if (!terrain.canWalk(probe, beyond, slim) && terrain.canWalk(agent, beyond, slim)) return false;
  if (!terrain.costOfWalk) return true;
  const detour = terrain.costOfWalk(agent, probe, slim) + terrain.costOfWalk(probe, beyond, slim);
  return detour < DEAREST_DETOUR * terrain.costOfWalk(agent, beyond, slim);
}
