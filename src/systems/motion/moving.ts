/**
 * The last stage of the motor: what the body can really do, within its top speed, its acceleration, the walls and its
 * turn rate. Each function works out the agent's `dt` for itself, because a fraction passed to it would be allocated.
 */
import { atan2 } from '../../core/math.js';
import { scratchVector, turnBetween } from '../../terrain/point.js';
import { slide } from '../../terrain/queries/slide.js';
import type { Base } from '../../world/base/base.js';
import { readOne } from './bodies.js';
import { beforeWalking, carryOn } from './carrying.js';
import { AIM_X, AIM_Y, AIMING, STEER_X, STEER_Y, STEERING, WIDTH } from '../../world/actors/motor-columns.js';
import { ACCELERATION, CARRIED, HOST_MOVED, RATE, TOP_SPEED, VX, VY } from '../../world/actors/motor-columns.js';
import { AS_GIVEN, NOTHING, TO_CONTACT, TO_PLACE, WANT_X, WANT_Y } from '../../world/actors/motor-columns.js';
import { moveBody, type Mover } from '../../world/actors/mover.js';

/** Scratch space, which holds nothing between calls. */
const step = /* @__PURE__ */ scratchVector();

/** Brings the velocity of everyone awake as near to the one that it wants as it can get in this tick. */
export function accelerate(base: Base<Mover>): void {
  const { agents, slots } = base.population.awake;
  const { values } = base.motors;
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]!;
    if (!(base.frame.dt * values[slot * WIDTH + RATE]! > 0)) continue;
    if (values[slot * WIDTH + CARRIED] === 0 || beforeWalking(base, agents[i]!)) accelerateOne(base, slot);
  }
}

function accelerateOne(base: Base<Mover>, slot: number): void {
  const row = slot * WIDTH;
  const positions = base.population.positions.values;
  const { values } = base.motors;
  const dt = base.frame.dt * values[row + RATE]!;
  const topSpeed = values[row + TOP_SPEED]!;
  let wantX = values[row + WANT_X]!;
  let wantY = values[row + WANT_Y]!;
  const wanted = Math.sqrt(wantX * wantX + wantY * wantY);
  if (wanted > topSpeed) {
    wantX *= topSpeed / wanted;
    wantY *= topSpeed / wanted;
  }

  const changeX = wantX - values[row + VX]!;
  const changeY = wantY - values[row + VY]!;
  const change = Math.sqrt(changeX * changeX + changeY * changeY);
  const most = values[row + ACCELERATION]! * dt;
  const unmet = change > most ? 1 - most / change : 0;
  const vx = wantX - changeX * unmet;
  const vy = wantY - changeY * unmet;

  // A step that would pass the place that it is making for ends on that place instead.
  const dx = values[row + STEER_X]! - positions[2 * slot]!;
  const dy = values[row + STEER_Y]! - positions[2 * slot + 1]!;
  const length = Math.sqrt(dx * dx + dy * dy);
  const seconds = values[row + HOST_MOVED] ? dt * base.ticksAtOnce : dt;
  const wouldPass = values[row + STEERING] === TO_PLACE && (vx * dx + vy * dy) * seconds >= length * length;
  values[row + VX] = wouldPass ? dx / seconds : vx;
  values[row + VY] = wouldPass ? dy / seconds : vy;
}

/** Moves and turns an agent. */
export function advance(base: Base<Mover>, agent: Mover, motion: { readonly longestTick: number }): void {
  const { values } = base.motors;
  const row = agent.slot * WIDTH;
  const dt = base.frame.dt * values[row + RATE]!;
  if (!(dt > 0)) return;
  step.x = values[row + VX]! * dt;
  step.y = values[row + VY]! * dt;
  const isOwn = values[row + HOST_MOVED] === 0;
  const walks = isOwn && (step.x !== 0 || step.y !== 0);
  // A task or a system may have moved the body since the tick began, and that must not be written over.
  const isWritten = walks || (isOwn && values[row + CARRIED] === 1);
  if (isWritten && (agent.body.x !== agent.x || agent.body.y !== agent.y)) {
    const { carry } = agent.motor;
    // A dash's step was checked for walls where the body was.
    if (carry) carry.owedX = carry.owedY = 0;
    readOne(base, agent, false);
  }
  if (walks) {
    slide(agent.terrain, agent, step, agent.radius);
    values[row + VX] = step.x / dt;
    values[row + VY] = step.y / dt;
    moveBody(base.population, agent, agent);
  }
  if (values[row + CARRIED] === 1) carryOn(base, agent, motion.longestTick);
  if (values[row + AIMING] !== NOTHING) turnToAim(base, agent, row);
}

function turnToAim(base: Base<Mover>, agent: Mover, row: number): void {
  // In radii: this near to the place that it aims at, rounding errors would spin it.
  const ON_THE_SPOT = 1e-6;
  const { values } = base.motors;
  const kind = values[row + AIMING];
  let angle = values[row + AIM_X]!;
  if (kind !== AS_GIVEN) {
    const place = kind === TO_CONTACT ? (agent.contact?.position ?? agent) : undefined;
    const dx = (place ? place.x : angle) - agent.x;
    const dy = (place ? place.y : values[row + AIM_Y]!) - agent.y;
    if (Math.abs(dx) + Math.abs(dy) <= ON_THE_SPOT * agent.radius) return;
    angle = atan2(dy, dx);
  }
  if (angle === agent.facing) return;
  const flipped = agent.terrain.facingFor?.(angle);
  if (flipped !== undefined) return void (agent.facing = flipped);
  const turn = turnBetween(agent.facing, angle);
  const most = agent.stats.turnRate * base.frame.dt * values[row + RATE]!;
  agent.facing = turnBetween(0, Math.abs(turn) <= most ? angle : agent.facing + Math.sign(turn) * most);
}
