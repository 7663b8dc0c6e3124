import { isObject, refuse } from '../../core/check.js';
import type { TaskNode } from '../../core/node.js';
import type { AnyTask } from '../../core/task.js';
import { nodeOf } from '../../world/actors/claims.js';
import type { Distance } from '../../world/traits/units.js';
import { Candidate, Survey } from './survey.js';
import type { LineOfFire, Spot, SpotTests } from './spot.js';
import { advanceSearch, beginSearch, footholdsOf, lattice, type ScoredSpot, type SpotSearch } from './spot-search.js';
import { checkPoint, distance, pointBetween, type Point } from '../../terrain/point.js';
import { pathThrough } from '../../terrain/queries/plan-path.js';
import type { Path } from '../../terrain/terrain.js';
import type { Agent } from '../../world/agent.js';
import { basics } from '../../world/base/base.js';
import { friendsNear, traceShot } from './line-of-fire.js';

/** Where to look for a spot, and what to look for. */
export interface SpotQuery extends SpotTests {
  /** The middle of the candidates. Default: the agent. */
  readonly around?: Point;
  /** How far from there they lie. Default `cells(8)`. */
  readonly range?: Distance;
  /** How far apart they are. Default `cells(1)`, or a twelfth of the range if that is more. */
  readonly spacing?: Distance;
  /** Your own candidates, such as places that a designer marked, in place of those. */
  readonly candidates?: readonly Point[];
  /** Whether the agent has to be able to walk there. With false, a spot's `path` is a straight line. Default true. */
  readonly reachable?: boolean;
}

/** @internal Each agent's latest scores, for the overlay. They play no part in the game. */
export const latestScores = /* @__PURE__ */ new WeakMap<Agent, { time: number; scored: readonly ScoredSpot[] }>();

/**
 * What `FindSpot` does, for an atom of your own. As `agent.findPath`, it gives undefined until it has finished: call
 * it again in the next tick. `progress` is an empty object in one of the task's saved fields. The spot at the end of
 * the path is booked while the task runs or the agent is on it.
 */
export function findSpot(agent: Agent, task: AnyTask, progress: object, query: SpotQuery): Path | undefined {
  if (!isObject(progress)) refuse('findSpot: progress', 'an object that the task keeps', progress);
  return searchAndBook(agent, nodeOf('findSpot', task), progress, query);
}

/** @internal */
export function searchAndBook(agent: Agent, node: TaskNode, progress: object, query: SpotQuery): Path | undefined {
  const path = searchSlice(surveyFor(agent, query.reachable), agent, progress, query);
  if (path?.found) agent.world.use(basics).reservations.bookSpot(agent, { spot: path.points.at(-1)!, node });
  return path;
}

/** The ready tests of one place, by default where the agent is. They hold for this tick only. */
export function spotAt(agent: Agent, point: Point = agent): Spot {
  checkPoint('spotAt: point', point);
  return new Candidate(surveyFor(agent), point);
}

/** @internal One tick's share of a search. */
export function searchSlice(
  survey: Survey,
  agent: Agent,
  progress: { search?: SpotSearch | undefined },
  query: SpotQuery,
): Path | undefined {
  // One search does no more work than this in a tick, so that it leaves some of the budget for others' paths.
  const SLICE = 1500;
  const { workQueue, frame } = survey.base;
  if (!workQueue.admits(agent)) return undefined;
  const search = (progress.search ??= beginSearch(footholdsOf(agent, query.candidates ?? candidatesFor(agent, query))));
  const path = advanceSearch(search, survey, query, SLICE);
  workQueue.spend(survey.work);
  latestScores.set(agent, { time: frame.time, scored: search.scored });
  if (path) progress.search = undefined;
  return path;
}

function surveyFor(agent: Agent, onFoot = true): Survey {
  const pathTo = (goal: Point): Path | undefined =>
    onFoot
      ? agent.findPath(goal)
      : pathThrough(
          [agent, goal].map(({ x, y }) => ({ x, y })),
          true,
        );
  return new Survey(agent.world.use(basics), agent, pathTo);
}

function candidatesFor(agent: Agent, { around = agent, range = { cells: 8 }, spacing }: SpotQuery): Point[] {
  // The most candidates in a row from the middle to the edge: by default, and at all.
  const USUAL_ROW = 12;
  const LONGEST_ROW = 100;
  const reach = agent.measure(range);
  const step = spacing === undefined ? Math.max(agent.world.unit, reach / USUAL_ROW) : agent.measure(spacing);
  if (!(reach / step <= LONGEST_ROW))
    refuse('FindSpot: spacing', `at least ${reach / LONGEST_ROW} for that range`, step);
  return lattice(agent, around, reach, step);
}

/**
 * What would spoil a shot that the agent fired at a point now, given its weapon's spread: a `'wall'`, a `'friend'`
 * (any agent or player that it is not hostile to), or a `'corner'` that it only just sees past. Otherwise `'clear'`.
 *
 * @example
 * if (lineOfFire(agent, agent.contact.position) === 'clear') agent.fire();
 */
export function lineOfFire(agent: Agent, to: Point): LineOfFire {
  checkPoint('lineOfFire: point', to);
  const base = agent.world.use(basics);
  const friends = friendsNear(base, agent, pointBetween(agent, to, 0.5), distance(agent, to) / 2 + 2 * base.unit);
  return traceShot(agent, base.unit, { from: agent, to, friends, slack: 0 });
}
