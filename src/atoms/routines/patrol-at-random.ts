import { checkBounded, checkCount, checkDistance, checkNotNegative } from '../../foundation.js';
import { checkOptions, checkPace, Script, type Agent, type Distance } from '../../foundation.js';
import { Patrol, type PatrolOptions } from './patrol.js';
import { PickSpots } from './pick-spots.js';

export interface PatrolAtRandomOptions extends Omit<PatrolOptions, 'routeMode' | 'keepsPost'> {
  /** How many cells the route has. Default 5. */
  readonly stops?: number;
  /** About how far they may be, across or down, from where it starts. Default `cells(10)`. */
  readonly range?: Distance;
}

/**
 * Picks random cells that the agent can reach, no two in a row the same, and patrols them as a closed route. Claims
 * steering and aim. It never ends, so race it or interrupt it.
 *
 * @example
 * await s.start(new Race([new SpotPlayer(), new PatrolAtRandom({ stops: 3 })]));
 */
export class PatrolAtRandom extends Script<void, Agent> {
  static label = 'PatrolAtRandom';

  constructor(options: PatrolAtRandomOptions = {}) {
    checkOptions('PatrolAtRandom', options, ['stops', 'range', 'pauseTime', 'speed', 'within']);
    const { stops = 5, range = { cells: 10 }, ...patrol } = options;
    checkCount('PatrolAtRandom: stops', stops, 1, 10_000);
    checkBounded('PatrolAtRandom: range', range);
    checkNotNegative('PatrolAtRandom: pauseTime', patrol.pauseTime ?? 0);
    checkPace('PatrolAtRandom: speed', patrol.speed ?? 0);
    checkDistance('PatrolAtRandom: within', patrol.within ?? 0);
    super(async (s) => s.start(new Patrol(await s.start(new PickSpots(stops, range)), patrol)));
  }
}
