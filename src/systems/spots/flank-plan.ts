/** How a squad finds other ways in to a place, and shares them out. */
import type { SpotSearch } from './spot-search.js';
import { crosses, cutInside, gapOn, isApart, pullTight, surveyOfWays, turningPoints } from './ways-in.js';
import type { Approach } from './ways-in.js';
import { distance, pointBetween, type Point } from '../../terrain/point.js';
import { planPath } from '../../terrain/queries/plan-path.js';
import type { Path } from '../../terrain/terrain.js';
import type { Agent } from '../../world/agent.js';
import { basics } from '../../world/base/base.js';
import type { Flank } from './flank.js';
import { searchSlice } from './searching.js';

/** What a squad has worked out about getting at one place. Any member carries the search on, once a tick at most. */
export interface Plan extends Approach {
  readonly madeAt: number;
  /** The whole of each way that is known. The first is the shortest. */
  routes: readonly (readonly Point[])[];
  flanks: readonly Flank[];
  /** The serials of those who have been sent round. */
  sent: readonly number[];
  isComplete: boolean;
  search: SpotSearch | undefined;
  searchedAt: number;
}

/** Another way may be this many times as long as the shortest, which counts as between so many cells. */
const DETOUR = 3.3;
const SHORTEST = 9;
const FURTHEST = 40;

/** Undefined if the way there has no gap, so that there is nothing to go round. */
export function newPlan(agent: Agent, goal: Point, party: readonly Agent[]): Plan | undefined {
  const { time, unit } = agent.world;
  const base = agent.world.use(basics);
  const path = distance(agent, goal) <= FURTHEST * unit ? agent.findPath(goal) : undefined;
  const door = path?.found && path.length <= FURTHEST * unit && gapOn(base, agent.terrain, path.points);
  if (!door) return undefined;
  const place = path.points.at(-1)!;
  const mean = party.reduce((sum, member) => sum + distance(member, place), 0) / party.length;
  const limit = DETOUR * Math.min(Math.max(path.length, mean, SHORTEST * unit), FURTHEST * unit);
  return {
    origin: path.points[0]!,
    place,
    limit,
    gaps: [door.gap],
    routes: [path.points],
    madeAt: time,
    flanks: [],
    sent: [],
    isComplete: false,
    search: undefined,
    searchedAt: -1,
  };
}

/** One tick's share of the search for the next way. It replaces the plan's fields, as a snapshot may share what they hold. */
export function searchOn(agent: Agent, plan: Plan, party: readonly Agent[]): void {
  // The search ends once it has found this many other ways, or this many gaps.
  const MOST_FLANKS = 2;
  const MOST_GAPS = 6;
  const { time, unit } = agent.world;
  const base = agent.world.use(basics);
  const { origin, place, search, gaps, routes } = plan;
  plan.search = search && { ...search, unscored: [...search.unscored], scored: [...search.scored] };
  plan.searchedAt = time;
  const route = searchSlice(surveyOfWays(base, agent, plan), agent, plan, {
    candidates: search ? [] : turningPoints(agent, unit, plan),
    filter: (spot) => agent.terrain.raycast(spot, place, 'walking') < 1,
    score: (spot) => -distance(origin, spot) - distance(spot, place),
  });
  plan.isComplete = !!route;
  if (!route?.found) return;

  const points = pullTight(agent, route.points, gaps);
  const isNew = isApart(points, routes, unit);
  const door = gapOn(base, agent.terrain, points, isNew ? routes : []);
  if (door) plan.gaps = [...gaps, door.gap];
  plan.isComplete = !door || plan.gaps.length >= MOST_GAPS;
  if (!isNew) return;

  const stops = cutInside(points, unit, door?.step ?? 0);
  plan.flanks = [...plan.flanks, { place, via: door ? pointBetween(...door.gap, 0.5) : stops.at(-1)!, stops }];
  plan.routes = [...routes, points];
  plan.isComplete ||= plan.flanks.length >= Math.min(MOST_FLANKS, party.length >> 1);
}

/** The way that this agent should take, if it is one of those to go round. */
export function flankFor(
  agent: Agent,
  { flanks, sent, gaps, routes, place, limit, isComplete }: Plan,
  party: readonly Agent[],
): Flank | undefined {
  // Each way gets one before any gets two, and the near way keeps a double share.
  const shares = Math.floor((party.length * flanks.length) / (flanks.length + 2));
  const wanted = Math.max(flanks.length, isComplete ? shares : 0);
  if (sent.length >= wanted || sent.includes(agent.serial)) return undefined;
  const isAhead = (other: Agent): boolean =>
    !sent.includes(other.serial) && distance(other, place) < distance(agent, place);
  if (party.filter(isAhead).length < party.length >> 1) return undefined;

  const { terrain, radius, world } = agent;
  const near = gaps.filter((gap) => crosses(routes[0]!, gap));
  const usesNearWay = ({ points }: Path): boolean => near.some((gap) => crosses(points, gap));
  const direct = agent.findPath(place);
  if (!direct || !usesNearWay(direct)) return undefined;

  // It joins the way as far along as it can get to without going in by the near one.
  const flank = flanks[sent.length % flanks.length]!;
  let rest = distance(flank.stops.at(-1)!, place);
  for (let i = flank.stops.length - 1; i >= 0; i--) {
    const stop = flank.stops[i]!;
    rest += distance(stop, flank.stops[i + 1] ?? stop);
    const { path, work } = planPath(terrain, direct.points[0]!, stop, { radius });
    world.use(basics).workQueue.spend(work);
    if (!path.found || usesNearWay(path)) continue;
    const isWorthIt = path.length + rest <= Math.max(limit, DETOUR * direct.length);
    return isWorthIt ? { ...flank, stops: flank.stops.slice(i) } : undefined;
  }
  return undefined;
}
