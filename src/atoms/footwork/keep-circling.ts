import { angleTo, checkBounded, checkDistance, checkFinite, checkOptions, distance } from '../../foundation.js';
import { pointAt, Race, Repeat, Script } from '../../foundation.js';
import type { Agent, Distance, Point, ScriptContext } from '../../foundation.js';
import { checkFree } from '../going/check-free.js';
import { LoseShot } from '../sensing/lose-shot.js';
import { keepsView } from '../sensing/view-range.js';
import { Orbit, type OrbitOptions } from './orbit.js';
import { Reposition } from './reposition.js';

export interface KeepCirclingOptions extends Omit<OrbitOptions, 'stallTime'> {
  /** It ends when its target is beyond this. Default: its weapon's range. */
  readonly range?: Distance;
}

/** The seconds for which it may be boxed in before it darts elsewhere. */
const STALL = 0.6;

/**
 * The footwork of a drone: circles the agent's contact as `Orbit` does. When its shot is spoilt or it is boxed in, it
 * darts to a spot from which it can circle on. Claims steering. It ends when it has no target in range, with no result.
 *
 * @example
 * await s.start(new Race([new KeepCircling({ distance: cells(4) }), new AimAndShoot()]));
 */
export class KeepCircling extends Repeat<Agent, boolean> {
  static label = 'KeepCircling';

  constructor(options: KeepCirclingOptions = {}) {
    checkOptions('KeepCircling', options, ['distance', 'angularSpeed', 'range']);
    const { distance: radius = { cells: 5 }, angularSpeed = 0.6, range } = options;
    checkBounded('KeepCircling: distance', radius);
    checkFinite('KeepCircling: angularSpeed', angularSpeed);
    checkDistance('KeepCircling: range', range ?? 0);
    async function circle(s: ScriptContext<Agent>): Promise<boolean> {
      checkFree('KeepCircling', s.agent, 'KeepInRange');
      const orbit = new Orbit({ distance: radius, angularSpeed, stallTime: STALL });
      const { value } = await s.start(new Race([new LoseShot(range), orbit]));
      if (value === 'range') return false;
      await s.start(new Reposition({ distance: radius, filter: (spot) => canCircleAt(s.agent, spot) }));
      return true;
    }
    super(() => new Script(circle, { name: 'circle' }), { until: (isInRange) => !isInRange });
  }
}

/** Whether a spot is somewhere else, from which it could go some way round its target and keep it in sight. */
function canCircleAt(agent: Agent, spot: Point): boolean {
  const { terrain, radius, world } = agent;
  const target = agent.contact!.position;
  const ends = [1, -1].map((side) => pointAt(spot, angleTo(spot, target) + (side * Math.PI) / 2, 2 * world.unit));
  const isOpen = (end: Point): boolean => terrain.canWalk(spot, end, radius) && keepsView(agent, end, target);
  return distance(agent, spot) > world.unit && ends.some(isOpen);
}
