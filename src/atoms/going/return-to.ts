import { checkFinite, checkOptions, checkPoint, type Pace, type Point } from '../../foundation.js';
import { GoAndFace } from './go-and-face.js';

export interface ReturnToOptions {
  /** The way to face once there. Default: as it arrives. */
  readonly facing?: number;
  /** Default `'walk'`. */
  readonly speed?: Pace;
}

/**
 * Walks back to a place, or as near as it can, looking ahead, and takes up a facing there. Claims steering and aim.
 * The result is as `FindPath`'s. Interrupted, it walks back again from wherever it is left.
 *
 * @example
 * const { x, y, facing } = s.agent;
 * await s.start(new Investigate(noise));
 * await s.start(new ReturnTo({ x, y }, { facing }));
 */
export class ReturnTo extends GoAndFace {
  static label = 'ReturnTo';
  static savedFields: string[] = [];

  constructor(place: Point, options: ReturnToOptions = {}) {
    checkOptions('ReturnTo', options, ['facing', 'speed']);
    checkPoint('ReturnTo: place', place);
    const { facing, speed = 'walk' } = options;
    checkFinite('ReturnTo: facing', facing ?? 0);
    super(place, facing, { speed, within: { cells: 0.1 } });
  }
}
