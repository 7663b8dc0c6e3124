/**
 * Movement that is not walking: dashes, pushes, and the scramble back from a pit. Each adds to a distance that the body
 * is owed. Counting distance, and not speed, is what makes them come out the same at any frame rate.
 */
import { exp } from '../../core/math.js';
import { distance, pointBetween, type Point } from '../../terrain/point.js';
import { nearestFit } from '../../terrain/queries/nearest-fit.js';
import { clearShare, fittingRadius, slide } from '../../terrain/queries/slide.js';
import type { Base } from '../../world/base/base.js';
import { CARRIED, RATE, VX, VY } from '../../world/actors/motor-columns.js';
import { moveBody, type Carry, type Mover } from '../../world/actors/mover.js';

/** A push loses 63% of its speed in this many seconds, and so covers its velocity times this. */
export const PUSH_TIME = 0.2;
/** In cells: a push with less than this to go is finished at once, and a host that is out by less is let off. */
const SPENT = 0.01;
const EXACT = 1e-5;

export function push(base: Base, agent: Mover, velocity: Point): void {
  const carry = carryOf(base, agent);
  carry.pushX += velocity.x * PUSH_TIME;
  carry.pushY += velocity.y * PUSH_TIME;
}

/** Returns the share of the step that the walls allow. */
export function moveBy(base: Base, agent: Mover, step: Point): number {
  const { terrain } = agent;
  const carry = carryOf(base, agent);
  const from = owedPlace(agent, carry);
  const share = clearShare(terrain, from, step, fittingRadius(terrain, from, agent.radius), 1e-9);
  carry.owedX += step.x * share;
  carry.owedY += step.y * share;
  carry.stopsWalking = true;
  return share;
}

/** Whether the agent's centre is over ground that it cannot walk on, but that a shot would cross. */
export function isOverPit(agent: Mover): boolean {
  return !agent.terrain.canWalk(agent, agent, 0) && agent.terrain.raycast(agent, agent, 'shots') === 1;
}

/** Announces that the agent has come over a pit from a place, and has it make for the bank on that side. */
export function fall(base: Base, agent: Mover, from: Point): void {
  const { terrain, x, y, radius } = agent;
  const carry = carryOf(base, agent);
  if (carry.hasFallen) return;
  const came = terrain.raycast(from, agent, 'shots') === 1 ? terrain.raycast(from, agent, 'walking') : 1;
  const edge = pointBetween(from, agent, Math.max(0, came - (radius / distance(from, agent) || 0)));
  carry.pushX = carry.pushY = carry.owedX = carry.owedY = 0;
  carry.bank = nearestFit(terrain, came < 1 ? edge : agent, radius);
  carry.hasFallen = true;
  const event = { type: 'overPit', agent, time: base.frame.time, x, y };
  base.events.emit(event);
}

/** Takes off what is owed whatever the host's physics has played since the last tick. The body has just been read. */
export function settle(base: Base, agent: Mover): void {
  const carry = agent.motor.carry!;
  const { vx, vy, handedAt, handedFor } = carry;
  if (!handedAt) return;
  // An engine plays a velocity for as long as its next frame takes, and other hosts for the tick that gave it.
  // How far the body has gone tells which. One that was held up has still used up the shorter time.
  const dt = base.frame.dt * base.motors.get(agent, RATE);
  const played = (gone: number, column: number): number => {
    const seen = gone / base.motors.get(agent, column) || 0;
    return Math.min(Math.max(seen, Math.min(dt, handedFor)), Math.max(dt, handedFor));
  };
  carry.owedX -= vx * played(agent.x - handedAt.x, VX);
  carry.owedY -= vy * played(agent.y - handedAt.y, VY);
  carry.handedAt = undefined;
}

/** Leaves in the agent's row only the velocity of its walk. Returns whether it may walk in this tick. */
export function beforeWalking(base: Base, agent: Mover): boolean {
  const { motors } = base;
  const carry = agent.motor.carry!;
  const walks = !carry.stopsWalking && !carry.bank && !agent.dormant;
  motors.set(agent, VX, walks ? motors.get(agent, VX) - carry.vx : 0);
  motors.set(agent, VY, walks ? motors.get(agent, VY) - carry.vy : 0);
  return walks;
}

/** Moves the body by what it is owed, or has the host do so, and adds that to its velocity. */
export function carryOn(base: Base, agent: Mover, longestTick: number): void {
  const { motors } = base;
  const rate = motors.get(agent, RATE);
  const dt = base.frame.dt * rate;
  const carry = agent.motor.carry!;
  const exact = EXACT * base.unit;
  // The host's physics has already stepped for the ticks that are waiting, with the velocity that it had.
  const { handOver } = agent.motor;
  const isPlayed = handOver && base.ticksWaiting > 0;
  if (Math.abs(carry.owedX) + Math.abs(carry.owedY) < exact) carry.owedX = carry.owedY = 0;
  if (carry.pushX !== 0 || carry.pushY !== 0) spendPush(base, agent, carry, dt);
  else if (carry.bank) scramble(base, agent, carry, dt);
  else if (carry.owedX === 0 && carry.owedY === 0 && !carry.stopsWalking && !isPlayed) {
    return setCarry(base, agent, undefined);
  }
  carry.stopsWalking = false;

  // An engine's next frame may be longer than this one, and a velocity that would pay all in this would then overshoot.
  const seconds = handOver ? Math.max(dt * base.ticksAtOnce, longestTick * rate) : dt;
  if (!isPlayed) {
    carry.vx = carry.owedX / seconds;
    carry.vy = carry.owedY / seconds;
    if (handOver) brakeForWalls(base, agent, carry);
  }
  motors.set(agent, VX, motors.get(agent, VX) + carry.vx);
  motors.set(agent, VY, motors.get(agent, VY) + carry.vy);
  const from = { x: agent.x, y: agent.y };
  if (handOver) {
    carry.handedAt = from;
    carry.handedFor = dt;
    return;
  }
  moveBody(base.population, agent, owedPlace(agent, carry));
  carry.owedX = carry.owedY = 0;
  if (isOverPit(agent)) fall(base, agent, from);
}

export function setCarry(base: Base, agent: Mover, carry: Carry | undefined): void {
  agent.motor.carry = carry;
  base.motors.set(agent, CARRIED, carry ? 1 : 0);
}

/** Most engines let a body tunnel, so even a slow frame must not take its centre into a wall. */
function brakeForWalls(base: Base, agent: Mover, carry: Carry): void {
  // The seconds in a slow frame of an engine's.
  const SLOW_FRAME = 0.05;
  const air = base.views.inAir;
  const step = { x: carry.vx * SLOW_FRAME, y: carry.vy * SLOW_FRAME };
  slide(air, { x: agent.x, y: agent.y }, step, fittingRadius(air, agent, agent.radius));
  const limit = (speed: number, room: number): number =>
    Math.sign(speed) * Math.min(Math.abs(speed), (Math.abs(room) + agent.radius) / SLOW_FRAME);
  carry.vx = limit(carry.vx, step.x);
  carry.vy = limit(carry.vy, step.y);
}

function spendPush(base: Base, agent: Mover, carry: Carry, dt: number): void {
  const { terrain, radius } = agent;
  const { unit } = base;
  const air = base.views.inAir;
  const kept = exp(-dt / PUSH_TIME);
  const share = (Math.abs(carry.pushX) + Math.abs(carry.pushY)) * kept < SPENT * unit ? 1 : 1 - kept;
  const from = owedPlace(agent, carry);
  const end = owedPlace(agent, carry);
  const wanted = { x: carry.pushX * share, y: carry.pushY * share };
  const step = { x: wanted.x, y: wanted.y };
  slide(air, end, step, fittingRadius(air, from, radius));
  // A wall takes all the push that there is against it.
  carry.pushX = Math.abs(step.x - wanted.x) < EXACT * unit ? carry.pushX - wanted.x : 0;
  carry.pushY = Math.abs(step.y - wanted.y) < EXACT * unit ? carry.pushY - wanted.y : 0;

  // However long the tick, it does not clear a pit: it goes just over the edge, and that is the end of the push.
  const edge = terrain.raycast(from, end, 'walking');
  const falls = edge < 1 && terrain.raycast(from, end, 'shots') === 1;
  const gone = falls ? Math.min(1, edge + (SPENT * unit) / distance(from, end)) : 1;
  carry.owedX += step.x * gone;
  carry.owedY += step.y * gone;
  if (falls) carry.pushX = carry.pushY = 0;
  const last = pointBetween(from, end, gone);
  const overhangs = !terrain.canWalk(last, last, radius) && air.canWalk(last, last, radius);
  if (!carry.hasFallen) carry.bank = overhangs ? nearestFit(terrain, falls ? from : last, radius) : undefined;
}

function scramble(base: Base, agent: Mover, carry: Carry, dt: number): void {
  // In cells a second: how fast a body scrambles back from a pit.
  const SCRAMBLE = 4;
  const { terrain, radius } = agent;
  const { unit } = base;
  // The host's physics has yet to finish the push.
  if (!carry.hasFallen && Math.abs(carry.owedX) + Math.abs(carry.owedY) > (SPENT * unit) / 10) return;
  let { bank } = carry;
  // The map may have changed, or the host may have moved it.
  if (!terrain.canWalk(bank!, bank!, radius) || terrain.raycast(agent, bank!, 'shots') < 1) {
    bank = carry.bank = nearestFit(terrain, agent, radius);
  }
  const isOut = !bank || terrain.canWalk(agent, agent, radius);
  const share = isOut ? 0 : Math.min(1, (SCRAMBLE * unit * dt) / distance(agent, bank!));
  carry.owedX = ((bank ?? agent).x - agent.x) * share;
  carry.owedY = ((bank ?? agent).y - agent.y) * share;
  // The host's physics may hold it just short of the bank, which must not keep it from walking for ever.
  if (!isOut && (share < 1 || isOverPit(agent))) return;
  carry.bank = undefined;
  carry.hasFallen = false;
}

function carryOf(base: Base, agent: Mover): Carry {
  if (!agent.motor.carry) {
    const still = { owedX: 0, owedY: 0, pushX: 0, pushY: 0, vx: 0, vy: 0, handedFor: 0 };
    setCarry(base, agent, { stopsWalking: false, hasFallen: false, bank: undefined, handedAt: undefined, ...still });
  }
  base.population.setResting(agent, false);
  return agent.motor.carry!;
}

/** Where the body will be once it has gone the distance that it is owed. */
function owedPlace({ x, y }: Point, carry: Carry): Point {
  return { x: x + carry.owedX, y: y + carry.owedY };
}
