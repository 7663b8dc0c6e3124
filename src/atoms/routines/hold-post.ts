import { checkFinite, checkOptions, checkPoint, Repeat, Sequence, type Agent, type Point } from '../../foundation.js';
import { ReturnTo } from '../going/return-to.js';
import { Wait } from '../time/wait.js';

const CHECK_INTERVAL = 2;

/**
 * Stands on a spot, with the given `facing` if any, and walks back if it is moved. Claims steering and aim while it
 * does. It never ends, so race it or interrupt it.
 *
 * @example
 * await s.start(new Race([new SpotPlayer(), new HoldPost(gate, { facing: Math.PI })]));
 */
export class HoldPost extends Repeat<Agent> {
  static label = 'HoldPost';

  constructor(post: Point, options: { readonly facing?: number } = {}) {
    checkOptions('HoldPost', options, ['facing']);
    checkPoint('HoldPost: post', post);
    checkFinite('HoldPost: facing', options.facing ?? 0);
    const { x, y } = post;
    super(() => new Sequence([new ReturnTo({ x, y }, options), new Wait(CHECK_INTERVAL)]));
  }
}
