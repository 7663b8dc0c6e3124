import type { Agent, Drive, Point } from '../../index.js';
import { LADDER } from '../map/cells.js';
import type { Physique } from '../map/physique.js';
import { clamp } from '../map/surfaces.js';
import type { Guide } from '../paths/guide.js';
import type { Stance } from '../types.js';
import { forgetWay, type Body, type Move } from './body.js';
import { Legs } from './legs.js';
import { airStep, fly, steerInAir, stride } from './physics.js';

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

/** Takes one body through time, on the ground, in the air and on ladders, and tells of each change. */
export class Pilot {
  readonly agent: Agent;
  readonly body: Body;
  readonly physique: Physique;
  readonly legs: Legs;

  constructor(readonly guide: Guide) {
    this.agent = guide.agent!;
    this.body = guide.body!;
    this.physique = guide.graph.physique;
    this.legs = new Legs(guide, (move) => this.takeOff(move));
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
    // An engine may hold a body a little off the floor, and one that is spawned in the middle of a cell is meant to stand.
    const drop = body.state === 'new' ? this.agent.world.unit / 2 : physique.half / 10;
    const free = physique.fits(x, y) ? undefined : physique.nearestFit(x, y);
    Object.assign(body, { x, y, ...free, vx: 0, vy: 0, state: 'ground', move: undefined, plannedOn: -1 });
    const floor = physique.floorBetween(body.x, body.y - physique.half / 10, body.y + drop, -Infinity);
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
      else left -= this.legs.walk(drive, left);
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
    body.state = state;
    body.isClimbing = isClimbing;
    body.vy = 0;
    forgetWay(body);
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
}
