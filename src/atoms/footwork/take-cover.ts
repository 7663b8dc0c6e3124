import { distance, guardOptions, checkPoint, type Pace, type Path, type Point } from '../../foundation.js';
import { PathFollower, type Arrival } from '../going/path-follower.js';

export interface TakeCoverOptions {
  /** The threat. Default: the agent's contact. */
  readonly from?: Point;
  /** Default `'run'`. */
  readonly speed?: Pace;
}

/**
 * Runs to a spot that hides its whole body from a threat's shots, and that no other agent has taken. Claims steering.
 * It ends in cover, with a `hidden` event, or with the reason `'stuck'`, or `'no-cover'` if it finds none or knows of
 * no threat. Cancelled, it gives the spot up.
 *
 * @example
 * await s.start(new Parallel([new TakeCover(), new Reload()]));
 */
export class TakeCover extends PathFollower {
  static label = 'TakeCover';
  static savedFields = ['threat'];
  private threat: Point | undefined;

  constructor(options: TakeCoverOptions = {}) {
    guardOptions('TakeCover', options, { from: checkPoint, speed: null });
    super(options.speed, 0);
    const { from } = options;
    this.threat = from && { x: from.x, y: from.y };
  }

  protected plan(): Path | undefined {
    const { agent } = this;
    this.threat ??= agent.contact?.position;
    // There is no hiding from one who is on top of it.
    const canHide = this.threat && distance(agent, this.threat) > 2 * agent.radius;
    return canHide ? agent.findCover(this, this.threat!) : { found: false, points: [], length: 0 };
  }

  protected finish(reason: Arrival['reason']): void {
    if (reason === 'arrived') this.agent.emit('hidden', {});
    this.complete({ arrived: reason === 'arrived', reason: reason === 'unreachable' ? 'no-cover' : reason });
  }
}
