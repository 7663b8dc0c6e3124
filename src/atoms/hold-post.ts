import { Repeat } from '../combinators/repeat.js';
import { Sequence } from '../combinators/sequence.js';
import { checkFinite, checkOptions } from '../core/check.js';
import { checkPoint } from '../terrain/point.js';
import type { Point } from '../terrain/point.js';
import type { Agent } from '../world/agent.js';
import { ReturnTo } from './return-to.js';
import { Wait } from './wait.js';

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
