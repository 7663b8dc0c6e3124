import { distance } from '../../foundation.js';
import type { Arrival } from '../going/path-follower.js';
import { ORIGIN } from '../going/room.js';
import { RunningAway, type FleeOptions } from './running-away.js';

/**
 * Runs from a threat as `Flee` does, but never past it. Claims steering. It ends when the agent is cornered, or knows
 * of no threat, and has no result.
 *
 * @example
 * const { winner } = await s.start(new Race({ safe: new LosePlayer(2), cornered: new Retreat() }));
 */
export class Retreat extends RunningAway<void> {
  static label = 'Retreat';
  static savedFields: string[] = [];

  constructor(options: FleeOptions = {}) {
    super('Retreat', options, Infinity);
  }

  protected finish(reason: Arrival['reason']): void {
    // Taking a new goal every moment can pass for making no progress, so it is stuck only if it is standing.
    const isMoving = distance(ORIGIN, this.agent.velocity) > this.agent.world.unit / 4;
    if (reason === 'arrived' || (reason === 'stuck' && isMoving)) this.ahead = undefined;
    else this.complete();
  }
}
