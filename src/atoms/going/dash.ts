import { neighboursOf, angleTo, distance, pointAt, Task, turnBetween } from '../../foundation.js';
import type { Actor, Agent, Distance, Point } from '../../foundation.js';
import { checkBounded, checkFinite, checkNotNegative, checkOptions, checkPoint } from '../../foundation.js';
import { gapTo, ORIGIN } from './room.js';

export interface DashOptions {
  /** It may be more than the agent's top speed. Default `cells(12)`. */
  readonly speed?: Distance;
  /** Default 0.25. */
  readonly seconds?: number;
  /** A player or an agent at whose body it stops. With this, it stops at any other body in its way too. */
  readonly stopAt?: Actor;
}

export interface DashResult {
  /** Whether a wall, or the edge of a pit, cut it short. */
  readonly hitWall: boolean;
  /** True if it stopped at the body of `stopAt`, and otherwise absent. */
  readonly touched?: true;
  /** Whoever else it stopped at, if anyone. */
  readonly bystander?: Actor;
}

/** It brushes past a bystander whose middle is further from its line than this share of their radii together. */
const SQUARELY = 0.55;

/**
 * Shoots along an angle, or towards where a point is as it starts, for `speed` × `seconds` at any frame rate, and stops
 * dead. It does not turn, and swerves for nobody. Claims steering. It ends when the time is up, or once the body has
 * come up against a wall or, with `stopAt`, against someone. Cancelled, the agent stops where it is.
 *
 * @example
 * const { hitWall } = await s.start(new Dash(contact.position, { speed: cells(14), seconds: 0.4 }));
 * if (hitWall) await s.start(new Wait(1));
 */
export class Dash extends Task<DashResult, Agent> {
  static label = 'Dash';
  static savedFields = ['angle', 'reached', 'timeLeft', 'stopped'];
  private readonly speed: Distance;
  private readonly stopAt: Actor | undefined;
  private angle = 0;
  /** Where it has got to. The body follows at the tick's end, or in the next step of the host's physics. */
  private reached: Point = ORIGIN;
  private timeLeft: number;
  private stopped: { readonly at: number; readonly result: DashResult } | undefined;

  constructor(
    private readonly towards: number | Point,
    options: DashOptions = {},
  ) {
    super();
    checkOptions('Dash', options, ['speed', 'seconds', 'stopAt']);
    const { speed = { cells: 12 }, seconds = 0.25, stopAt } = options;
    if (typeof towards === 'number') checkFinite('Dash: angle', towards);
    else checkPoint('Dash: point', towards);
    if (stopAt !== undefined) {
      checkPoint('Dash: stopAt', stopAt);
      checkNotNegative('Dash: stopAt.radius', stopAt.radius);
    }
    this.speed = checkBounded('Dash: speed', speed);
    this.timeLeft = checkNotNegative('Dash: seconds', seconds);
    checkFinite('Dash: seconds', seconds);
    this.stopAt = stopAt;
  }

  protected start(): void {
    const { agent, towards } = this;
    if (typeof towards === 'number') this.angle = towards;
    else this.angle = distance(agent, towards) > 0 ? angleTo(agent, towards) : agent.facing;
    // A body with gravity can only dash along its floor.
    if (agent.terrain.footholds) this.angle = Math.abs(turnBetween(0, this.angle)) > Math.PI / 2 ? Math.PI : 0;
    agent.steer(this, ORIGIN);
    this.resume();
  }

  protected resume(): void {
    this.reached = { x: this.agent.x, y: this.agent.y };
    this.agent.moveBy(ORIGIN);
    if (!this.stopped) this.setAlarm(this.timeLeft);
  }

  protected update(dt: number): void {
    if (!this.stopped) this.#go(Math.min(dt, this.timeLeft));
    // It waits for the tick after a collision, so that the next task finds the body where it stopped.
    else if (this.agent.world.time > this.stopped.at) this.complete(this.stopped.result);
  }

  protected onAlarm(): void {
    if (!this.stopped) this.#go(this.timeLeft);
    if (!this.stopped) this.complete({ hitWall: false });
  }

  #go(seconds: number): void {
    const { agent, angle } = this;
    if (agent.terrain.footholds) this.reached = { x: this.reached.x, y: agent.y };
    const wanted = agent.measure(this.speed) * seconds;
    const { body, length } = this.#runFor(wanted);
    const share = agent.moveBy(pointAt(ORIGIN, angle, length));
    this.timeLeft -= seconds;
    this.reached = pointAt(this.reached, angle, length * share);
    const at = agent.world.time;
    const { stopAt, reached } = this;
    const isWithinReach = stopAt && !stopAt.removed && gapTo(agent, reached, stopAt) <= 0;
    if (share < 1) this.stopped = { at, result: isWithinReach ? { hitWall: false, touched: true } : { hitWall: true } };
    else if (length < wanted)
      this.stopped = {
        at,
        result: { hitWall: false, ...(body === this.stopAt ? { touched: true } : { bystander: body! }) },
      };
  }

  /** How much of a length it can go, and who stops it. With gravity it looks stride by stride, as the floor may slope. */
  #runFor(wanted: number): { body?: Actor; length: number } {
    const { agent, angle, stopAt } = this;
    if (!stopAt) return { length: wanted };
    const { terrain, radius, world } = agent;
    const stride = terrain.footholds ? Math.max(radius, world.unit / 4) / 2 : wanted;
    for (let gone = 0, from = this.reached; ; gone += stride) {
      const left = wanted - gone;
      const body = this.#firstBody(stopAt, from, Math.min(stride, left));
      const room = this.#roomBefore(body, from);
      if (room < Math.min(stride, left)) return { body, length: gone + room };
      const next = pointAt(from, angle, stride);
      const floor = left > stride && terrain.footholds!([next])[0];
      if (!floor) return { length: wanted };
      from = { x: next.x, y: floor.y };
    }
  }

  /** An invisible player is no body to it, and nor is an agent that is dormant or keeps no room for itself. */
  #firstBody(stopAt: Actor, from: Point, length: number): Actor {
    // In cells: the largest radius that it looks out for.
    const LARGEST = 2;
    const { agent } = this;
    const { players, unit } = agent.world;
    const near = neighboursOf(agent, distance(agent, from) + length + agent.radius + LARGEST * unit);
    let [first, least] = [stopAt, this.#roomBefore(stopAt, from)];
    const consider = (other: Actor): void => {
      const room = this.#roomBefore(other, from);
      if (room < least) [first, least] = [other, room];
    };
    for (const player of players) if (player.visibility > 0) consider(player);
    for (const other of near) if (other.stats.separation > 0) consider(other);
    return first;
  }

  #roomBefore(body: Actor, from: Point): number {
    if (body.removed) return Infinity;
    const { x, y } = pointAt(ORIGIN, this.angle, 1);
    const ahead = (body.x - from.x) * x + (body.y - from.y) * y;
    const aside = (body.y - from.y) * x - (body.x - from.x) * y;
    const touching = body.radius + this.agent.radius;
    // With gravity it cannot aim up or down, so it reaches a little for a target who stands just off its level.
    const reaches = body === this.stopAt && body.gait === 'still' && !!this.agent.terrain.footholds;
    if (reaches && ahead >= 0 && Math.abs(aside) > touching && gapTo(this.agent, { x: body.x, y: from.y }, body) <= 0)
      return ahead;
    if (ahead < 0 || Math.abs(aside) > (body === this.stopAt ? 1 : SQUARELY) * touching) return Infinity;
    return Math.max(0, ahead - Math.sqrt(touching * touching - aside * aside));
  }
}
