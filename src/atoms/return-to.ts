import { Race } from '../combinators/race.js';
import { Script } from '../combinators/script.js';
import { checkFinite, checkOptions } from '../core/check.js';
import { checkPoint } from '../terrain/point.js';
import type { Point } from '../terrain/point.js';
import type { Agent } from '../world/agent.js';
import { checkPace } from '../world/units.js';
import type { Pace } from '../world/units.js';
import { AimForward } from './aim-forward.js';
import { Face } from './face.js';
import { FindPath } from './find-path.js';
import type { Arrival } from './path-follower.js';

export interface ReturnToOptions {
  /** The way to face once there. Default: as it arrives. */
  readonly facing?: number;
  /** Default `'walk'`. */
  readonly speed?: Pace;
}

/**
 * Walks back to a place, or as near as it can, looking ahead, and takes up a facing there. Claims steering and aim.
 * The result is as `FindPath`'s.
 *
 * @example
 * const { x, y, facing } = s.agent;
 * await s.start(new Investigate(noise));
 * await s.start(new ReturnTo({ x, y }, { facing }));
 */
export class ReturnTo extends Script<Arrival, Agent> {
  static label = 'ReturnTo';

  constructor(place: Point, options: ReturnToOptions = {}) {
    checkOptions('ReturnTo', options, ['facing', 'speed']);
    checkPoint('ReturnTo: place', place);
    const { facing, speed = 'walk' } = options;
    checkFinite('ReturnTo: facing', facing ?? 0);
    const walk = new FindPath(place, { speed: checkPace('ReturnTo: speed', speed), nearest: true });
    super(async (s) => {
      const { value } = await s.start(new Race([walk, new AimForward()]));
      if (facing !== undefined) await s.start(new Face(facing));
      return value;
    });
  }
}
