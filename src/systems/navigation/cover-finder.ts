import { square } from '../../core/math.js';
import type { TaskNode } from '../../core/node.js';
import { angleTo, distance, pointAt } from '../../terrain/point.js';
import type { Point } from '../../terrain/point.js';
import { coverSpots, isHidden } from '../../terrain/queries/cover.js';
import type { Path } from '../../terrain/terrain.js';
import type { Resident } from '../base/actors/population.js';
import type { Base } from '../base/base.js';
import type { Paths } from './paths.js';

/** In cells: how far from the threat to look, and how near to it a route may go before that counts against it. */
const RANGE = 20;
const DANGER = 4;
/** Passing one unit nearer the threat is as bad as this many units of detour. */
const DANGER_COST = 4;
/** How many reachable spots are compared, nearest first. */
const SHORTLIST = 4;
/** The work charged for the candidates. It is the same when they are cached, so a cache never changes the game. */
const WORK = 400;
const WORK_A_CELL = 10;
const CACHED = 8;
/** A run is cut short only if that saves this many cells. */
const WORTH_SAVING = 3;

/** Chooses cover for agents, and sees that no two take the same spot. */
export class CoverFinder {
  #cache: { key: string; spots: Point[] }[] = [];

  constructor(
    private readonly base: Base,
    private readonly paths: Paths,
  ) {}

  find(agent: Resident, node: TaskNode, threat: Point): Path {
    const { paths } = this;
    const { terrain, unit, budget, reservations } = this.base;
    const { radius } = agent;
    budget.spend(WORK);
    reservations.release(agent);

    const here = { x: agent.x, y: agent.y };
    const spots = [...this.#spots(threat, radius)].sort((a, b) => distance(agent, a) - distance(agent, b));
    const isFree = (spot: Point): boolean => reservations.isFree(spot, agent);
    const hides = (spot: Point): boolean => isHidden(terrain, { threat, spot, radius });
    if (hides(here)) spots.unshift(here);

    let best: Path = { found: false, points: [], length: 0 };
    let bestCost = Infinity;
    let compared = 0;
    for (const spot of spots) {
      if (compared === SHORTLIST || distance(agent, spot) >= bestCost) break;
      if (!isFree(spot)) continue;
      const whole = paths.straight(agent, spot) ?? paths.search(agent, spot, {});
      if (!whole.found) continue;
      budget.spend(Math.ceil(whole.length / unit) * WORK_A_CELL);
      const path = stopShort(whole, unit, (point) => isFree(point) && hides(point));
      compared++;
      const safe = Math.min(DANGER * unit, distance(agent, threat));
      const cost = path.length + DANGER_COST * Math.max(0, safe - closestApproach(path.points, threat));
      if (cost < bestCost) [best, bestCost] = [path, cost];
    }
    if (best.found) reservations.reserve(agent, { spot: best.points.at(-1)!, node });
    return best;
  }

  #spots(threat: Point, radius: number): Point[] {
    const { terrain, unit } = this.base;
    const key = `${threat.x} ${threat.y} ${radius} ${terrain.version}`;
    const cached = this.#cache.find((entry) => entry.key === key);
    if (cached) return cached.spots;
    const spots = coverSpots(terrain, threat, { radius, range: RANGE * unit });
    this.#cache = [{ key, spots }, ...this.#cache.slice(0, CACHED - 1)];
    return spots;
  }
}

/** The back of a large building can be a long way off. This ends the path as soon as it is a cell deep in cover. */
function stopShort(path: Path, unit: number, isSafe: (point: Point) => boolean): Path {
  const { points } = path;
  let wasSafe = false;
  for (let leg = 1, legBegins = 0, length = unit; length <= path.length - WORTH_SAVING * unit; length += unit) {
    while (length > legBegins + distance(points[leg - 1]!, points[leg]!))
      legBegins += distance(points[leg - 1]!, points[leg++]!);
    const point = pointAt(points[leg - 1]!, angleTo(points[leg - 1]!, points[leg]!), length - legBegins);
    const safe = isSafe(point);
    if (safe && wasSafe) return { found: true, points: [...points.slice(0, leg), point], length };
    wasSafe = safe;
  }
  return path;
}

function closestApproach(points: readonly Point[], threat: Point): number {
  let closest = distance(points[0]!, threat);
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [points[i - 1]!, points[i]!];
    const along = ((threat.x - a.x) * (b.x - a.x) + (threat.y - a.y) * (b.y - a.y)) / square(distance(a, b));
    const share = Math.max(0, Math.min(1, along || 0));
    closest = Math.min(closest, distance({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }, threat));
  }
  return closest;
}
