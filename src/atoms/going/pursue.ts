import { checkOptions, checkPoint, type Pace, type Point } from '../../foundation.js';
import { GoAndFace } from './go-and-face.js';

/**
 * Goes to within half a cell of where something was sensed, or as near as it can, looking ahead, and ends facing the
 * place. Claims steering and aim. The result is as `FindPath`'s. The default speed is `'run'`.
 *
 * @example
 * await s.start(new Race([new SpotPlayer(), new Pursue(lead.position)]));
 */
export class Pursue extends GoAndFace {
  static label = 'Pursue';
  static savedFields: string[] = [];

  constructor(place: Point, options: { readonly speed?: Pace } = {}) {
    checkOptions('Pursue', options, ['speed']);
    checkPoint('Pursue: place', place);
    super(place, 'place', { speed: options.speed ?? 'run', within: { cells: 0.5 } });
  }
}
