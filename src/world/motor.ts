import { turnBetween } from '../terrain/point.js';
import { slide } from '../terrain/slide.js';
import type { Agent } from './agent.js';
import { liveClaim } from './claims.js';
import type { Claim } from './claims.js';

/** Turns an agent's claims into movement, within its acceleration, top speed and turn rate. */
export class Motor {
  /** The latest claims on its legs and its aim. */
  steering: Claim | undefined;
  aiming: Claim | undefined;
  /** Its velocity, by its own clock. */
  vx = 0;
  vy = 0;
  /** Where its neighbours are pushing it this tick, as a share of its speed. */
  pushX = 0;
  pushY = 0;

  /** Moves and turns the agent through `hostDt` of the host's time, of which the agent lives `scale` times as much. */
  drive(agent: Agent, hostDt: number, worldScale: number): void {
    const { stats, velocity, runner } = agent;
    const scale = runner.paused ? 0 : worldScale * runner.timeScale;
    const dt = hostDt * scale;
    if (dt === 0) {
      if (scale === 0) velocity.x = velocity.y = 0;
      return;
    }

    // What the claim asks for.
    const claim = liveClaim(this.steering);
    const topSpeed = Math.max(stats.runSpeed, stats.walkSpeed);
    const toPlace = claim?.kind === 'place';
    const dx = claim ? (toPlace ? claim.x - agent.x : claim.x) : 0;
    const dy = claim ? (toPlace ? claim.y - agent.y : claim.y) : 0;
    const length = Math.sqrt(dx * dx + dy * dy);
    let speed = Math.min(toPlace ? claim.speed : length, topSpeed);
    let push = Math.max(speed, stats.walkSpeed / 2);
    if (toPlace && length > 0) {
      // The fastest it can go this tick and still stop on the spot. Neighbours give way near it, or none would arrive.
      speed = Math.min(speed, (2 * length) / (dt + Math.sqrt(dt * dt + (2 * length) / stats.acceleration)));
      if (length < stats.separation) push *= length / stats.separation;
    }
    let wantX = (length > 0 ? (dx / length) * speed : 0) + this.pushX * push;
    let wantY = (length > 0 ? (dy / length) * speed : 0) + this.pushY * push;
    const wanted = Math.sqrt(wantX * wantX + wantY * wantY);
    if (wanted > topSpeed) {
      wantX *= topSpeed / wanted;
      wantY *= topSpeed / wanted;
    }

    // What its legs can do.
    const changeX = wantX - this.vx;
    const changeY = wantY - this.vy;
    const change = Math.sqrt(changeX * changeX + changeY * changeY);
    const share = change > stats.acceleration * dt ? (stats.acceleration * dt) / change : 1;
    this.vx = share === 1 ? wantX : this.vx + changeX * share;
    this.vy = share === 1 ? wantY : this.vy + changeY * share;
    if (toPlace && (this.vx * dx + this.vy * dy) * dt >= length * length) {
      this.vx = dx / dt;
      this.vy = dy / dt;
    }

    // What the walls allow. `velocity` holds the step for a moment, which saves an object.
    if (!agent.move && (this.vx !== 0 || this.vy !== 0)) {
      velocity.x = this.vx * dt;
      velocity.y = this.vy * dt;
      slide(agent.world.terrain, agent, velocity, agent.radius);
      this.vx = velocity.x / dt;
      this.vy = velocity.y / dt;
      agent.body.x = agent.x;
      agent.body.y = agent.y;
    }
    velocity.x = this.vx * scale;
    velocity.y = this.vy * scale;

    const aim = liveClaim(this.aiming);
    if (!aim) return;
    const { memory } = agent;
    const aimX = aim.kind === 'forward' ? dx : (aim.kind === 'contact' ? memory.x : aim.x) - agent.x;
    const aimY = aim.kind === 'forward' ? dy : (aim.kind === 'contact' ? memory.y : aim.y) - agent.y;
    if (aim.kind !== 'angle' && ((aimX === 0 && aimY === 0) || (aim.kind === 'contact' && !memory.via))) return;
    const turn = turnBetween(agent.facing, aim.kind === 'angle' ? aim.x : Math.atan2(aimY, aimX));
    const most = stats.turnRate * dt;
    agent.facing = turnBetween(0, agent.facing + Math.max(-most, Math.min(most, turn)));
  }
}
