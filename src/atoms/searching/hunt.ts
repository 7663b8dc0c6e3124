import { checkBounded, checkNotNegative, checkOptions, checkPoint, distance, planHunt } from '../../foundation.js';
import type { Contact, Distance, Pace, Path, Point } from '../../foundation.js';
import { turnLeft } from '../aiming/turn-left.js';
import { PathFollower } from '../going/path-follower.js';
import { ORIGIN } from '../going/room.js';

export interface HuntOptions {
  /** After how long it gives up. Default 45. */
  readonly seconds?: number;
  /** How far from the place the target may have gone, on foot. Default `cells(30)`. */
  readonly range?: Distance;
  /** How fast the target is taken to go. Default `cells(6)`. */
  readonly targetSpeed?: Distance;
  /** The hunter's own. Default `'run'`. */
  readonly speed?: Pace;
}

/** The seconds between its looks at the shared map. */
const TURN_TIME = 0.2;
/** It stops to turn towards a place that it could see from where it is, if that is more than this far round. */
const STOP_TO_TURN = Math.PI / 2;

/**
 * Hunts for a target that was lost at a place. A squad's hunters share a map of where it could be by now, split up, and
 * strike off whatever any of them sees. Claims steering and aim. It ends with `'searched'` when there is nowhere left,
 * or with `'timeout'`. It does not end on finding the target, so race it. Cancelled, it leaves the map to the others.
 *
 * @example
 * guard({ search: (place) => new Hunt(place, { seconds: 45 }) });
 */
export class Hunt extends PathFollower<'searched' | 'timeout'> {
  static label = 'Hunt';
  static savedFields = ['trail', 'goal', 'isInView', 'skip', 'timeLeft', 'untilTurn'];
  readonly #place: Point;
  readonly #spread: Pick<HuntOptions, 'range' | 'targetSpeed'>;
  private trail: Pick<Contact, 'position' | 'time' | 'velocity'> | undefined;
  /** The place that it is to look at, and whether it need only turn to see that. */
  private goal: Point | undefined;
  private isInView = false;
  /** A goal that it has gone as near to as it can. */
  private skip: Point | undefined;
  private timeLeft: number;
  private untilTurn = 0;

  constructor(place: Point, options: HuntOptions = {}) {
    checkOptions('Hunt', options, ['seconds', 'range', 'targetSpeed', 'speed']);
    checkPoint('Hunt: place', place);
    const { seconds = 45, range, targetSpeed, speed } = options;
    if (range !== undefined) checkBounded('Hunt: range', range);
    if (targetSpeed !== undefined) checkBounded('Hunt: targetSpeed', targetSpeed);
    super(speed, { cells: 0.5 });
    this.timeLeft = checkNotNegative('Hunt: seconds', seconds);
    this.#place = { x: place.x, y: place.y };
    this.#spread = { range, targetSpeed };
  }

  protected start(): void {
    const { agent } = this;
    const { contact, world } = agent;
    // If the place is that of its contact, it also knows when the target was there, and which way it was going.
    const known = contact && distance(contact.position, this.#place) <= world.unit ? contact : undefined;
    this.trail ??= { position: this.#place, time: known?.time ?? world.time, velocity: known?.velocity };
    agent.steer(this, ORIGIN);
    this.untilTurn = 0;
    this.update(0);
  }

  protected update(dt: number): void {
    const { agent } = this;
    this.timeLeft -= dt;
    this.untilTurn -= dt;
    if (this.timeLeft <= 0) return this.complete('timeout');
    if (this.untilTurn <= 0 && !this.#takeTurn()) return this.complete('searched');
    if (!this.goal || (this.isInView && Math.abs(turnLeft(agent, this.goal)) > STOP_TO_TURN)) {
      this.ahead = undefined;
      agent.steer(this, ORIGIN);
    } else super.update(dt);
  }

  /** Tells the others what it has seen, and learns where to look next. Returns false if there is nowhere left. */
  #takeTurn(): boolean {
    const { agent, goal, skip } = this;
    const next = planHunt(agent, this.trail!, { skip, ...this.#spread });
    if (next === 'searched') return false;
    this.skip = undefined;
    this.goal = next;
    // With nowhere to go it asks again at once, as it may only have been waiting its turn at the search budget.
    this.untilTurn = this.goal ? TURN_TIME : 0;
    if (!this.goal) return true;

    if (!goal || distance(goal, this.goal) > 0) this.ahead = undefined;
    this.isInView =
      distance(agent, this.goal) < agent.stats.senseRange && agent.terrain.raycast(agent, this.goal, 'sight') === 1;
    agent.aim(this, this.isInView ? this.goal : 'forward');
    return true;
  }

  protected plan(): Path | undefined {
    return this.agent.findPath(this.goal!, { nearest: true });
  }

  protected finish(): void {
    this.skip = this.goal;
    this.goal = undefined;
    this.untilTurn = 0;
  }
}
