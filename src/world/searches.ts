import { distance } from '../terrain/point.js';
import type { Point } from '../terrain/point.js';
import { nearestFit, nudgeClear } from '../terrain/queries/nearest-fit.js';
import { planPath } from '../terrain/queries/plan-path.js';
import type { Path, PathOptions, Terrain } from '../terrain/terrain.js';
import type { Agent } from './agent.js';

/** Shares each tick's budget of search work among the agents. It counts work, not time, so every machine agrees. */
export class Searches {
  /** Agents spawned before this one wait, for it was turned away last tick. So each gets its turn under any load. */
  firstServed = 0;
  /** The first to be turned away in this tick, of those whose turn it was. */
  firstRefused = Infinity;
  left: number;

  constructor(
    private readonly terrain: Terrain,
    private readonly budget: number,
  ) {
    this.left = budget;
  }

  beginTick(): void {
    this.left = this.budget;
    this.firstServed = this.firstRefused === Infinity ? 0 : this.firstRefused;
    this.firstRefused = Infinity;
  }

  /** Whether this agent may search now. */
  admits({ serial }: Agent): boolean {
    if (serial < this.firstServed) return false;
    if (this.left <= 0) this.firstRefused = Math.min(this.firstRefused, serial);
    return this.left > 0;
  }

  /** A way to the goal, or nothing if the agent has to wait its turn. */
  find(agent: Agent, goal: Point, options: PathOptions): Path | undefined {
    const end = this.#roomAt(goal, agent.radius);
    return this.straight(agent, end) ?? (this.admits(agent) ? this.search(agent, end, options) : undefined);
  }

  /** A goal on open ground but too near a wall, as where a player stood may be, is reached by touching it. */
  #roomAt(goal: Point, radius: number): Point {
    const { terrain } = this;
    return (terrain.canWalk(goal, goal, 0) && nudgeClear(terrain, goal, radius)) || goal;
  }

  /** The straight way, if the agent can walk it. That is no search, and is never refused. */
  straight(agent: Agent, { x, y }: Point): Path | undefined {
    const points = [
      { x: agent.x, y: agent.y },
      { x, y },
    ] as const;
    return this.terrain.canWalk(...points, agent.radius)
      ? { found: true, points, length: distance(...points) }
      : undefined;
  }

  search(agent: Agent, goal: Point, options: PathOptions): Path {
    // The host's physics may let a body overlap a wall a little.
    const from = nearestFit(this.terrain, agent, agent.radius) ?? agent;
    const { path, work } = planPath(this.terrain, from, goal, { ...options, radius: agent.radius });
    this.left -= work;
    return path;
  }
}
