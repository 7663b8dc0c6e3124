import { distance, FindSpot, Race, Script, spotAt } from '../../foundation.js';
import type { Agent, Distance, Pace, Point, ScriptContext, Spot, SpotQuery } from '../../foundation.js';
import { checkBounded, checkFunction, guardOptions, checkPace } from '../../foundation.js';
import { FindPath } from '../going/find-path.js';
import { keepsView, viewRange } from '../sensing/view-range.js';
import { Until } from '../time/until.js';

export interface RepositionOptions {
  /** How far from the target it would like to be. Default: 70% of its weapon's range, or of its sight's. */
  readonly distance?: Distance;
  /** What else a spot must be. Default: nothing, so it stays where it is if no spot is better. */
  readonly filter?: (spot: Spot) => boolean;
  /** Default `'run'`. */
  readonly speed?: Pace;
}

/** In cells: how near it will stand to its target, how far it will walk, and how far the target may move meanwhile. */
const TOO_NEAR = 2;
const LONGEST_WALK = 14;
const SLACK = 2.5;

/**
 * Goes to a spot nearby with a clear line of fire at the agent's contact, out of doorways, apart from its allies and
 * at another angle than theirs. Claims steering. It ends on getting there, or when the target has moved on. The result
 * is whether it found anywhere to go.
 *
 * @example
 * await s.start(new Race([new Reposition({ distance: cells(3) }), new AimAndShoot()]));
 */
export class Reposition extends Script<boolean, Agent> {
  static label = 'Reposition';

  constructor(options: RepositionOptions = {}) {
    guardOptions('Reposition', options, { distance: checkBounded, filter: checkFunction, speed: checkPace });
    const { speed } = options;
    super(async (s: ScriptContext<Agent>) => {
      const { agent } = s;
      const { unit } = agent.world;
      const target = agent.contact?.position;
      const spot = target && (await s.start(new FindSpot(firingSpot(agent, target, options))));
      if (!spot || distance(agent, spot) < unit / 4) return false;
      const isSpoilt = (): boolean =>
        distance(agent.contact!.position, target) > SLACK * unit ||
        (!!agent.terrain.costOfWalk && spotAt(agent, spot).cost > Math.max(1, spotAt(agent).cost));
      await s.start(new Race([new FindPath(spot, { speed, within: { cells: 0.2 } }), new Until(isSpoilt)]));
      return true;
    });
  }
}

function firingSpot(agent: Agent, target: Point, options: RepositionOptions): SpotQuery {
  // What each thing is worth, against one cell of walking. Room counts up to `ENOUGH_ROOM` cells.
  const ROOM = 2.5;
  const ENOUGH_ROOM = 3;
  const DOORWAY = 10;
  const WRONG_RANGE = 0.6;
  const PASSING = 8;
  const CRAMPED = 30;
  const { unit } = agent.world;
  const reach = Math.min(agent.stats.weapon.range, viewRange(agent));
  const wanted = Math.min(agent.measure(options.distance ?? 0.7 * reach), viewRange(agent));
  const best = wanted < Infinity ? wanted : distance(agent, target);
  const nearest = Math.min(TOO_NEAR * unit, best / 2);
  const room = (length: number): number => Math.min(length / unit, ENOUGH_ROOM);
  return {
    filter: (spot: Spot) =>
      distance(spot, target) <= Math.max(0.9 * reach, best) &&
      // A small platform may have no other place, and there a spot that is too near is better than no shot.
      distance(spot, target) >= (agent.terrain.footholds ? Math.min(nearest, 2 * agent.radius) : nearest) &&
      (options.filter?.(spot) ?? true) &&
      spot.lineOfFire(target) === 'clear' &&
      keepsView(agent, spot, target),
    score: (spot: Spot) =>
      ROOM * room(spot.elbowRoom(target)) +
      room(spot.allyDistance) -
      (distance(spot, target) < nearest ? CRAMPED : 0) -
      (spot.allyDistance < Infinity && spot.isInDoorway ? DOORWAY : 0) -
      (distance(agent, spot) + WRONG_RANGE * Math.abs(distance(spot, target) - best)) / unit,
    rescore: (spot: Spot) =>
      spot.walkingDistance > LONGEST_WALK * unit
        ? -Infinity
        : (distance(agent, spot) - spot.walkingDistance) / unit - (spot.passes(target) ? PASSING : 0),
  };
}
