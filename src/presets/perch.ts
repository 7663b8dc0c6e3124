import { angleTo, cells, distance, FindSpot, isHidden, lineOfFire, pointAt, Pursue, Race, Until } from '../index.js';
import type { Agent, Point, Spot, TaskFor } from '../index.js';

export interface PerchQuery {
  /** Where the target is, or was. */
  readonly place: Point;
  /** Whether the spot that it is on will no longer do. */
  readonly movesOn: boolean;
  /** A direction that it slightly prefers when it moves on, so that it does not shuttle between the two best spots. */
  readonly whim: number;
}

/** What each thing is worth, against one cell of distance from the target. */
const COVER = 5;
const WALK = 0.35;
const EXPOSURE = 0.15;
const CROWDING = 1.5;
/** In cells: the least that it goes when it moves on, how far it would like to, how far it likes to be from allies, and how near cover has to be. */
const MOVE = 3;
const FAR_AFIELD = 8;
const APART = 5;
const STEPS = [1, 1.6];

/** Looks for a far spot with a clear shot and cover beside it, whose way does not lead past the target. */
export function findPerch(agent: Agent, { place, movesOn, whim }: PerchQuery): FindSpot {
  const { unit } = agent.world;
  const reach = reachOf(agent);
  const origin = pointAt(agent, whim, movesOn ? FAR_AFIELD * unit : 0);
  return new FindSpot({
    range: cells(12),
    filter: (spot) =>
      distance(spot, place) <= reach &&
      !(movesOn && distance(spot, agent) < MOVE * unit) &&
      spot.lineOfFire(place) === 'clear',
    score: (spot) =>
      (distance(spot, place) - WALK * distance(spot, origin)) / unit +
      (hasCoverBeside(agent, spot, place) ? COVER : 0) -
      CROWDING * Math.max(0, APART - spot.allyDistance / unit),
    rescore: (spot) => {
      const detour = spot.walkingDistance - distance(spot, agent);
      return spot.passes(place) ? -Infinity : -(WALK * detour + EXPOSURE * spot.exposureTo(place)) / unit;
    },
  });
}

/** With no spot near, it goes towards the place until it has a line to it. It ends at once if it has one already. */
export function advance(place: Point): TaskFor<unknown, Agent> {
  const hasLine = (agent: Agent): boolean =>
    distance(agent, place) <= reachOf(agent) && lineOfFire(agent, place) === 'clear';
  return new Race([new Until(hasLine), new Pursue(place)]);
}

/** It leaves the target room to back away before it is out of range. */
function reachOf({ stats }: Agent): number {
  return 0.85 * Math.min(stats.weapon.range, stats.senseRange);
}

function hasCoverBeside({ terrain, radius, world }: Agent, spot: Spot, threat: Point): boolean {
  const across = angleTo(threat, spot) + Math.PI / 2;
  return [...STEPS, ...STEPS.map((step) => -step)].some((step) => {
    const beside = pointAt(spot, across, step * world.unit);
    return isHidden(terrain, { threat, spot: beside, radius }) && terrain.canWalk(spot, beside, radius);
  });
}
