import type { Agent, Drive, Point } from '../../index.js';
import { LADDER } from '../map/cells.js';
import type { Physique } from '../map/physique.js';
import { clamp } from '../map/surfaces.js';
import type { Guide } from '../paths/guide.js';
import type { Stance } from '../types.js';
import type { Body, Move } from './body.js';
import { chooseMove } from './choose-move.js';
import { accelerate, airStep, fly, LONGEST_STEP, steerInAir, stride } from './physics.js';
import { speedForMove, speedToStopIn } from './speeds.js';

/** It gives a link up after missing it this many times running, for this many seconds. */
const TRIES = 3;
const SHUNNED_FOR = 20;
/** The seconds for which it has the pose `'land'`. */
const LANDING = 0.1;
/** A push keeps it in the air for at least this many seconds, and takes it as far as it would a body seen from above. */
const KNOCKED_FOR = 0.35;
const PUSH_TIME = 0.2;
/** In cells a second: no push is faster. */
const HARDEST_PUSH = 200;

/** Takes one body through time: it walks, runs up, jumps, steers in the air and climbs. */
export class Pilot {
  readonly agent: Agent;
  readonly body: Body;
  readonly physique: Physique;
  /** From its neighbours, for this tick: the velocity with which they ease it aside, and the share of its speed left to it. */
  nudge = 0;
  share = 1;

  constructor(readonly guide: Guide) {
    this.agent = guide.agent!;
    this.body = guide.body!;
    this.physique = guide.graph.physique;
  }

  get stance(): Stance {
    const { state, move, vy, isClimbing } = this.body;
    if (state === 'riding') return state;
    if (state === 'air' || state === 'lost') return move?.kind === 'jump' && vy < 0 ? 'jumping' : 'falling';
    return isClimbing ? 'climbing' : 'standing';
  }

  /** Has it begin afresh with its feet at a place. */
  place(x: number, y: number): void {
    const { body, physique } = this;
    const free = physique.fits(x, y) ? undefined : physique.nearestFit(x, y);
    Object.assign(body, { x, y, ...free, vx: 0, vy: 0, state: 'ground', move: undefined, plannedOn: -1 });
    // An engine may hold a body a little off the floor.
    const floor = physique.floorBetween(body.x, body.y - physique.half / 10, body.y + physique.half / 10, -Infinity);
    if (floor < Infinity && physique.fits(body.x, floor)) body.y = floor;
    body.walkTo = body.x;
  }

  advance(drive: Drive, seconds: number): void {
    const { body } = this;
    if (drive.push) this.#knock(drive.push);
    if (drive.step) this.#shift(drive.step.x);
    if (body.landing > 0) body.landing = Math.max(0, body.landing - seconds);
    for (let left = seconds; left > 1e-9 && body.state !== 'lost';) {
      if (body.state === 'air') left -= this.#fly(left);
      else if (body.state === 'ladder') left -= this.#climb(left);
      else left -= this.#walk(drive, left);
    }
  }

  /** Leaves the ground, for a move or with none. */
  takeOff(move: Move | undefined): void {
    const { agent, body } = this;
    const wasUp = body.state === 'air';
    body.move = move;
    body.flown = body.landing = 0;
    body.vy = move?.flight?.vy ?? 0;
    body.state = move?.kind === 'climb' ? 'ladder' : 'air';
    if (move?.kind === 'jump') agent.emit('jumped', this.guide.centreOf({ x: move.toX, y: move.toY }));
    else if (move?.kind !== 'climb' && !wasUp) agent.emit('falling', {});
    else if (move?.kind === 'climb' && !body.isClimbing) agent.emit('climbing', {});
    body.isClimbing = move?.kind === 'climb';
  }

  /** It has come down on the map, or on something else. */
  land(state: 'ground' | 'riding'): void {
    const { agent, body, physique } = this;
    const { move } = body;
    const isAstray = (to: Move): boolean =>
      Math.abs(body.y - to.toY) > physique.rise || Math.abs(body.x - to.toX) > physique.half + agent.world.unit / 2;
    const missed = !!move && isAstray(move);
    if (move?.name) this.#reckon(move.name, missed);
    agent.emit('landed', { speed: Math.max(0, body.vy), missed });
    // A push is over, and so is a hop.
    if (!move?.name) body.vx = 0;
    this.#stand(state);
    if (!body.isClimbing) body.landing = LANDING;
  }

  #stand(state: 'ground' | 'riding'): void {
    const { body } = this;
    const isClimbing = state === 'ground' && this.physique.isOnRung(body.x, body.y);
    if (isClimbing && !body.isClimbing) this.agent.emit('climbing', {});
    Object.assign(body, { state, isClimbing, vy: 0, move: undefined, plannedOn: -1, walkTo: body.x });
  }

  #reckon(name: string, missed: boolean): void {
    const { body } = this;
    const { time } = this.agent.world;
    if (!missed && name !== body.missed) return;
    body.misses = missed ? (name === body.missed ? body.misses : 0) + 1 : 0;
    body.missed = name;
    if (body.misses < TRIES) return;
    body.misses = 0;
    body.shunned = [...body.shunned.filter(({ until }) => until > time), { name, until: time + SHUNNED_FOR }];
  }

  #knock({ x, y }: Point): void {
    const { body } = this;
    const most = HARDEST_PUSH * this.agent.world.unit;
    const hop = (-this.physique.figures.gravity * KNOCKED_FOR) / 2;
    const isDownwards = body.state === 'air' && y > 0;
    if (body.state === 'lost' || (x === 0 && y > 0 && !isDownwards)) return;
    this.takeOff(undefined);
    body.vx = clamp((x * PUSH_TIME) / KNOCKED_FOR, -most, most);
    body.vy = clamp(isDownwards ? y : Math.min(y, hop), -most, most);
  }

  /** Moves it outright, in place of its walk. A halt leaves a jump alone, or it would drop into the gap. */
  #shift(dx: number): void {
    const { body, physique } = this;
    const steps = Math.ceil(Math.abs(dx) / physique.stride);
    for (let i = 0; i < steps; i++) {
      if (body.state === 'ground') stride(physique, body, dx / steps);
      else if (physique.fits(body.x + dx / steps, body.y)) body.x += dx / steps;
    }
    if (steps > 0 && body.state !== 'ground' && body.state !== 'riding') this.takeOff(undefined);
    if (steps > 0 || body.state !== 'air') body.vx = 0;
  }

  // Each of these plays one step, and returns the seconds that it took.

  #fly(most: number): number {
    const { body, physique } = this;
    const { cells } = physique;
    const flight = body.move?.flight;
    const dt = airStep(physique, body, flight, most);
    if (flight) steerInAir(physique, body, flight, dt);
    if (fly(physique, body, dt, flight?.ledgesFrom ?? -Infinity)) this.land('ground');
    else if (body.y - physique.tall > cells.topOf(cells.rows + 1)) Object.assign(body, { state: 'lost', vx: 0, vy: 0 });
    return dt;
  }

  #climb(most: number): number {
    const { body, physique } = this;
    const { toY } = body.move!;
    const { walkSpeed, topSpeed } = this.agent.stats;
    const speed = walkSpeed || topSpeed;
    const needed = Math.abs(toY - body.y) / speed;
    const y = needed <= most ? toY : body.y + Math.sign(toY - body.y) * speed * most;
    const row = physique.floorRow(Math.min(y, body.y));
    if (physique.cells.kindAt(physique.cells.columnOf(body.x), row) !== LADDER || !physique.fits(body.x, y)) {
      this.takeOff(undefined);
      return 0;
    }
    body.vy = Math.sign(toY - body.y) * speed;
    body.y = y;
    if (y === toY) this.#stand('ground');
    return Math.min(most, needed || 0);
  }

  #walk(drive: Drive, most: number): number {
    const { body, physique } = this;
    const isRiding = body.state === 'riding';
    if (!isRiding && physique.floorBetween(body.x, body.y, body.y, body.y) === Infinity) {
      this.takeOff(undefined);
      return 0;
    }
    if (drive.step) return most;
    if (drive.hasPlace) chooseMove(this.guide, body, drive.steering);
    else if (body.plannedOn >= 0) Object.assign(body, { move: undefined, plannedOn: -1, walkTo: body.x });

    const { move } = body;
    const dt = Math.min(most, LONGEST_STEP, physique.stride / physique.figures.speed);
    const speed = drive.speed * this.share;
    const gap = (move ? move.x : drive.hasPlace ? body.walkTo : NaN) - body.x;
    if (move) accelerate(physique, body, speedForMove(physique, body, move, speed, dt), dt);
    else if (Math.abs(gap) > physique.hair) accelerate(physique, body, speedToStopIn(physique, gap, speed, dt), dt);
    else accelerate(physique, body, this.#freely(drive.hasPlace ? 0 : drive.steering.x), dt);

    const dx = body.vx * dt;
    const isThere = Math.abs(gap) <= physique.hair;
    const arrives = isThere || (gap * dx > 0 && Math.abs(dx) >= Math.abs(gap));
    if (move && arrives && this.#isReadyFor(move, dt)) {
      const taken = isThere ? 0 : gap / body.vx;
      this.#stride(gap);
      body.x = move.x;
      if (move.kind === 'climb' || move.flight!.vx === 0) body.vx = 0;
      this.takeOff(move);
      return taken;
    }
    const stops = !move && arrives && !isThere && Math.abs(body.vx) <= 2 * physique.figures.acceleration * dt;
    if (dx === 0) return body.vx === 0 && !move && !(Math.abs(gap) > physique.hair) ? most : dt;
    if (this.#stride(stops ? gap : dx) || stops) body.vx = 0;
    if (body.isClimbing || physique.figures.climbs) body.isClimbing = !isRiding && physique.isOnRung(body.x, body.y);
    return dt;
  }

  /** Whether its speed is near enough to that at which the move was planned. */
  #isReadyFor({ flight }: Move, dt: number): boolean {
    const { acceleration, speed } = this.physique.figures;
    return Math.abs(this.body.vx - (flight?.vx ?? 0)) <= Math.max(1.5 * acceleration * dt, 0.1 * speed);
  }

  /** A velocity that it was given outright, with its neighbours' nudge. It brakes before an edge. */
  #freely(vx: number): number {
    const { body, physique } = this;
    const wanted = vx + this.nudge;
    if (wanted === 0 || body.state === 'riding') return wanted;
    const side = Math.sign(wanted);
    const braking = (body.vx * body.vx) / (2 * physique.figures.acceleration);
    const reach = 0.9 * physique.half + braking;
    const x = body.x + side * reach;
    const slack = physique.rise + (reach * physique.cells.height) / physique.cells.width;
    const isEdge = physique.fits(x, body.y) && physique.floorBetween(x, body.y, body.y + slack, body.y) === Infinity;
    if (isEdge) return 0;
    const isDearer =
      physique.costAt(body.x + side * (braking + physique.half / 4), body.y) > physique.costAt(body.x, body.y);
    return isDearer ? vx : wanted;
  }

  /** One that rides has no floor that we know of, so it goes only where there is safe ground to fall on. */
  #stride(dx: number): string | undefined {
    const { body, physique, guide } = this;
    if (body.state !== 'riding') return stride(physique, body, dx);
    const under = guide.graph.surfaces.below({ x: body.x + dx, y: body.y - physique.half });
    if (!physique.fits(body.x + dx, body.y) || !under || under.span.cost > 1) return 'edge';
    body.x += dx;
    return undefined;
  }
}
