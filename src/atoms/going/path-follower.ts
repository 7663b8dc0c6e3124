import { angleTo, distance, Task } from '../../foundation.js';
import type { Agent, Distance, Pace, Path, Point } from '../../foundation.js';
import { ORIGIN, probe, speedAt } from './room.js';

/** How a journey ended. */
export interface Arrival {
  readonly arrived: boolean;
  readonly reason: 'arrived' | 'unreachable' | 'stuck' | 'no-cover';
}

/** Progress is checked this often, in seconds. So many failed checks, less half the good, mean that it is stuck. */
const CHECK_INTERVAL = 0.5;
const STALLS = 4;
/** In cells: how near counts as on the goal or a corner, and from how far the agent tries to cut a corner. */
const ON_GOAL = 0.002;
const ON_CORNER = 0.2;
const NEAR_CORNER = 1;

/** What the atoms that walk somewhere share: follow a path, and plan again when pushed off it, cut off or held up. */
export abstract class PathFollower<Result = Arrival> extends Task<Result, Agent> {
  static savedFields = ['ahead', 'reachesGoal', 'plannedOn', 'untilCheck', 'leftAtLastCheck', 'stalls', 'farFor'];
  /** @internal The points still ahead. None while a search waits for its turn. */
  ahead: readonly Point[] | undefined;
  private reachesGoal = false;
  private plannedOn = 0;
  private untilCheck = CHECK_INTERVAL;
  private leftAtLastCheck = 0;
  private stalls = 0;
  /** The seconds before it could be near its next point. Until then there is nothing to look at. */
  private farFor = 0;

  constructor(
    private readonly speed: Pace,
    private readonly within: Distance,
  ) {
    super();
  }

  /** Searches for the way. Undefined means that the budget is spent, and it is asked again in the next tick. */
  protected abstract plan(): Path | undefined;

  protected abstract finish(reason: Arrival['reason']): void;

  protected start(): void {
    this.agent.steer(this, ORIGIN);
    this.follow();
  }

  protected resume(): void {
    this.ahead = undefined;
    this.start();
  }

  protected update(dt: number): void {
    if (this.ahead && this.plannedOn !== this.agent.world.terrainVersion && !this.isOpen(Infinity)) {
      this.ahead = undefined;
    }
    if (this.ahead) this.untilCheck -= dt;
    if (this.untilCheck <= 0) this.checkProgress();
    this.farFor -= dt;
    if (this.stalls >= STALLS) {
      this.stalls = 0;
      this.finish('stuck');
    } else if (!this.ahead || this.farFor <= 0) this.follow();
  }

  private follow(): void {
    const { agent } = this;
    let ahead = this.ahead;
    if (!ahead) {
      const path = this.plan();
      if (!path) return;
      if (path.points.length === 0) return this.finish('unreachable');
      ahead = path.points.length > 1 ? path.points.slice(1) : path.points;
      this.reachesGoal = path.found;
      this.leftAtLastCheck = path.length;
    }
    this.plannedOn = agent.world.terrainVersion;

    while (ahead.length > 1 && this.canTurn(ahead[0]!, ahead[1]!)) ahead = ahead.slice(1);
    if (ahead !== this.ahead) agent.steerTo(this, ahead[0]!, this.speed);
    this.ahead = ahead;
    const near =
      ahead.length > 1 ? NEAR_CORNER * agent.world.unit : agent.measure(this.within) + ON_GOAL * agent.world.unit;
    const gap = distance(agent, ahead[0]!) - near;
    this.farFor = Math.min(gap / agent.stats.topSpeed, CHECK_INTERVAL) || 0;
    if (ahead.length === 1 && gap <= 0) {
      this.finish(this.reachesGoal ? 'arrived' : 'unreachable');
    }
  }

  /** Whether it can make for the point after a corner. Into a gap that it only just fits, it can only from rest. */
  private canTurn(corner: Point, next: Point): boolean {
    const { agent } = this;
    const { radius, velocity, world } = agent;
    const away = distance(agent, corner) / world.unit;
    if (away > NEAR_CORNER) return false;
    // The host's physics may hold a body a little inside a wall, from where no line is clear.
    if (!agent.terrain.canWalk(agent, agent, radius)) return away < ON_CORNER;
    const turnTime = speedAt(agent, this.speed) / agent.stats.acceleration || 0;
    const drift = probe(agent, angleTo(ORIGIN, velocity), (distance(ORIGIN, velocity) * Math.min(turnTime, 1)) / 2);
    return agent.terrain.canWalk(drift, next, radius) && agent.terrain.canWalk(agent, next, radius);
  }

  private checkProgress(): void {
    const { agent, ahead = [] } = this;
    let left = 0;
    for (let i = 0; i < ahead.length; i++) left += distance(i > 0 ? ahead[i - 1]! : agent, ahead[i]!);
    const advanced = this.leftAtLastCheck - left > 0.05 * speedAt(agent, this.speed) * CHECK_INTERVAL;
    this.stalls = Math.max(0, this.stalls + (advanced ? -0.5 : 1));
    this.leftAtLastCheck = left;
    this.untilCheck = CHECK_INTERVAL;
    if (!advanced || !this.isOpen(1)) this.ahead = undefined;
  }

  /** Whether that many of the legs ahead can be walked. The first may brush a wall, along which the body will slide. */
  private isOpen(legs: number): boolean {
    const { agent, ahead = [] } = this;
    const { terrain } = agent;
    for (let i = 0; i < Math.min(legs, ahead.length); i++) {
      if (!terrain.canWalk(i > 0 ? ahead[i - 1]! : agent, ahead[i]!, agent.radius * (i > 0 ? 1 : 0.5))) return false;
    }
    return true;
  }
}
