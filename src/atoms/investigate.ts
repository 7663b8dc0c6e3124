import { Parallel } from '../combinators/parallel.js';
import { Race } from '../combinators/race.js';
import { Script } from '../combinators/script.js';
import { checkNotNegative, checkOptions } from '../core/check.js';
import { checkPoint } from '../terrain/point.js';
import type { Point } from '../terrain/point.js';
import type { Agent } from '../world/agent.js';
import { checkPace } from '../systems/base/units.js';
import type { Pace } from '../systems/base/units.js';
import { Face } from './face.js';
import { LookAround } from './look-around.js';
import type { Arrival } from './path-follower.js';
import { Pursue } from './pursue.js';
import { Wait } from './wait.js';

interface InvestigateOptions {
  /** Seconds to stand and face the place first. Default 0.8. */
  readonly hesitateTime?: number;
  /** Seconds to look around once there. Default 2.5. */
  readonly lookTime?: number;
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
    checkOptions('Investigate', options, ['hesitateTime', 'lookTime', 'speed']);
    checkPoint('Investigate: place', place);
    const { hesitateTime = 0.8, lookTime = 2.5, speed = 'walk' } = options;
    checkNotNegative('Investigate: hesitateTime', hesitateTime);
    checkNotNegative('Investigate: lookTime', lookTime);
    checkPace('Investigate: speed', speed);
    const face = new Face(place);
    const walk = new Pursue(place, { speed });
    super(async (s) => {
      if (hesitateTime > 0) await s.start(new Parallel([face, new Wait(hesitateTime)]));
      const arrival = await s.start(walk);
      await s.start(new Race([new Wait(lookTime), new LookAround({ turnRate: 2.5 })]));
      return arrival;
    });
  }
}
