import { distance } from '../../terrain/point.js';
import type { Point } from '../../terrain/point.js';
import { nearestFit, nudgeClear } from '../../terrain/queries/nearest-fit.js';
import { planPath } from '../../terrain/queries/plan-path.js';
import type { Path, PathOptions } from '../../terrain/terrain.js';
import type { Resident } from '../base/actors/population.js';
import type { WorkBudget } from '../base/work-budget.js';

/** Finds paths for agents, within the work budget. */
export class Paths {
  constructor(private readonly budget: WorkBudget) {}

  /** A way to the goal, or nothing if the agent has to wait its turn. */
  find(agent: Resident, goal: Point, options: PathOptions): Path | undefined {
    const end = this.#roomAt(goal, agent);
    return this.straight(agent, end) ?? (this.budget.admits(agent) ? this.search(agent, end, options) : undefined);
  }

  /** A goal on open ground but too near a wall, as where a player stood may be, is reached by touching it. */
  #roomAt(goal: Point, { terrain, radius }: Resident): Point {
    return (terrain.canWalk(goal, goal, 0) && nudgeClear(terrain, goal, radius)) || goal;
  }

  /** The straight way, if the agent can walk it. That is no search, and is never refused. */
  straight(agent: Resident, { x, y }: Point): Path | undefined {
    const points = [
      { x: agent.x, y: agent.y },
      { x, y },
    ] as const;
    return agent.terrain.canWalk(...points, agent.radius)
      ? { found: true, points, length: distance(...points) }
      : undefined;
  }

  search(agent: Resident, goal: Point, options: PathOptions): Path {
    // The host's physics may let a body overlap a wall a little.
    const from = nearestFit(agent.terrain, agent, agent.radius) ?? agent;
    const { path, work } = planPath(agent.terrain, from, goal, { ...options, radius: agent.radius });
    this.budget.spend(work);
    return path;
  }
}
