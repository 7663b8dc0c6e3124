import { Task, type Agent } from '../../foundation.js';
import { isInRange } from '../sensing/is-in-range.js';
import { viewRange } from '../sensing/view-range.js';

/** Ends when the agent has been well within range of its target, with no wall between, for a moment. */
export class SteadyShot extends Task<void, Agent> {
  static label = 'SteadyShot';
  static savedFields = ['clearFor'];
  private clearFor = 0;

  protected update(dt: number): void {
    // It closes to this share of its weapon's range, so that one step by the target does not set it off again.
    const MARGIN = 0.9;
    // It runs on for this many seconds, or it would stop on the very edge of a shadow and lose its shot again at once.
    const FOLLOW_THROUGH = 0.25;
    const { agent } = this;
    // One that can get no nearer makes do.
    const range = agent.gait === 'still' ? undefined : Math.min(agent.stats.weapon.range * MARGIN, viewRange(agent));
    this.clearFor = isInRange(agent, range) ? this.clearFor + dt : 0;
    if (this.clearFor >= FOLLOW_THROUGH) this.complete();
  }
}
