import { PathSearch, type PathRequest } from '../../terrain/grid/search/path-search.js';
import { distance, type Point } from '../../terrain/point.js';
import { nearestFit, nudgeClear } from '../../terrain/queries/nearest-fit.js';
import { pathThrough, planPath } from '../../terrain/queries/plan-path.js';
import { stepsAlong } from '../../terrain/queries/routes.js';
import type { Path, PathOptions } from '../../terrain/terrain.js';
import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';
import type { Doors } from './doors.js';
import { LongSearches } from './long-searches.js';
import { Preparation } from './preparation.js';

/** Finds paths for agents, within the work budget. */
export class PathFinder {
  readonly #base: Base;
  readonly #doors: Doors;
  declare readonly preparation: Preparation;
  declare readonly longSearches: LongSearches;

  constructor(base: Base, doors: Doors) {
    this.#base = base;
    this.#doors = doors;
    this.preparation = new Preparation(base);
    this.longSearches = new LongSearches(base, this.preparation);
  }

  /** A way to the goal, or nothing if the agent has to wait its turn or the search goes on. */
  find(agent: Resident, goal: Point, options: PathOptions): Path | undefined {
    const { terrain, radius } = agent;
    const { workQueue } = this.#base;
    if (terrain.planWay) {
      if (!workQueue.admits(agent)) return undefined;
      const { path, work } = terrain.planWay(agent, goal, options);
      workQueue.spend(work);
      return path;
    }
    // A goal on open ground but too near a wall, as where a player stood may be, is reached by touching it.
    const end = (terrain.canWalk(goal, goal, 0) && nudgeClear(terrain, goal, radius)) || goal;
    this.#doors.heedBlockers(agent);
    const straight = this.#doors.lockedFor(agent).length === 0 && this.straight(agent, end);
    if (straight) return straight;

    const ticket = this.longSearches.ticketFor(agent, end, options.nearest ?? false);
    if ((ticket && !ticket.path) || !workQueue.admits(agent)) return undefined;
    const request = this.#request(agent, end, options);
    if (ticket) this.longSearches.remove(ticket);
    const path =
      (ticket && this.#refit(agent, ticket.path!, ticket.request, request)) ?? this.#slice(agent, request, true);
    if (path && !path.found) this.#doors.foundNoWay(agent);
    return path;
  }

  /** The straight way, if the agent can walk it and none could be cheaper. That is no search, and is never refused. */
  straight({ x, y, radius, terrain }: Resident, goal: Point): Path | undefined {
    const points = [
      { x, y },
      { x: goal.x, y: goal.y },
    ] as const;
    if (!terrain.canWalk(...points, radius)) return undefined;
    const length = distance(...points);
    if (terrain.costOfWalk) {
      const cheapest = terrain.gridView?.().materials.cheapest ?? 0;
      if (terrain.costOfWalk(...points, radius) > cheapest * length * (1 + 1e-9)) return undefined;
    }
    return { found: true, points, length };
  }

  /** For a goal that is near. It answers at once, and a way that one slice of work does not find counts as none. */
  search(agent: Resident, goal: Point, options: PathOptions): Path {
    return this.#slice(agent, this.#request(agent, goal, options)) ?? pathThrough([], false);
  }

  #request(agent: Resident, goal: Point, { nearest = false }: PathOptions): PathRequest {
    const { terrain, radius, x, y } = agent;
    // The host's physics may let a body overlap a wall a little.
    const from = nearestFit(terrain, agent, radius) ?? { x, y };
    return { from, to: { x: goal.x, y: goal.y }, radius, smooth: true, nearest, locked: this.#doors.lockedFor(agent) };
  }

  /**
   * The path, if one slice of work finds it. If not, and it `mayWait`, the search gets a ticket. A game's own terrain
   * cannot be stopped halfway, so it always gives a path.
   */
  #slice(agent: Resident, request: PathRequest, mayWait?: boolean): Path | undefined {
    // In cells. While others wait, a way to further off, over costly ground, gets a ticket at once, to leave work for the rest.
    const FAR = 32;
    const { terrain } = agent;
    const { workQueue, unit } = this.#base;
    const view = terrain.gridView?.();
    if (!view) {
      const { from, to, radius, nearest } = request;
      const { path, work } = planPath(terrain, from, to, { radius, nearest });
      workQueue.spend(work);
      return path;
    }
    const search = new PathSearch(view, request);
    const isHasty = mayWait && workQueue.isBusy && distance(request.from, request.to) > FAR * unit;
    const path = search.advance(workQueue.slice, this.preparation.isReady(search.lattice), isHasty);
    workQueue.spend(search.work);
    if (!path && mayWait)
      this.longSearches.add(agent, request, search.shortest && plainStartOf(search.shortest, agent, unit));
    return path;
  }

  /** The agent and its goal may have moved during a long search. This joins them to its path, if that is quickly done. */
  #refit(agent: Resident, path: Path, then: PathRequest, now: PathRequest): Path | undefined {
    const join = (from: Point, to: Point): readonly Point[] | undefined => {
      const link = this.#slice(agent, { ...now, from, to, nearest: false });
      return link?.found ? link.points : undefined;
    };
    if (then.radius !== now.radius || then.locked.length !== now.locked.length) return undefined;
    let { points } = path;
    if (distance(then.to, now.to) > 0) {
      const tail = path.found ? join(then.to, now.to) : agent.terrain.canWalk(then.to, now.to, 0) && [];
      if (!tail) return undefined;
      points = [...points, ...tail.slice(1)];
    }
    if (distance(then.from, now.from) > 0 && points.length > 1) {
      const detours = points.map((end, i) => {
        const start = points[i - 1];
        return start ? distance(start, now.from) + distance(now.from, end) - distance(start, end) : Infinity;
      });
      const next = detours.reduce((best, detour, i) => (detour < detours[best]! ? i : best), 0);
      const head = join(now.from, points[next]!);
      if (!head) return undefined;
      points = [...head, ...points.slice(next + 1)];
    }
    return pathThrough(points, path.found);
  }
}

/** The furthest that a body can go straight, along the first few cells of a way, on ground no dearer than plain floor. */
function plainStartOf(way: readonly Point[], { terrain, radius }: Resident, unit: number): Point | undefined {
  const CELLS = 12;
  const from = way[0]!;
  const isPlain = (to: Point): boolean =>
    terrain.canWalk(from, to, radius) && terrain.costOfWalk!(from, to, radius) <= distance(from, to) * (1 + 1e-9);
  return stepsAlong(way, 2 * unit)
    .slice(0, CELLS / 2)
    .map(({ at }) => at)
    .findLast(isPlain);
}
