import { Parallel } from '../combinators/parallel.js';
import { Race } from '../combinators/race.js';
import { Repeat } from '../combinators/repeat.js';
import { Sequence } from '../combinators/sequence.js';
import { checkNotNegative, checkOneOf, checkOptions, refuse } from '../core/check.js';
import { checkPoint } from '../terrain/point.js';
import type { Point } from '../terrain/point.js';
import type { Agent } from '../world/agent.js';
import { checkDistance, checkPace } from '../world/units.js';
import type { Distance, Pace } from '../world/units.js';
import { AimForward } from './aim-forward.js';
import { FindPath } from './find-path.js';
import { Wait } from './wait.js';

export type RouteMode = 'loop' | 'there-and-back';

export interface PatrolOptions {
  /** Default `'loop'`. */
  readonly mode?: RouteMode;
  /** Seconds to stand at each point. Default 0. */
  readonly pause?: number;
  /** Default `'walk'`. */
  readonly speed?: Pace;
  /** How near a point counts as reached. Default `cells(0.1)`. */
  readonly within?: Distance;
}

/** No leg takes less than this, so a route with nowhere to go does not spin. */
const SHORTEST_LEG = 0.1;

/**
 * Walks from point to point of a route, round walls, looking ahead. It skips a point that it cannot reach, and never
 * overshoots one. Claims steering and aim. It never ends, so race it or interrupt it.
 *
 * @example
 * new Patrol([gate, tower, yard], { mode: 'there-and-back', pause: 1 });
 */
export class Patrol extends Repeat<Agent> {
  static label = 'Patrol';

  constructor(route: readonly Point[], options: PatrolOptions = {}) {
    checkOptions('Patrol', options, ['mode', 'pause', 'speed', 'within']);
    const { mode = 'loop', pause = 0, speed = 'walk', within = { cells: 0.1 } } = options;
    if (!Array.isArray(route) || route.length === 0) refuse('Patrol: route', 'an array of at least one point', route);
    route.forEach((point, i) => checkPoint(`Patrol: route[${i}]`, point));
    checkOneOf('Patrol: mode', mode, ['loop', 'there-and-back']);
    checkNotNegative('Patrol: pause', pause);
    checkPace('Patrol: speed', speed);
    checkDistance('Patrol: within', within);

    const stops: Point[] = mode === 'loop' ? [...route] : [...route, ...route.slice(1, -1).reverse()];
    super((leg) => {
      const walk = new Race([new FindPath(stops[leg % stops.length]!, { speed, within }), new AimForward()]);
      return new Parallel([new Sequence([walk, new Wait(pause)]), new Wait(SHORTEST_LEG)]);
    });
  }
}
