import { checkBoolean, distance, postOf, setPost } from '../../foundation.js';
import { checkNotNegative, checkOneOf, checkOptions, checkPoint, refuse } from '../../foundation.js';
import type { Distance, Pace, Path, Point } from '../../foundation.js';
import { PathFollower, type Arrival } from '../going/path-follower.js';
import { ORIGIN } from '../going/room.js';

export type RouteMode = 'loop' | 'there-and-back';

export interface PatrolOptions {
  /** Default `'loop'`. */
  readonly routeMode?: RouteMode;
  /** Seconds to stand at each point. Default 0. */
  readonly pauseTime?: number;
  /** Default `'walk'`. */
  readonly speed?: Pace;
  /** How near a point counts as reached. Default `cells(0.1)`. */
  readonly within?: Distance;
  /**
   * Whether the point that it is making for is kept as the agent's post, so that a new `Patrol` of the same route goes
   * on from there. Default false: each begins at the first point.
   */
  readonly keepsPost?: boolean;
}

/** The seconds before it tries the next point, so that a route with nowhere to go does not search every tick. */
const AFTER_FAILURE = 0.25;

/**
 * Walks from point to point of a route, round walls, looking ahead. It skips a point that it cannot reach, and never
 * overshoots one. Claims steering and aim. It never ends, so race it or interrupt it.
 *
 * @example
 * new Patrol([gate, tower, yard], { routeMode: 'there-and-back', pauseTime: 1 });
 */
export class Patrol extends PathFollower<never> {
  static label = 'Patrol';
  static savedFields = ['next', 'pausing'];
  readonly #stops: readonly Point[];
  readonly #pause: number;
  readonly #keepsPost: boolean;
  private next = 0;
  private pausing = false;

  constructor(route: readonly Point[], options: PatrolOptions = {}) {
    checkOptions('Patrol', options, ['routeMode', 'pauseTime', 'speed', 'within', 'keepsPost']);
    const { routeMode = 'loop', pauseTime = 0, speed = 'walk', within, keepsPost = false } = options;
    if (!Array.isArray(route) || route.length === 0) refuse('Patrol: route', 'an array of at least one point', route);
    route.forEach((point, i) => checkPoint(`Patrol: route[${i}]`, point));
    checkOneOf('Patrol: routeMode', routeMode, ['loop', 'there-and-back']);
    super(speed, within);
    this.#pause = checkNotNegative('Patrol: pauseTime', pauseTime);
    this.#keepsPost = checkBoolean('Patrol: keepsPost', keepsPost);
    const stops: readonly Point[] = routeMode === 'loop' ? route : [...route, ...route.slice(1, -1).reverse()];
    this.#stops = stops.map(({ x, y }) => ({ x, y }));
  }

  protected start(): void {
    if (this.#keepsPost) this.#joinRoute();
    this.agent.aim(this, 'forward');
    if (!this.pausing) super.start();
  }

  #joinRoute(): void {
    const post = postOf(this.agent);
    const stop = this.#stops[post.stop ?? -1];
    if (stop && distance(stop, post) === 0) this.next = post.stop!;
  }

  protected update(dt: number): void {
    if (!this.pausing) super.update(dt);
  }

  protected plan(): Path | undefined {
    // A save may come from a longer route, before an update to the game.
    return this.agent.findPath(this.#stops[this.next % this.#stops.length]!);
  }

  protected finish(reason: Arrival['reason']): void {
    this.agent.steer(this, ORIGIN);
    this.ahead = undefined;
    this.next = (this.next + 1) % this.#stops.length;
    if (this.#keepsPost) setPost(this.agent, { ...this.#stops[this.next]!, stop: this.next });
    const pause = reason === 'arrived' ? this.#pause : AFTER_FAILURE;
    this.pausing = pause > 0;
    if (this.pausing) this.setAlarm(pause);
  }

  protected onAlarm(): void {
    this.pausing = false;
  }
}
