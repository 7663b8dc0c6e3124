import { distance, Task } from '../../foundation.js';
import type { Agent, Distance, Pace, Path, Point } from '../../foundation.js';
import { areOpen, canTurn, isGoalTaken, isOverPit, lengthOf, ON_POINT } from './legs.js';
import { ORIGIN, speedAt } from './room.js';

/** How a journey ended. */
export interface Arrival {
  readonly arrived: boolean;
  readonly reason: 'arrived' | 'unreachable' | 'stuck' | 'no-cover';
}

/** Progress is checked this often, in seconds. So many failed checks, less half the good, mean that it is stuck. */
const CHECK_INTERVAL = 0.5;
const STALLS = 4;
/** What a failed check counts for while it waits its turn. So even a queue is given up in the end. */
const QUEUEING = 0.025;
const NEAR_CORNER = { cells: 1 };
/** In cells: from how far it knocks at a door, and from how far it does that or turns a corner in a crowd. */
const AT_DOOR = 0.15;
const IN_CROWD = 2;

/** What the atoms that walk somewhere share: follow a path, and plan again when pushed off it, cut off or held up. It waits at doors, and its turn in a crowd. */
export abstract class PathFollower<Result = Arrival> extends Task<Result, Agent> {
  static savedFields = [
    'ahead',
    'reachesGoal',
    'plannedOn',
    'untilCheck',
    'leftAtLastCheck',
    'stalls',
    'farFor',
    'door',
    'claimedSpeed',
  ];
  /** @internal The points still ahead. None while a search waits for its turn. */
  ahead: readonly Point[] | undefined;
  private reachesGoal = false;
  private plannedOn = 0;
  private untilCheck = CHECK_INTERVAL;
  private leftAtLastCheck = 0;
  private stalls = 0;
  /** The seconds before it could be near its next point. Until then there is nothing to look at. */
  private farFor = 0;
  /** Where it has to stop for a shut door on this leg. */
  private door: Point | undefined;
  private claimedSpeed = 0;
  /** From how far it tries to cut a corner. */
  protected readonly cornerRange: Distance = NEAR_CORNER;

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
    // Nearly every tick only counts down. So many kinds of task share this code that each read of a field is slow.
    const { agent, untilCheck, farFor } = this;
    const isCruising = untilCheck > dt && farFor > dt && this.ahead && !this.door;
    if (
      isCruising &&
      this.plannedOn === agent.world.terrainVersion &&
      this.claimedSpeed === agent.speedOf(this.speed)
    ) {
      this.untilCheck = untilCheck - dt;
      this.farFor = farFor - dt;
    } else this.#attend(dt);
  }

  #attend(dt: number): void {
    const { agent } = this;
    if (this.ahead && this.plannedOn !== agent.world.terrainVersion) {
      this.plannedOn = agent.world.terrainVersion;
      if (areOpen(agent, this.ahead, Infinity)) this.headFor(this.ahead[0]!);
      else this.ahead = undefined;
    }
    // `setTraits` may have changed what its pace means.
    if (this.ahead && this.claimedSpeed !== agent.speedOf(this.speed)) this.headFor(this.ahead[0]!);
    if (this.ahead && this.door && this.waitsAtDoor(this.door, this.ahead[0]!)) return;
    if (this.ahead || isOverPit(agent)) this.untilCheck -= dt;
    this.farFor -= dt;
    const ending = this.untilCheck <= 0 ? this.checkProgress() : undefined;
    if (ending) {
      this.stalls = 0;
      this.finish(ending);
    } else if (!this.ahead || this.farFor <= 0) this.follow();
  }

  private follow(): void {
    const { agent } = this;
    const { unit } = agent.world;
    let ahead = this.ahead;
    if (!ahead) {
      // No way leads out of a pit, so it plans once it has scrambled back.
      if (isOverPit(agent)) return;
      const path = this.plan();
      if (!path) return;
      if (path.points.length === 0) return this.finish('unreachable');
      ahead = path.points.length > 1 ? path.points.slice(1) : path.points;
      this.reachesGoal = path.found;
      this.leftAtLastCheck = path.length;
      this.plannedOn = agent.world.terrainVersion;
    }

    const reach = Math.max(agent.measure(this.cornerRange), (agent.heldUp ? IN_CROWD : ON_POINT) * unit);
    while (ahead.length > 1 && distance(agent, ahead[0]!) <= reach) {
      if (!canTurn(agent, ahead[0]!, ahead[1]!, speedAt(agent, this.speed))) break;
      ahead = ahead.slice(1);
    }
    if (ahead !== this.ahead) this.headFor(ahead[0]!);
    this.ahead = ahead;
    const near = ahead.length > 1 ? reach : agent.measure(this.within) + ON_POINT * unit;
    const gap = distance(agent, ahead[0]!) - near;
    this.farFor = Math.min(gap / agent.stats.topSpeed, CHECK_INTERVAL) || 0;
    if (ahead.length === 1 && gap <= 0) this.finish(this.reachesGoal ? 'arrived' : 'unreachable');
  }

  private headFor(point: Point): void {
    this.door = this.agent.doorBetween(this.agent, point);
    this.claimedSpeed = this.agent.speedOf(this.speed);
    this.agent.steerTo(this, this.door ?? point, this.claimedSpeed);
  }

  /** Knocks, if it has come to the door. Once that has opened or been given up on, the way is planned again. */
  private waitsAtDoor(door: Point, beyond: Point): boolean {
    const { agent } = this;
    const reach = agent.heldUp || this.stalls > 0 ? IN_CROWD : AT_DOOR;
    if (distance(agent, door) > reach * agent.world.unit) return false;
    if (agent.knock(agent, beyond)) return true;
    this.ahead = undefined;
    return false;
  }

  /** Returns how the journey has ended, if it has. */
  private checkProgress(): Arrival['reason'] | undefined {
    const { agent, ahead = [] } = this;
    const left = lengthOf(agent, ahead);
    const advanced = this.leftAtLastCheck - left > 0.05 * speedAt(agent, this.speed) * CHECK_INTERVAL;
    this.stalls = Math.max(0, this.stalls + (advanced ? -0.5 : agent.heldUp ? QUEUEING : 1));
    this.leftAtLastCheck = left;
    this.untilCheck = CHECK_INTERVAL;
    if (!advanced && ahead.length === 1 && isGoalTaken(agent, ahead[0]!)) {
      return this.reachesGoal ? 'arrived' : 'unreachable';
    }
    if (!advanced || !areOpen(agent, ahead, 1)) this.ahead = undefined;
    return this.stalls >= STALLS ? 'stuck' : undefined;
  }
}
