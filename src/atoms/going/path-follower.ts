import { changesSince, checkDistance, checkPace, distance, placeMeanwhile, Task } from '../../foundation.js';
import type { Agent, Distance, Pace, Path, Point } from '../../foundation.js';
import { areOpen, canTurn, isGoalTaken, isOverPit, lengthOf, ON_POINT } from './legs.js';
import { liesOn, mayShorten, saves } from './rerouting.js';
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

/**
 * The base of every atom that walks somewhere. Give it `plan` and `finish`, and it claims steering and follows the
 * path. It plans again when it is pushed off that, cut off or held up, and when a change to the map makes another way
 * cheaper. It waits at doors, and for its turn in a crowd. If you have a `start` or an `update`, call this one's from it.
 *
 * @example
 * class GoHome extends PathFollower {
 *   protected plan() { return this.agent.findPath(home); }
 *   protected finish(reason) { this.complete({ arrived: reason === 'arrived', reason }); }
 * }
 */
export abstract class PathFollower<Result = Arrival, A extends Agent = Agent> extends Task<Result, A> {
  // prettier-ignore
  static savedFields = [
    'ahead', 'reachesGoal', 'plannedOn', 'unreviewed', 'isReviewing', 'untilCheck', 'leftAtLastCheck', 'stalls', 'farFor',
    'door', 'claimedSpeed',
  ];
  /** The points still ahead. Set it to undefined to have the way planned again. */
  protected ahead: readonly Point[] | undefined;
  private reachesGoal = false;
  private plannedOn = 0;
  /** The version of the map after which changes may have made a better way, and whether it is looking for one now. */
  private unreviewed: number | undefined;
  private isReviewing = false;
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

  /** @param within How near the path's end counts as there. */
  constructor(
    private readonly speed: Pace = 'run',
    private readonly within: Distance = { cells: 0.1 },
  ) {
    super();
    const name = new.target.label ?? new.target.name;
    checkPace(`${name}: speed`, speed);
    checkDistance(`${name}: within`, within);
  }

  /** Searches for the way. Undefined means that it is not ready, and it is asked again in the next tick. */
  protected abstract plan(): Path | undefined;

  /** The journey has ended. Complete the task, or set `ahead` to undefined to begin another. */
  protected abstract finish(reason: Arrival['reason']): void;

  protected start(): void {
    this.agent.steer(this, ORIGIN);
    this.#follow();
  }

  protected resume(): void {
    this.ahead = undefined;
    this.start();
  }

  protected update(dt: number): void {
    // Nearly every tick only counts down. So many kinds of task share this code that each read of a field is slow.
    const { agent, untilCheck, farFor } = this;
    const isCruising = untilCheck > dt && farFor > dt && this.ahead && !this.door && !this.isReviewing;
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
    if (this.ahead && this.plannedOn !== agent.world.terrainVersion) this.#takeInChanges(this.ahead);
    if (this.ahead && this.isReviewing) this.#review(this.ahead);
    // `setTraits` may have changed what its pace means.
    if (this.ahead && this.claimedSpeed !== agent.speedOf(this.speed)) this.#headFor(this.ahead[0]!);
    if (this.ahead && this.door && this.#waitsAtDoor(this.door, this.ahead[0]!)) return;
    if (this.ahead || isOverPit(agent)) this.untilCheck -= dt;
    this.farFor -= dt;
    const ending = this.untilCheck <= 0 ? this.#checkProgress() : undefined;
    if (ending) {
      this.stalls = 0;
      this.finish(ending);
    } else if (!this.ahead || this.farFor <= 0) this.#follow();
  }

  /** A change on its way is heeded at once. Any other waits for the next check of its progress. */
  #takeInChanges(ahead: readonly Point[]): void {
    const { agent, plannedOn } = this;
    this.unreviewed ??= plannedOn;
    this.plannedOn = agent.world.terrainVersion;
    if (!liesOn(agent, ahead, changesSince(agent.world, plannedOn))) return;
    this.isReviewing ||= agent.terrain.costOfWalk !== undefined;
    if (areOpen(agent, ahead, Infinity)) this.#headFor(ahead[0]!);
    else this.ahead = undefined;
  }

  /** Looks for a better way while it goes on by the old one. Only a change that is on one of the two can be the cause. */
  #review(ahead: readonly Point[]): void {
    const { agent, reachesGoal } = this;
    const changes = changesSince(agent.world, this.unreviewed!);
    if (!reachesGoal || mayShorten(agent, ahead, changes)) {
      const other = reachesGoal ? agent.findPath(ahead.at(-1)!) : this.plan();
      if (!other) return;
      const way = other.points.slice(1);
      const leadsFurther = other.found || distance(way.at(-1) ?? agent, ahead.at(-1)!) > ON_POINT * agent.world.unit;
      const isBetter = (!reachesGoal && leadsFurther) || (other.found === reachesGoal && saves(agent, way, ahead));
      if (isBetter && (liesOn(agent, way, changes) || liesOn(agent, ahead, changes))) this.ahead = undefined;
    }
    this.unreviewed = undefined;
    this.isReviewing = false;
  }

  #follow(): void {
    const { agent } = this;
    const { unit } = agent.world;
    let ahead = this.ahead;
    if (!ahead) {
      // No way leads out of a pit, so it plans once it has scrambled back.
      if (isOverPit(agent)) return;
      const path = this.plan();
      // One that has yet to set off does so while a long search goes on.
      const place = !path && this.leftAtLastCheck === 0 && placeMeanwhile(agent);
      if (place) agent.steerTo(this, place, this.speed);
      if (!path) return;
      if (path.points.length === 0) return this.finish('unreachable');
      ahead = path.points.length > 1 ? path.points.slice(1) : path.points;
      this.reachesGoal = path.found;
      this.leftAtLastCheck = path.length;
      this.plannedOn = agent.world.terrainVersion;
      this.unreviewed = undefined;
      this.isReviewing = false;
    }

    const reach = Math.max(agent.measure(this.cornerRange), (agent.heldUp ? IN_CROWD : ON_POINT) * unit);
    while (ahead.length > 1 && distance(agent, ahead[0]!) <= reach) {
      if (!canTurn(agent, ahead[0]!, ahead[1]!, speedAt(agent, this.speed))) break;
      ahead = ahead.slice(1);
    }
    if (ahead !== this.ahead) this.#headFor(ahead[0]!);
    this.ahead = ahead;
    const near = ahead.length > 1 ? reach : agent.measure(this.within) + ON_POINT * unit;
    const gap = distance(agent, ahead[0]!) - near;
    // A body that jumps or falls may get there sooner than it could run.
    this.farFor = Math.min(gap / agent.stats.topSpeed, agent.terrain.canFollow ? 0.1 : CHECK_INTERVAL) || 0;
    if (ahead.length === 1 && gap <= 0) this.finish(this.reachesGoal ? 'arrived' : 'unreachable');
  }

  #headFor(point: Point): void {
    this.door = this.agent.doorBetween(this.agent, point);
    this.claimedSpeed = this.agent.speedOf(this.speed);
    this.agent.steerTo(this, this.door ?? point, this.claimedSpeed);
  }

  /** Knocks, if it has come to the door. Once that has opened or been given up on, the way is planned again. */
  #waitsAtDoor(door: Point, beyond: Point): boolean {
    const { agent } = this;
    const reach = agent.heldUp || this.stalls > 0 ? IN_CROWD : AT_DOOR;
    if (distance(agent, door) > reach * agent.world.unit) return false;
    if (agent.knock(agent, beyond)) return true;
    this.ahead = undefined;
    return false;
  }

  /** Returns how the journey has ended, if it has. */
  #checkProgress(): Arrival['reason'] | undefined {
    const { agent, ahead = [] } = this;
    const left = lengthOf(agent, ahead);
    const advanced = this.leftAtLastCheck - left > 0.05 * speedAt(agent, this.speed) * CHECK_INTERVAL;
    this.stalls = Math.max(0, this.stalls + (advanced ? -0.5 : agent.heldUp ? QUEUEING : 1));
    this.leftAtLastCheck = left;
    this.untilCheck = CHECK_INTERVAL;
    this.isReviewing = this.unreviewed !== undefined;
    if (!advanced && ahead.length === 1 && isGoalTaken(agent, ahead[0]!)) {
      return this.reachesGoal ? 'arrived' : 'unreachable';
    }
    if (!advanced || !areOpen(agent, ahead, 1)) this.ahead = undefined;
    return this.stalls >= STALLS ? 'stuck' : undefined;
  }
}
