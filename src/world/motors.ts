import type { Base } from '../systems/base/base.js';
import { liveClaim } from '../systems/base/claims.js';
import type { Table } from '../systems/base/table.js';
import { turnBetween } from '../terrain/point.js';
import type { Vector } from '../terrain/point.js';
import { slide } from '../terrain/queries/slide.js';
import type { Agent } from './agent.js';
import { Column } from './table.js';

/** What the `Steering` and `Aiming` columns say of the pair that follows each. */
const NOTHING = 0;
const AS_GIVEN = 1;
const TO_PLACE = 2;
const TO_CONTACT = 3;

/** Turns agents' claims into movement, within their acceleration, top speed and turn rate. */
export class Motors {
  readonly #step: Vector = { x: 0.5, y: 0.5 };

  constructor(
    private readonly table: Table,
    private readonly base: Base,
  ) {}

  drive(agent: Agent): void {
    const { values: cells } = this.table;
    const { row, liveVelocity } = agent;
    if (agent.claimsChanged) this.noteClaims(agent);
    const dt = this.base.frame.dt * cells[row + Column.Rate]!;
    if (dt > 0) {
      this.#accelerate(agent);
      if (!agent.move) this.#move(agent);
      if (cells[row + Column.Aiming] !== NOTHING) this.#turn(agent);
      cells[row + Column.Cooldown] = Math.max(0, cells[row + Column.Cooldown]! - dt);
    }
    if (liveVelocity) this.showVelocity(agent, liveVelocity);
  }

  /** Writes an agent's velocity in the host's time. */
  showVelocity({ row }: Agent, velocity: Vector): void {
    const { values: cells } = this.table;
    const scale = this.base.frame.timeScale * cells[row + Column.Rate]!;
    velocity.x = scale && cells[row + Column.Vx]! * scale;
    velocity.y = scale && cells[row + Column.Vy]! * scale;
  }

  /** Copies the claims that count into the agent's row, where they stay until its tasks change something. */
  noteClaims(agent: Agent): void {
    const { values: cells } = this.table;
    const { row, stats } = agent;
    const steering = liveClaim(agent.steering);
    const aiming = liveClaim(agent.aiming);
    const x = steering ? steering.x : 0;
    const y = steering ? steering.y : 0;
    const toPlace = steering?.kind === 'place';
    agent.claimsChanged = false;
    cells[row + Column.Rate] = agent.runner.rate;
    cells[row + Column.Steering] = toPlace ? TO_PLACE : AS_GIVEN;
    cells[row + Column.SteerX] = x;
    cells[row + Column.SteerY] = y;
    cells[row + Column.Speed] = Math.min(toPlace ? steering.speed : Math.sqrt(x * x + y * y), stats.topSpeed);

    const kind = aiming?.kind;
    const isAhead = kind === 'forward' && !toPlace && (x !== 0 || y !== 0);
    const isAtPlace = kind === 'place' || (kind === 'forward' && toPlace);
    cells[row + Column.Aiming] =
      kind === 'angle' || isAhead ? AS_GIVEN : isAtPlace ? TO_PLACE : kind === 'contact' ? TO_CONTACT : NOTHING;
    cells[row + Column.AimX] = isAhead ? Math.atan2(y, x) : kind === 'forward' ? x : aiming ? aiming.x : 0;
    cells[row + Column.AimY] = kind === 'forward' ? y : aiming ? aiming.y : 0;
  }

  #accelerate({ row, stats, x, y }: Agent): void {
    const { values: cells } = this.table;
    const dt = this.base.frame.dt * cells[row + Column.Rate]!;
    const toPlace = cells[row + Column.Steering] === TO_PLACE;
    const dx = cells[row + Column.SteerX]! - (toPlace ? x : 0);
    const dy = cells[row + Column.SteerY]! - (toPlace ? y : 0);
    const length = Math.sqrt(dx * dx + dy * dy);

    // What the claim asks for, and what its neighbours add.
    let speed = cells[row + Column.Speed]!;
    let push = Math.max(speed, stats.walkSpeed / 2);
    if (toPlace && length > 0) {
      // The fastest it can go this tick and still stop on the spot. Neighbours give way near it, or none would arrive.
      speed = Math.min(speed, (2 * length) / (dt + Math.sqrt(dt * dt + (2 * length) / stats.acceleration)));
      if (length < stats.separation) push *= length / stats.separation;
    }
    const along = length > 0 ? speed / length : 0;
    let wantX = dx * along + cells[row + Column.PushX]! * push;
    let wantY = dy * along + cells[row + Column.PushY]! * push;
    const wanted = Math.sqrt(wantX * wantX + wantY * wantY);
    if (wanted > stats.topSpeed) {
      wantX *= stats.topSpeed / wanted;
      wantY *= stats.topSpeed / wanted;
    }

    // What its legs can do.
    const changeX = wantX - cells[row + Column.Vx]!;
    const changeY = wantY - cells[row + Column.Vy]!;
    const change = Math.sqrt(changeX * changeX + changeY * changeY);
    const unmet = change > stats.acceleration * dt ? 1 - (stats.acceleration * dt) / change : 0;
    const vx = wantX - changeX * unmet;
    const vy = wantY - changeY * unmet;
    const wouldPass = toPlace && (vx * dx + vy * dy) * dt >= length * length;
    cells[row + Column.Vx] = wouldPass ? dx / dt : vx;
    cells[row + Column.Vy] = wouldPass ? dy / dt : vy;
  }

  #move(agent: Agent): void {
    const { values: cells } = this.table;
    const { row, body } = agent;
    const step = this.#step;
    const dt = this.base.frame.dt * cells[row + Column.Rate]!;
    step.x = cells[row + Column.Vx]! * dt;
    step.y = cells[row + Column.Vy]! * dt;
    if (step.x === 0 && step.y === 0) return;
    slide(this.base.terrain, agent, step, agent.radius);
    cells[row + Column.Vx] = step.x / dt;
    cells[row + Column.Vy] = step.y / dt;
    this.base.population.setPosition(agent, agent);
    body.x = agent.x;
    body.y = agent.y;
  }

  #turn(agent: Agent): void {
    const { values: cells } = this.table;
    const { row } = agent;
    const kind = cells[row + Column.Aiming];
    let angle = cells[row + Column.AimX]!;
    if (kind !== AS_GIVEN) {
      const place = kind === TO_CONTACT ? (agent.contact?.position ?? agent) : undefined;
      const dx = (place ? place.x : angle) - agent.x;
      const dy = (place ? place.y : cells[row + Column.AimY]!) - agent.y;
      // Standing on the place, rounding errors would spin it.
      if (Math.abs(dx) + Math.abs(dy) <= 1e-6 * agent.radius) return;
      angle = Math.atan2(dy, dx);
    }
    if (angle === agent.facing) return;
    const turn = turnBetween(agent.facing, angle);
    const most = agent.stats.turnRate * this.base.frame.dt * cells[row + Column.Rate]!;
    agent.facing = turnBetween(0, Math.abs(turn) <= most ? angle : agent.facing + Math.sign(turn) * most);
  }
}
