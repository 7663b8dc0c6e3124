import { checkBoolean, checkPoint, distance, guardOptions } from '../../foundation.js';
import type { Distance, Pace, Path, Point } from '../../foundation.js';
import { PathFollower, type Arrival } from './path-follower.js';

export interface FindPathOptions {
  /** Default `'run'`. */
  readonly speed?: Pace;
  /** How near counts as there. Default `cells(0.1)`. */
  readonly within?: Distance;
  /** Whether to go as near as it can to a goal that it cannot reach, before saying so. Default false. */
  readonly nearest?: boolean;
  /** Go straight if no wall is in the way, whatever the ground costs. Default false. */
  readonly direct?: boolean;
}

/**
 * Goes to a point, round walls, and plans again if it is pushed away or a door closes. Claims steering. It ends on
 * arrival, or with the reason `'unreachable'` or `'stuck'`. Cancelled, the agent stops where it is.
 *
 * @example
 * const { arrived } = await s.start(new FindPath(lead.position, { speed: 'walk' }));
 */
export class FindPath extends PathFollower {
  static label = 'FindPath';
  static savedFields = ['goal'];
  private readonly goal: Point;
  private readonly nearest: boolean;
  readonly #isDirect: boolean | undefined;

  constructor(goal: Point, options: FindPathOptions = {}) {
    guardOptions('FindPath', options, { speed: null, within: null, nearest: checkBoolean, direct: checkBoolean });
    checkPoint('FindPath: goal', goal);
    super(options.speed, options.within);
    this.goal = { x: goal.x, y: goal.y };
    this.nearest = options.nearest ?? false;
    this.#isDirect = options.direct;
  }

  protected plan(): Path | undefined {
    const { agent, goal } = this;
    if (this.#isDirect && agent.terrain.canWalk(agent, goal, agent.radius))
      return { found: true, points: [{ x: agent.x, y: agent.y }, goal], length: distance(agent, goal) };
    return agent.findPath(goal, { nearest: this.nearest });
  }

  protected finish(reason: Arrival['reason']): void {
    this.complete({ arrived: reason === 'arrived', reason });
  }
}
