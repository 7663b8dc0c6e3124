/**
 * The velocities that are open to one body: no faster than so much towards each neighbour, and none into a wall. The
 * limits are scratch space, which is cleared, filled and used for one body at a time.
 */
import { hypot } from '../../core/math.js';
import { scratchVector } from '../../terrain/point.js';
import { fittingRadius, slide } from '../../terrain/queries/slide.js';
import { RATE, VX, VY } from '../../world/actors/motor-columns.js';
import type { Crowd } from './crowd.js';

/** For each limit: a direction of length 1, and the most speed along it. Below 0, the body has to move away. */
const limits: number[] = [];
/** How many of those numbers are meant. */
let used = 0;
const position = /* @__PURE__ */ scratchVector();
const step = /* @__PURE__ */ scratchVector();

export function clearLimits(): void {
  used = 0;
}

export function addLimit(x: number, y: number, most: number): void {
  limits[used++] = x;
  limits[used++] = y;
  limits[used++] = most;
}

/**
 * Changes the velocity by as little as will keep to the limits. Where it cannot move away from everyone that it should,
 * it at least goes no further into anyone.
 */
export function confine(crowd: Crowd, entry: number): void {
  // The columns of a limit, in the order of `addLimit`, and their number.
  const NORMAL_X = 0;
  const NORMAL_Y = 1;
  const MOST = 2;
  const STRIDE = 3;
  const ROUNDS = 6;
  // As shares of its top speed: by how much a body may exceed a limit, and by how much when it is wedged.
  const TOLERANCE = 1e-4;
  const WEDGED_TOLERANCE = 0.02;
  const { values } = crowd;
  const row = crowd.rows[entry]!;
  const agent = crowd.agentAt(entry);
  const dt = crowd.base.frame.dt * values[row + RATE]!;
  const { topSpeed } = agent.stats;
  const radius = agent.motor.handOver ? fittingRadius(agent.terrain, agent, agent.radius) : agent.radius;
  for (let round = 0; round < ROUNDS; round++) {
    let isWithin = true;
    for (let at = 0; at < used; at += STRIDE) {
      // The later rounds ask only what standing still would satisfy, so they are sure to have an answer.
      const most = round < ROUNDS / 2 ? limits[at + MOST]! : Math.max(0, limits[at + MOST]!);
      const excess = values[row + VX]! * limits[at + NORMAL_X]! + values[row + VY]! * limits[at + NORMAL_Y]! - most;
      if (excess < TOLERANCE * topSpeed) continue;
      values[row + VX]! -= excess * limits[at + NORMAL_X]!;
      values[row + VY]! -= excess * limits[at + NORMAL_Y]!;
      isWithin = false;
    }
    if (isWithin && round > 0) return;
    const speed = hypot(values[row + VX]!, values[row + VY]!);
    const scale = speed > topSpeed ? (dt * topSpeed) / speed : dt;
    step.x = values[row + VX]! * scale;
    step.y = values[row + VY]! * scale;
    position.x = agent.x;
    position.y = agent.y;
    slide(agent.terrain, position, step, radius);
    values[row + VX] = step.x / dt;
    values[row + VY] = step.y / dt;
  }

  // It is wedged, and slows down until it is clear.
  for (let at = 0; at < used; at += STRIDE) {
    const along = values[row + VX]! * limits[at + NORMAL_X]! + values[row + VY]! * limits[at + NORMAL_Y]!;
    const most = Math.max(0, limits[at + MOST]!) + WEDGED_TOLERANCE * topSpeed;
    if (along <= most) continue;
    values[row + VX]! *= most / along;
    values[row + VY]! *= most / along;
  }
}
