import type { Arrival } from '../going/path-follower.js';
import { ORIGIN } from '../going/room.js';
import { RunningAway, type FleeOptions } from './running-away.js';

/**
 * Runs from a threat, towards open ground rather than into a corner, and will dash past the threat if that is the only
 * way to get further from it. With nowhere to go it stands. Claims steering. It never ends, so race it.
 *
 * @example
 * await s.start(new Race([new Wait(2), new Flee({ from: grenade }), new AimForward()]));
 */
export class Flee extends RunningAway<never> {
  static label = 'Flee';
  static savedFields: string[] = [];

  constructor(options: FleeOptions = {}) {
    // Going past the threat is as bad as ending up this many cells nearer to it.
    const CLOSE_SHAVE = 8;
    super('Flee', options, CLOSE_SHAVE);
  }

  protected finish(reason: Arrival['reason']): void {
    if (reason === 'unreachable') this.agent.steer(this, ORIGIN);
    this.ahead = undefined;
  }
}
