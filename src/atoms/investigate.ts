import { Parallel } from '../combinators/parallel.js';
import { Race } from '../combinators/race.js';
import { Script } from '../combinators/script.js';
import { checkNotNegative, checkOptions } from '../core/check.js';
import { checkPoint } from '../terrain/point.js';
import type { Point } from '../terrain/point.js';
import type { Agent } from '../world/agent.js';
import { checkPace } from '../world/units.js';
import type { Pace } from '../world/units.js';
import { Face } from './face.js';
import { LookAround } from './look-around.js';
import type { Arrival } from './path-follower.js';
import { Pursue } from './pursue.js';
import { Wait } from './wait.js';

export interface InvestigateOptions {
  /** Seconds to stand and face the place first. Default 0.8. */
  readonly hesitate?: number;
  /** Seconds to look around once there. Default 2.5. */
  readonly look?: number;
  /** Default `'walk'`. */
  readonly speed?: Pace;
}

/**
 * Stops and faces a place for a moment, walks there or as near as it can, and looks around. Claims steering and aim.
 * The result is how the walk ended, as `FindPath`'s.
 *
 * @example
 * await s.start(new Race([new SpotPlayer(), new Investigate(lead.position)]));
 */
export class Investigate extends Script<Arrival, Agent> {
  static label = 'Investigate';

  constructor(place: Point, options: InvestigateOptions = {}) {
    checkOptions('Investigate', options, ['hesitate', 'look', 'speed']);
    checkPoint('Investigate: place', place);
    const { hesitate = 0.8, look = 2.5, speed = 'walk' } = options;
    checkNotNegative('Investigate: hesitate', hesitate);
    checkNotNegative('Investigate: look', look);
    checkPace('Investigate: speed', speed);
    const face = new Face(place);
    const walk = new Pursue(place, { speed });
    super(async (s) => {
      if (hesitate > 0) await s.start(new Parallel([face, new Wait(hesitate)]));
      const arrival = await s.start(walk);
      await s.start(new Race([new Wait(look), new LookAround({ turnRate: 2.5 })]));
      return arrival;
    });
  }
}
