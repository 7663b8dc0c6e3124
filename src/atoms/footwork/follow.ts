import { angleTo, checkDistance, checkNotNegative, checkPace, checkPoint, distance } from '../../foundation.js';
import { guardOptions, pointAt, Task } from '../../foundation.js';
import type { Agent, Distance, Pace, Path, Point } from '../../foundation.js';

export interface FollowOptions {
  /** How far from its place it stops. Default `cells(1.5)`, or `cells(0.1)` with an `offset`. */
  readonly within?: Distance;
  /** The fastest it goes. Default `'run'`. */
  readonly speed?: Pace;
  /** Its place, in world units: `x` ahead of the leader and `y` to its right, by the way that the leader is going. */
  readonly offset?: Point;
  /** It ends once the leader has been out of reach, or removed, for this many seconds. Default: never. */
  readonly patience?: number;
}

/** In seconds: how often it looks for the way, and how soon it means to close the gap. */
const REPLAN = 0.1;
const CATCH_UP = 0.4;
/** In seconds: no longer than a tick. */
const SOON = 0.006;
/** In a jam each shove gives another way, so there it keeps to one for this many seconds. */
const QUEUEING = 0.5;
/** In cells: the leader is going the way that it has come from a point which it drags this far behind it. */
const WAKE = 1;
/** In cells: how near it has to be to a door to knock, or to what it breaks to strike. */
const AT_DOOR = 0.5;

/**
 * Keeps near a friend, round walls, slowing as it closes in so that it falls into step. It always knows where the
 * leader is, so for a foe use `Chase`. Where its `offset` is in a wall, it closes in on the leader. Without one, it
 * stands behind those who got there first. Claims steering. With `patience` it may end, with `'unreachable'`.
 * Otherwise it never does, so race it.
 *
 * @example
 * new Race([new Follow(captain, { offset: { x: -32, y: 32 } }), new AimAndShoot()]);
 */
export class Follow<const Options extends FollowOptions = {}> extends Task<
  'patience' extends keyof Options ? 'unreachable' : never,
  Agent
> {
  static label = 'Follow';
  static savedFields = ['wake', 'lastPlace', 'lostFor'];
  private readonly within: Distance;
  private readonly speed: Pace;
  readonly #offset: Point | undefined;
  readonly #patience: number;
  private wake: Point | undefined;
  private lastPlace: Point | undefined;
  private lostFor = 0;

  constructor(
    private readonly leader: Point & { readonly facing?: number; readonly removed?: boolean },
    given?: Options,
  ) {
    super();
    const options: FollowOptions = given === undefined ? {} : given;
    checkPoint('Follow: leader', leader);
    guardOptions('Follow', options, {
      within: checkDistance,
      speed: checkPace,
      offset: checkPoint,
      patience: checkNotNegative,
    });
    this.within = options.within ?? { cells: options.offset ? 0.1 : 1.5 };
    this.speed = options.speed ?? 'run';
    this.#offset = options.offset;
    this.#patience = options.patience ?? Infinity;
  }

  protected start(): void {
    this.agent.steerTo(this, this.agent);
    this.onAlarm();
  }

  /** A save from before it had these fields has no offset or patience either. */
  protected onMigrate(): void {}

  protected onAlarm(): void {
    const { agent, leader } = this;
    const interval = agent.heldUp && !this.#offset ? QUEUEING : REPLAN;
    this.setAlarm(interval);
    const place = this.#offset ? this.#placeAt(this.#offset) : leader;
    const path = agent.findPath(place, { nearest: true });
    // Its place in the queue for searches holds only until the next tick.
    if (!path) return this.setAlarm(SOON);
    const within = agent.measure(this.within);
    const isLost = leader.removed || (!path.found && distance(path.points.at(-1) ?? agent, leader) > within);
    this.lostFor = isLost ? this.lostFor + interval : 0;
    if (isLost && this.lostFor >= this.#patience) return this.complete('unreachable' as never);
    if (this.#isNearEnough(path, within)) return agent.steer(this, { x: 0, y: 0 });
    const behind = Math.max(0, path.length - (path.found ? within : 0));
    const next = nextOn(path.points, agent);
    const door = behind > 0 ? agent.doorBetween(agent, next) : undefined;
    if (door && distance(agent, door) < AT_DOOR * agent.world.unit) agent.knock(agent, next);
    agent.steerTo(this, door ?? next, Math.min(behind / CATCH_UP, agent.speedOf(this.speed)));
  }

  #isNearEnough({ found, points, length: way }: Path, within: number): boolean {
    const { agent, leader } = this;
    const place = points.at(-1) ?? agent;
    const apart = distance(agent, place);
    // Beside a corner the length of the way jumps with each small step, and it would shuffle to and fro.
    if (apart <= within && way <= 2 * within && (found || agent.heldUp)) return true;
    if (this.#offset || way > 3 * within) return false;
    // It stands behind one who has got there first, and does not jostle.
    const isAhead = (other: Agent): boolean =>
      other !== leader && other.gait === 'still' && distance(other, place) < apart;
    return agent.world.near(agent, 1.2 * Math.max(agent.stats.separation, 2 * agent.radius)).some(isAhead);
  }

  /** Where its place will be by the time that it has caught up, so that it does not trail behind a leader on the move. */
  #placeAt({ x, y }: Point): Point {
    const { leader } = this;
    const { terrain, radius, world } = this.agent;
    const heading = this.wake ? angleTo(this.wake, leader) : typeof leader.facing === 'number' ? leader.facing : 0;
    this.wake = pointAt(leader, heading, -WAKE * world.unit);
    const place = pointAt(pointAt(leader, heading, x), heading + Math.PI / 2, y);
    const last = this.lastPlace ?? place;
    this.lastPlace = place;
    const ahead = pointAt(place, angleTo(last, place), (distance(last, place) * CATCH_UP) / REPLAN);
    const behind = pointAt(leader, angleTo(leader, this.agent), distance(leader, place));
    const fits = (point: Point): boolean => terrain.canWalk(leader, point, 0) && terrain.canWalk(point, point, radius);
    return [ahead, place, behind].find(fits) ?? leader;
  }
}

/** In a doorway, a new path may begin by going back to the middle of the cell that the agent is leaving. */
function nextOn([, first, second]: readonly Point[], agent: Agent): Point {
  if (!first || !second) return first ?? agent;
  const detour = distance(first, agent) + distance(agent, second) - distance(first, second);
  return detour < 0.01 * agent.radius ? second : first;
}
