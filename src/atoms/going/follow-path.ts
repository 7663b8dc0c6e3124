import { checkDistance, checkOptions, checkPoint, refuse } from '../../foundation.js';
import type { Agent, Distance, Pace, Path, Point } from '../../foundation.js';
import { isPassable, lengthOf } from './legs.js';
import { PathFollower, type Arrival } from './path-follower.js';

/** Gives the way from where the agent now is: none if it is empty. Undefined means that it is not ready yet. */
export type Planner = (agent: Agent) => readonly Point[] | Path | undefined;

export interface FollowPathOptions {
  /** Default `'run'`. */
  readonly speed?: Pace;
  /** How near the last point counts as there. Default `cells(0.1)`. */
  readonly within?: Distance;
  /** From how far it may turn for the point after each of the others. Default `cells(0.5)`. */
  readonly cornerRange?: Distance;
}

/**
 * Goes through your points in order, or those that your planner gives. Pushed off them or cut off, it asks the planner
 * again. Without one it finds its own way back to the next point, and ends as `'unreachable'` at the last before a
 * wall. Claims steering. The result is as `FindPath`'s. Cancelled, the agent stops where it is.
 *
 * @example
 * await s.start(new FollowPath([gate, well, barn], { speed: 'walk' }));
 * await s.start(new FollowPath((agent) => navmesh.findPath(agent, barn)));
 */
export class FollowPath extends PathFollower {
  static label = 'FollowPath';
  static savedFields = ['passed', 'end'];
  protected override readonly cornerRange: Distance;
  readonly #route: readonly Point[] | Planner;
  /** How many of the given points it has passed, and how many there are up to the end of its present plan. */
  private passed = 0;
  private end = 0;

  constructor(route: readonly Point[] | Planner, options: FollowPathOptions = {}) {
    checkOptions('FollowPath', options, ['speed', 'within', 'cornerRange']);
    const { speed, within, cornerRange = { cells: 0.5 } } = options;
    if (typeof route !== 'function' && !(Array.isArray(route) && route.length > 0)) {
      refuse('FollowPath: points', 'an array of at least one point, or a function that plans them', route);
    }
    super(speed, within);
    this.cornerRange = checkDistance('FollowPath: cornerRange', cornerRange);
    this.#route = typeof route === 'function' ? route : copyPoints('FollowPath: points', route);
  }

  protected start(): void {
    super.start();
    this.#countPassed();
  }

  protected update(dt: number): void {
    super.update(dt);
    this.#countPassed();
  }

  protected plan(): Path | undefined {
    const route = this.#route;
    return typeof route === 'function' ? this.#ask(route) : this.#rejoin(route);
  }

  protected finish(reason: Arrival['reason']): void {
    this.complete({ arrived: reason === 'arrived', reason });
  }

  #countPassed(): void {
    if (this.ahead) this.passed = Math.max(this.passed, this.end - this.ahead.length);
  }

  #ask(planner: Planner): Path | undefined {
    const answer = planner(this.agent);
    if (answer === undefined) return undefined;
    const { points, found = true } = Array.isArray(answer) ? { points: answer } : { ...(answer as Path) };
    if (!Array.isArray(points)) refuse("FollowPath: the planner's result", 'points, a Path or undefined', answer);
    return this.#pathThrough(copyPoints("FollowPath: the planner's points", points), found);
  }

  #rejoin(route: readonly Point[]): Path | undefined {
    const { agent, passed } = this;
    // The game's own legs may brush a corner, which the body will get round. Only one that crosses a wall is cut.
    const isCut = (to: number): boolean => to > 0 && !isPassable(agent, route[to - 1]!, route[to]!, 0);
    let end = passed;
    while (end < route.length && !isCut(end)) end++;
    this.end = end;
    const rest = route.slice(passed, end);
    const isOff = rest.length > 0 && !isPassable(agent, agent, rest[0]!, agent.radius);
    const back = isOff ? agent.findPath(rest[0]!)?.points.slice(1, -1) : [];
    return back && this.#pathThrough([...back, ...rest], end === route.length);
  }

  #pathThrough(points: readonly Point[], found: boolean): Path {
    const { x, y } = this.agent;
    return { found, points: points.length > 0 ? [{ x, y }, ...points] : [], length: lengthOf(this.agent, points) };
  }
}

function copyPoints(subject: string, points: readonly Point[]): Point[] {
  return Array.from(points, (point, i) => {
    checkPoint(`${subject}[${i}]`, point);
    return { x: point.x, y: point.y };
  });
}
