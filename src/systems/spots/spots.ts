import type { TaskNode } from '../../core/node.js';
import { distance, type Point } from '../../terrain/point.js';
import { advanceSearch, beginSearch, footholdsOf, lattice } from './spot-search.js';
import { spotsBehindCover } from '../../terrain/queries/cover.js';
import type { Path, Terrain } from '../../terrain/terrain.js';
import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';
import type { System } from '../../world/base/systems.js';
import { closestApproach, stepsAlong } from '../../terrain/queries/routes.js';
import { Candidate, Survey } from './survey.js';
import type { Spot } from './spot.js';

/** In cells: how far from the threat to look, and how near to it a route may go before that counts against it. */
const RANGE = 20;
const DANGER = 4;
/** The work charged for the candidates. It is the same when they are cached, so a cache never changes the game. */
const WORK = 400;
const CACHED = 8;

export const spots: System<CoverFinder> = { name: 'baddies/spots', install: (base) => new CoverFinder(base) };

/** Chooses cover for agents: a search for a spot among those just behind obstacles. They are few, so it takes one tick. */
class CoverFinder {
  #cache: { key: string; terrain: Terrain; spots: Point[] }[] = [];

  constructor(private readonly base: Base) {}

  /** A way to a spot that is hidden from the threat, or nothing if the agent has to wait its turn. */
  findCover(agent: Resident, node: TaskNode, threat: Point): Path | undefined {
    // In cells: further than this from the threat its rays are too far apart, so it also looks this far round itself.
    const FAR = 12;
    const NEARBY = 6;
    // Passing one unit nearer the threat is as bad as this many units of detour.
    const DANGER_COST = 4;
    const { base } = this;
    const { unit, workQueue, reservations, routes } = base;
    if (!workQueue.admits(agent)) return undefined;
    reservations.releaseSpot(agent);

    const hides = (point: Point): boolean => new Candidate(survey, point).isHiddenFrom(threat);
    const isSafe = (point: Point): boolean =>
      reservations.isFree(point, agent) && survey.canStandAt(point) && hides(point);
    const survey: Survey = new Survey(base, agent, (spot) =>
      stopShort(routes.straight(agent, spot) ?? routes.search(agent, spot, {}), unit, isSafe),
    );
    const wary = Math.min(DANGER * unit, distance(agent, threat));
    const danger = ({ path }: Spot): number => Math.max(0, wary - closestApproach(path!.points, threat));
    // Few of the places that the rays find have anything to stand on, for a body that needs that.
    const nearby =
      agent.terrain.footholds || distance(agent, threat) > FAR * unit
        ? lattice(agent, agent, NEARBY * unit, unit)
        : [agent];
    const search = beginSearch(footholdsOf(agent, [...nearby, ...this.#spots(agent, threat)]).filter(hides));
    const tests = {
      score: (spot: Spot) => -distance(agent, spot),
      rescore: (spot: Spot) =>
        spot.passes(threat) ? -Infinity : distance(agent, spot) - spot.walkingDistance - DANGER_COST * danger(spot),
    };
    const path = advanceSearch(search, survey, tests, Infinity)!;
    workQueue.spend(WORK + survey.work);
    if (path.found) reservations.bookSpot(agent, { spot: path.points.at(-1)!, node });
    return path;
  }

  #spots({ terrain, radius }: Resident, threat: Point): Point[] {
    const key = `${threat.x} ${threat.y} ${radius} ${terrain.version}`;
    const cached = this.#cache.find((entry) => entry.key === key && entry.terrain === terrain);
    if (cached) return cached.spots;
    const spots = spotsBehindCover(terrain, threat, radius, RANGE * this.base.unit);
    this.#cache = [{ key, terrain, spots }, ...this.#cache.slice(0, CACHED - 1)];
    return spots;
  }
}

/** The back of a large building can be a long way off. This ends the path as soon as it is a cell deep in cover. */
function stopShort(path: Path, unit: number, isSafe: (point: Point) => boolean): Path {
  // A run is cut short only if that saves this many cells.
  const WORTH_SAVING = 3;
  let wasSafe = false;
  for (const [i, { at, leg }] of stepsAlong(path.points, unit).slice(0, -WORTH_SAVING).entries()) {
    const safe = isSafe(at);
    if (safe && wasSafe) return { found: true, points: [...path.points.slice(0, leg), at], length: (i + 1) * unit };
    wasSafe = safe;
  }
  return path;
}
