import { scratchVector } from '../../terrain/point.js';
import type { Base } from '../../world/base/base.js';
import type { Table } from '../../world/actors/table.js';
import {
  AVOIDS,
  FLOWING_FOR,
  RADIUS,
  RATE,
  SEPARATION,
  SETBACK,
  STEER_X,
  STEER_Y,
  STEERING,
  SWERVE,
  SWERVE_TO,
  TO_PLACE,
  VX,
  VY,
  WANT_X,
  WANT_Y,
} from '../../world/actors/motor-columns.js';
import { SIZES } from './crowd.js';
import type { Crowd } from './crowd.js';
import type { Mover } from '../../world/actors/mover.js';

/** In seconds: how often an agent looks, how far ahead, and how long it takes to come round to a new heading. */
const LOOK_INTERVAL = 0.2;
const HORIZON = 1.2;
const EASING = 0.1;
/** How many of its neighbours it weighs at most, and how many it looks at in a cell of the index to find them. */
const MOST_WEIGHED = 10;
const MOST_IN_A_CELL = 24;
/** The headings that it tries, as tangents of the angle to its right. Right comes first, so that two who meet agree. */
const SWERVES = [0, 0.12, -0.12, 0.25, -0.25, 0.45, -0.45, 0.75, -0.75, 1.2, -1.2, 2, -2];
/** Against the cost of a collision, which is up to 1: the costs of bearing off, of changing its mind and of going left. */
const DETOUR = 0.12;
const CHANGE = 0.06;
const LEFT = 0.015;
/** The setback beyond which it queues. */
const RESIGNED = 0.55;
/** The numbers kept for each neighbour: its offset, its velocity, and the distance to keep from it. */
const STRIDE = 5;

/**
 * Has those who walk bear off before they meet. Each tries a fan of headings against its neighbours' velocities, as in
 * sampled reciprocal velocity obstacles, and takes the cheapest that the walls leave open. Sampling asks nothing of a
 * terrain but `canWalk`. It never slows anyone: where no heading is free, `RightOfWay` decides who goes first.
 */
export class Avoidance {
  readonly #near = new Float64Array(STRIDE * MOST_WEIGHED);
  #nearCount = 0;
  /** The velocity that the agent who is looking wants, in game time, and the seconds that it looks ahead. */
  readonly #wanted = scratchVector();
  #horizon = 0.5;
  readonly #probe = scratchVector();
  readonly #beyond = scratchVector();

  constructor(
    private readonly base: Base<Mover>,
    private readonly table: Table,
    private readonly crowd: Crowd,
  ) {}

  adjustVelocities(): void {
    const { values } = this.table;
    const { rows, count, index } = this.crowd;
    const { time, dt } = this.base.frame;
    for (let entry = 0; entry < count; entry++) {
      const row = rows[entry]!;
      if (values[row + AVOIDS] === 0) continue;
      const x = values[row + WANT_X]!;
      const y = values[row + WANT_Y]!;
      // Each looks at its own moment in the interval.
      const phase = time / LOOK_INTERVAL + index.items[entry]! * 0.618;
      if (x === 0 && y === 0) values[row + SWERVE] = values[row + SWERVE_TO] = 0;
      else if (phase - Math.floor(phase) < dt / LOOK_INTERVAL) this.#look(entry);

      const left = values[row + SWERVE_TO]! - values[row + SWERVE]!;
      const swerve = (values[row + SWERVE]! += Math.abs(left) < 0.005 ? left : (left * dt) / (dt + EASING));
      if (swerve === 0) continue;
      const scale = 1 / Math.sqrt(1 + swerve * swerve);
      values[row + WANT_X] = (x - y * swerve) * scale;
      values[row + WANT_Y] = (y + x * swerve) * scale;
    }
  }

  #look(entry: number): void {
    const { values } = this.table;
    const row = this.crowd.rows[entry]!;
    const current = values[row + SWERVE_TO]!;
    // One who has been brought to a stand waits there. Looking for a way round a queue would only stir it.
    if (values[row + SETBACK]! > RESIGNED && values[row + FLOWING_FOR]! > 0) this.#nearCount = 0;
    else this.#findNeighbours(entry);
    let best = 0;
    let least = Infinity;
    for (let i = 0; i < SWERVES.length && this.#nearCount > 0; i++) {
      const swerve = SWERVES[i]!;
      const detour = DETOUR * Math.abs(swerve);
      // With little way left to go, a wide swerve would carry it past its place.
      if (detour >= least || Math.abs(swerve) > (2 * this.#horizon) / HORIZON) break;
      let cost = detour + CHANGE * Math.abs(swerve - current) + (swerve < 0 ? LEFT : 0);
      if (cost < least) cost += this.#danger(i);
      if (cost >= least || (i > 0 && !this.#isOpen(entry, i))) continue;
      best = swerve;
      least = cost;
    }
    values[row + SWERVE_TO] = best;
  }

  /** Keeps the nearest of those that it is closing on, and could meet before it gets where it is going. */
  #findNeighbours(entry: number): void {
    const { values } = this.table;
    const { rows, index, sizes } = this.crowd;
    const { items, xs, ys, starts, side, cellSize } = index;
    const row = rows[entry]!;
    const x = xs[entry]!;
    const y = ys[entry]!;
    const vx = (this.#wanted.x = values[row + WANT_X]! * values[row + RATE]!);
    const vy = (this.#wanted.y = values[row + WANT_Y]! * values[row + RATE]!);
    const speed = Math.sqrt(vx * vx + vy * vy);
    this.#nearCount = 0;
    if (speed === 0) return;
    const toPlace = values[row + STEERING] === TO_PLACE;
    const placeX = toPlace ? values[row + STEER_X]! - x : Infinity;
    const placeY = toPlace ? values[row + STEER_Y]! - y : Infinity;
    this.#horizon = Math.min(HORIZON, Math.sqrt(placeX * placeX + placeY * placeY) / speed);

    // It searches a circle that lies ahead of it, and has it just inside.
    const radius = values[row + RADIUS]!;
    const lead = Math.min(0.6 * this.#horizon, (6 * radius) / speed);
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
          const touching = radius + sizes[SIZES * items[other]! + 1]!;
          const within = range - radius + touching;
          if (offX * offX + offY * offY > within * within || other === entry) continue;
          const theirs = rows[other]!;
          if (values[theirs + AVOIDS] === 0) continue;
          // There is no going round someone who stands on its place.
          if ((dx - placeX) * (dx - placeX) + (dy - placeY) * (dy - placeY) < touching * touching) continue;
          const at = this.#roomFor(dx * dx + dy * dy);
          if (at < 0) continue;
          const near = this.#near;
          near[at] = dx;
          near[at + 1] = dy;
          near[at + 2] = values[theirs + VX]! * values[theirs + RATE]!;
          near[at + 3] = values[theirs + VY]! * values[theirs + RATE]!;
          near[at + 4] = Math.min(Math.max(values[row + SEPARATION]!, 1.1 * touching), 1.3 * touching);
        }
      }
    }

    // A player counts only when touched, or else an agent would give away that it knows where an unseen one is.
    for (const player of this.base.population.players) {
      const dx = player.x - x;
      const dy = player.y - y;
      const touching = radius + player.radius;
      if (dx * dx + dy * dy > 1.01 * touching * touching || player.visibility === 0) continue;
      if ((dx - placeX) * (dx - placeX) + (dy - placeY) * (dy - placeY) < touching * touching) continue;
      const at = this.#roomFor(0);
      if (at >= 0) this.#near.set([dx, dy, 0, 0, touching], at);
    }
  }

  /** Where to keep a neighbour at this squared distance: in a free place, or in that of the furthest, or -1. */
  #roomFor(squared: number): number {
    if (this.#nearCount < MOST_WEIGHED) return STRIDE * this.#nearCount++;
    const near = this.#near;
    let furthest = -1;
    for (let at = 0; at < near.length; at += STRIDE) {
      const theirs = near[at]! * near[at]! + near[at + 1]! * near[at + 1]!;
      if (theirs <= squared) continue;
      squared = theirs;
      furthest = at;
    }
    return furthest;
  }

  /** The cost of the collisions on a heading. Each counts for more the sooner it comes, and the more squarely. */
  #danger(heading: number): number {
    const near = this.#near;
    const { x, y } = this.#wanted;
    const swerve = SWERVES[heading]!;
    const scale = 1 / Math.sqrt(1 + swerve * swerve);
    const speed = Math.sqrt(x * x + y * y);
    let danger = 0;
    for (let at = 0; at < STRIDE * this.#nearCount; at += STRIDE) {
      const dx = near[at]!;
      const dy = near[at + 1]!;
      const vx = (x - y * swerve) * scale - near[at + 2]!;
      const vy = (y + x * swerve) * scale - near[at + 3]!;
      const keep = near[at + 4]!;
      const closing = dx * vx + dy * vy;
      if (closing <= 0) continue;
      const squared = vx * vx + vy * vy;
      const miss = dx * dx + dy * dy - (closing * closing) / squared;
      if (miss >= keep * keep) continue;
      const until = Math.max(0, closing / squared - Math.sqrt((keep * keep - miss) / squared));
      if (until >= this.#horizon) continue;
      // Drifting up behind someone is no reason to swerve.
      danger += (1 - until / HORIZON) * (1 - miss / (keep * keep)) * Math.min(1, Math.sqrt(squared) / speed);
    }
    return danger;
  }

  /** Whether the agent can bear off this way for a moment, on no dearer ground, and then go on as it meant to. */
  #isOpen(entry: number, heading: number): boolean {
    const agent = this.crowd.agentAt(entry);
    const { terrain, radius } = agent;
    const { x, y } = this.#wanted;
    const swerve = SWERVES[heading]!;
    const moment = Math.min(0.3, this.#horizon / 2) / Math.sqrt(1 + swerve * swerve);
    const probe = this.#probe;
    const beyond = this.#beyond;
    probe.x = agent.x + (x - y * swerve) * moment;
    probe.y = agent.y + (y + x * swerve) * moment;
    beyond.x = agent.x + x * this.#horizon;
    beyond.y = agent.y + y * this.#horizon;
    // It asks for a slimmer body, as a wall that it brushes is no bar.
    const slim = 0.9 * radius;
    if (!terrain.canWalk(agent, probe, slim)) return false;
    if (!terrain.canWalk(probe, beyond, slim) && terrain.canWalk(agent, beyond, slim)) return false;
    if (!terrain.costOfWalk) return true;
    const detour = terrain.costOfWalk(agent, probe, slim) + terrain.costOfWalk(probe, beyond, slim);
    return detour < 1.6 * terrain.costOfWalk(agent, beyond, slim);
  }
}
