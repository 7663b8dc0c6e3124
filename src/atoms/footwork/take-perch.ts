import { angleTo, cells, checkBoolean, checkOptions, checkPoint, distance, FindSpot } from '../../foundation.js';
import { isHidden, lineOfFire, Parallel, pointAt, postOf, Race, Script, spotAt } from '../../foundation.js';
import type { Agent, Point, Spot, SpotQuery } from '../../foundation.js';
import { Reload } from '../attacking/reload.js';
import { FindPath } from '../going/find-path.js';
import { Pursue } from '../going/pursue.js';
import { turnLeft } from '../aiming/turn-left.js';
import { viewRange } from '../sensing/view-range.js';
import { Until } from '../time/until.js';

/** What each thing is worth, against one cell of distance from the target. */
const COVER = 5;
const WALK = 0.35;
const EXPOSURE = 0.15;
const CROWDING = 1.5;
const QUEUEING = 30;
/** In cells: a body with gravity would rather wait behind an ally than be this near to its target. */
const POINT_BLANK = 2;
/** In cells: the least that it goes when it moves on, how far it would like to, and how far from allies it likes to be. */
const MOVE = 3;
const FAR_AFIELD = 8;
const APART = 5;
/** In cells: how far to either side it looks for cover. */
const STEPS = [1, 1.6, -1, -1.6];

/**
 * Goes to a far spot with a clear shot at a place, away from allies and beside cover if it can, and reloads on the way.
 * The spot is within its leash, and the way never passes the place. With `movesOn` the spot is somewhere else than
 * where it stands. With no spot within twelve cells, it advances until it has a line to the place. One with gravity may
 * take a spot behind an ally, and does so rather than go very near the place. Claims steering. It has no result.
 *
 * @example
 * await s.start(new Race([new TakePerch(contact.position), new AimAtPlayer()]));
 */
export class TakePerch extends Script<void, Agent> {
  static label = 'TakePerch';

  constructor(target: Point, options: { readonly movesOn?: boolean } = {}) {
    checkPoint('TakePerch: place', target);
    checkOptions('TakePerch', options, ['movesOn']);
    const movesOn = checkBoolean('TakePerch: movesOn', options.movesOn ?? false);
    const place = { x: target.x, y: target.y };
    super(async (s) => {
      const { agent } = s;
      // It leans one way at random, so that it does not shuttle between the two best spots.
      const origin = pointAt(agent, s.random.between(0, 2 * Math.PI), movesOn ? FAR_AFIELD * agent.world.unit : 0);
      const reach = reachFor(agent, place);
      const spot = await s.start(new FindSpot(perch(agent, place, reach, movesOn && origin)));
      const hasLine = (): boolean =>
        distance(agent, place) <= reach && lineOfFire(agent, place) === 'clear' && spotAt(agent).cost <= 1;
      if (spot) await s.start(new Parallel([new FindPath(spot), new Reload()]));
      else await s.start(new Race([new Until(hasLine), new Pursue(place)]));
    });
  }
}

/** `afield` is where it would like to move on to, if it has to move. */
function perch(agent: Agent, place: Point, reach: number, afield: Point | false): SpotQuery {
  const { unit } = agent.world;
  const { leash } = agent.stats;
  const origin = afield || { x: agent.x, y: agent.y };
  // Along a floor, each would get its line by going in front of the rest, until all stood inside the target.
  const mayQueue = !!agent.terrain.footholds;
  const lines = mayQueue ? ['clear', 'friend'] : ['clear'];
  const drawbackOf = (spot: Spot): number =>
    (spot.lineOfFire(place) === 'friend' ? QUEUEING : 0) +
    (distance(spot, place) < POINT_BLANK * unit ? 2 * QUEUEING : 0);
  return {
    range: cells(12),
    filter: (spot) =>
      distance(spot, place) <= reach &&
      (leash === Infinity || distance(spot, postOf(agent)) < leash) &&
      !(afield && distance(spot, agent) < MOVE * unit) &&
      lines.includes(spot.lineOfFire(place)),
    score: (spot) =>
      (distance(spot, place) - WALK * distance(spot, origin)) / unit +
      (hasCoverBeside(agent, spot, place) ? COVER : 0) -
      (mayQueue ? drawbackOf(spot) : 0) -
      CROWDING * Math.max(0, APART - spot.allyDistance / unit),
    rescore: (spot) => {
      const detour = spot.walkingDistance - distance(spot, agent);
      return spot.passes(place) ? -Infinity : -(WALK * detour + EXPOSURE * spot.exposureTo(place)) / unit;
    },
  };
}

/** How far from the place it may perch. If it has word of a target there, and looks in vain, it goes half as near again. */
function reachFor(agent: Agent, place: Point): number {
  const { stats, seesPlayer, contact } = agent;
  // It leaves the target room to back away before it is out of range.
  const reach = 0.85 * Math.min(stats.weapon.range, stats.senseRange);
  if (seesPlayer) return Math.min(reach, Math.max(viewRange(agent), 1.1 * distance(agent, place)));
  const isLooking = Math.abs(turnLeft(agent, place)) < 0.2 && agent.terrain.raycast(agent, place, 'shots') === 1;
  const isInVain = contact?.target && contact.via === 'call' && isLooking;
  return isInVain ? Math.min(reach, distance(agent, place) / 2) : reach;
}

function hasCoverBeside({ terrain, radius, world }: Agent, spot: Point, threat: Point): boolean {
  const across = angleTo(threat, spot) + Math.PI / 2;
  return STEPS.some((step) => {
    const beside = pointAt(spot, across, step * world.unit);
    return isHidden(terrain, { threat, spot: beside, radius }) && terrain.canWalk(spot, beside, radius);
  });
}
