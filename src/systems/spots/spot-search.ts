/** Scores candidates, and then tries the routes to the best. It can stop after any of them, and go on later. */
import { refuse } from '../../core/check.js';
import { distance, squaredDistance, type Point } from '../../terrain/point.js';
import { pathThrough } from '../../terrain/queries/plan-path.js';
import type { Path } from '../../terrain/terrain.js';
import type { Resident } from '../../world/actors/population.js';
import type { SpotTests } from './spot.js';
import { Candidate, RAY, type Survey } from './survey.js';

export type ScoredSpot = readonly [x: number, y: number, score: number];

/** How far a search has got, as plain data. */
export interface SpotSearch {
  /** The candidates that have yet to be scored, the next one last. */
  unscored: Point[];
  /** Those that will do. The best comes first, once all have been scored. */
  scored: ScoredSpot[];
  /** How many of those have had their routes tried, and how many came through that. */
  tried: number;
  compared: number;
  best: { readonly score: number; readonly route: Path } | undefined;
}

/** A square lattice, and where the agent stands. On a grid it is lined up with the cells, so that it finds corridors. */
export function lattice(agent: Resident, around: Point, reach: number, step: number): Point[] {
  return [agent, ...squareOfPoints(agent, around, reach, step)].filter((point) => distance(point, around) <= reach);
}

/** Points `step` apart that cover `reach` each way, row by row. `isTaken` is given each one's steps from the middle. */
export function squareOfPoints(
  agent: Resident,
  around: Point,
  reach: number,
  step: number,
  isTaken = (_across: number, _down: number): boolean => true,
): Point[] {
  const { x, y } = agent.terrain.cellForBody?.(around, agent.radius) ?? around;
  const row = Math.ceil(reach / step);
  const points = [];
  for (let down = -row; down <= row; down++) {
    for (let across = -row; across <= row; across++) {
      if (isTaken(across, down)) points.push({ x: x + across * step, y: y + down * step });
    }
  }
  return points;
}

export function footholdsOf({ terrain }: Resident, points: readonly Point[]): readonly Point[] {
  return terrain.footholds?.(points) ?? points;
}

export function beginSearch(candidates: readonly Point[]): SpotSearch {
  const unscored = candidates.map(({ x, y }) => ({ x, y })).reverse();
  return { unscored, scored: [], tried: 0, compared: 0, best: undefined };
}

/** Goes on until it has the way to the best spot, or an empty one. It gives undefined if it has to stop before that. */
export function advanceSearch(
  search: SpotSearch,
  survey: Survey,
  tests: SpotTests,
  allowance: number,
): Path | undefined {
  const { agent, base } = survey;
  const { unscored, scored } = search;
  const nearness = (spot: Point): number => -squaredDistance(agent, spot);
  const { filter, score, rescore, shortlist = 4 } = tests;

  while (unscored.length > 0) {
    if (survey.work >= allowance) return undefined;
    survey.work += 2 * RAY;
    const spot = new Candidate(survey, unscored.at(-1)!);
    const willDo = survey.canStandAt(spot) && (!filter || filter(spot));
    const value = willDo ? (score ?? nearness)(spot) : -Infinity;
    if (spot.isWaiting) return undefined;
    if (checkScore('score', value, spot) > -Infinity) scored.push([spot.x, spot.y, value]);
    unscored.pop();
    if (unscored.length === 0) scored.sort((a, b) => b[2] - a[2]);
  }

  // Another agent may have booked the best so far since it was found, and then the routes are tried again.
  if (search.best && !base.reservations.isFree(search.best.route.points.at(-1)!, agent)) {
    Object.assign(search, { tried: 0, compared: 0, best: undefined });
  }
  for (; search.tried < scored.length && search.compared < (rescore ? shortlist : 1); search.tried++) {
    if (survey.work >= allowance) return undefined;
    survey.work += 2 * RAY;
    const [x, y, first] = scored[search.tried]!;
    const spot = new Candidate(survey, { x, y });
    if (!base.reservations.isFree(spot, agent)) continue;
    const { path: route } = spot;
    if (!route) return undefined;
    if (!route.found) continue;
    const second = rescore ? checkScore('rescore', rescore(spot), spot) : 0;
    if (second === -Infinity) continue;
    search.compared++;
    if (!search.best || first + second > search.best.score) search.best = { score: first + second, route };
  }
  return search.best?.route ?? pathThrough([], false);
}

function checkScore(name: string, score: number, { x, y }: Point): number {
  if (typeof score === 'number' && !Number.isNaN(score)) return score;
  return refuse(`FindSpot: the ${name} of the spot at ${x}, ${y}`, 'a number, or -Infinity to rule it out', score);
}
