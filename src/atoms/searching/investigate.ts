import { checkNotNegative, checkOptions, checkPace, checkPoint, Parallel, Race, Script } from '../../foundation.js';
import type { Agent, Pace, Point } from '../../foundation.js';
import { Face } from '../aiming/face.js';
import { LookAround } from '../aiming/look-around.js';
import type { Arrival } from '../going/path-follower.js';
import { Pursue } from '../going/pursue.js';
import { Wait } from '../time/wait.js';

export interface InvestigateOptions {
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
