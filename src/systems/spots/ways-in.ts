/**
 * The ways in to a place. Each is known by its gap: the door or other narrow place that it goes through. Another way is
 * a route by some point off to one side, such that the shortest paths to that point and on from it use no known gap.
 */
import { angleTo, distance, pointAt, pointBetween, type Point } from '../../terrain/point.js';
import { pathThrough, planPath } from '../../terrain/queries/plan-path.js';
import type { Path, Terrain } from '../../terrain/terrain.js';
import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';
import { closestApproach, gapAt, stepsAlong, type Gap } from '../../terrain/queries/routes.js';
import { squareOfPoints } from './spot-search.js';
import { RAY, Survey } from './survey.js';

/** In cells: how far apart a route is tested for a gap. */
const STRIDE = 0.5;

type Route = readonly Point[];

/** The gap that best stands for a route, and how far along that is. One that another route uses does not count. */
export function gapOn(
  base: Base,
  terrain: Terrain,
  points: Route,
  others: readonly Route[] = [],
): { gap: Gap; step: number } | undefined {
  // In cells: the widest gap, and the depth of a nook.
  const WIDEST = 4.5;
  const TOO_NEAR = 1.5;
  // Between two gaps, being a cell further from the place is as bad as being this much wider.
  const FURTHER = 0.15;
  const { unit } = base;
  const steps = stepsAlong(points, STRIDE * unit);
  base.workQueue.spend(steps.length * 4 * RAY);
  // A gap right by the place is a door that the target is holding, unless it is the mouth of a nook with no other way in.
  const place = steps.at(-1)?.at;
  if (!place) return undefined;
  const behind = pointAt(place, angleTo(steps.at(-4)?.at ?? points[0]!, place), TOO_NEAR * unit);
  const nearest = terrain.raycast(place, behind, 'walking') < 1 ? TOO_NEAR : STRIDE;
  let best;
  let least = Infinity;
  for (const [step, { at, leg }] of steps.entries()) {
    const toGo = (steps.length - step) * STRIDE;
    for (const angle of [0, Math.PI / 2]) {
      const gap = toGo > nearest && gapAt(terrain, at, angle, WIDEST * unit);
      if (!gap || !crosses(points.slice(leg - 1, leg + 1), gap) || others.some((other) => crosses(other, gap)))
        continue;
      const byPillar = gap.some((end, side) => isPillar(terrain, end, angle + side * Math.PI, unit));
      const cost = distance(...gap) / unit + FURTHER * Math.max(toGo, TOO_NEAR + STRIDE) + (byPillar ? WIDEST : 0);
      if (cost >= least) continue;
      best = { gap, step };
      least = cost;
    }
  }
  return best;
}

/** Whether the wall that a ray at this angle has hit stands alone, with open ground behind it and to both sides. */
function isPillar(terrain: Terrain, hit: Point, angle: number, unit: number): boolean {
  // In cells: the thickest pillar. A gap beside one is a poor stand-in for a door.
  const PILLAR = 2.1;
  const inside = pointAt(hit, angle, unit / 4);
  return [0, 1, -1].every((side) => {
    const beyond = pointAt(inside, angle + (side * Math.PI) / 2, PILLAR * unit);
    return terrain.canWalk(beyond, beyond, 0);
  });
}

export function crosses(points: readonly Point[], [a, b]: Gap): boolean {
  const side = (p: Point, q: Point, r: Point): boolean => (q.x - p.x) * (r.y - p.y) > (q.y - p.y) * (r.x - p.x);
  return points.some((q, i) => {
    const p = points[i - 1] ?? q;
    return side(a, b, p) !== side(a, b, q) && side(p, q, a) !== side(p, q, b);
  });
}

/** Whether a route is a way of its own beside each of some others. */
export function isApart(points: Route, others: readonly Route[], unit: number): boolean {
  // In cells: routes that are never this far apart only pass a pillar on different sides, and are one way.
  const APART = 3;
  const steps = stepsAlong(points, unit);
  return others.every((other) => steps.some(({ at }) => closestApproach(other, at) >= APART * unit));
}

/** A route by a turning point may go there only to turn back. This drops every point that the agent can do without. */
export function pullTight(agent: Resident, points: Route, gaps: readonly Gap[]): Point[] {
  const { terrain, radius } = agent;
  const isShortCut = (a: Point, b: Point): boolean =>
    terrain.canWalk(a, b, radius) &&
    (terrain.costOfWalk?.(a, b, radius) ?? 0) <= 1.001 * distance(a, b) &&
    !gaps.some((gap) => crosses([a, b], gap));
  const tight = [points[0]!];
  for (let from = 0; from < points.length - 1;) {
    from = points.findLastIndex((point, to) => to === from + 1 || isShortCut(points[from]!, point));
    tight.push(points[from]!);
  }
  return tight;
}

export interface Approach {
  readonly origin: Point;
  readonly place: Point;
  /** The longest that a route may be. */
  readonly limit: number;
  /** The gaps of the ways that are known. */
  gaps: readonly Gap[];
}

/** Points that a way might go by. One in five of a lattice is taken, staggered so that every row and column has some. */
export function turningPoints(agent: Resident, unit: number, { origin, place, limit }: Approach): Point[] {
  const middle = pointBetween(origin, place, 0.5);
  const step = unit * Math.ceil(limit / (80 * unit));
  const points = squareOfPoints(agent, middle, limit / 2, step, (across, down) => (across + 2 * down) % 5 === 0);
  return points.filter((point) => distance(origin, point) + distance(point, place) <= limit);
}

/** A survey in which a spot's route is the whole way in by that spot, if that is a new way and short enough. */
export function surveyOfWays(base: Base, agent: Resident, { origin, place, limit, gaps }: Approach): Survey {
  const leg = (from: Point, to: Point): Path | undefined => {
    const { path, work } = planPath(agent.terrain, from, to, { radius: agent.radius });
    survey.work += work;
    return path.found && !gaps.some((gap) => crosses(path.points, gap)) ? path : undefined;
  };
  const survey: Survey = new Survey(base, agent, ({ x, y }) => {
    const inward = leg({ x, y }, place);
    const outward = inward && leg(origin, { x, y });
    if (!outward || outward.length + inward.length > limit) return pathThrough([], false);
    return pathThrough([...outward.points, ...inward.points.slice(1)], true);
  });
  return survey;
}

/** A route as far as just inside its gap, but at least half way, from where the shortest way on is its own. */
export function cutInside(points: readonly Point[], unit: number, gapStep: number): Point[] {
  // In cells: how far through its gap a flanking route goes, so that it leaves the gap free.
  const INSIDE = 1.5;
  const steps = stepsAlong(points, STRIDE * unit);
  const last = Math.max(gapStep + INSIDE / STRIDE, steps.length >> 1);
  const { at, leg } = steps[Math.min(last, steps.length - 1)]!;
  return [...points.slice(0, leg), at];
}
