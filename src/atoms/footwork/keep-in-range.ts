import { Race, Repeat, Sequence, Task } from '../../foundation.js';
import type { Agent, Pace } from '../../foundation.js';
import { checkOptions, checkPace } from '../../validators.js';
import { Chase } from './chase.js';
import { hasClearShot } from '../sensing/clear-shot.js';
import { OutOfRange } from '../sensing/out-of-range.js';
import { Strafe } from './strafe.js';

/** It closes to this share of its weapon's range, so that one step by the target does not set it off again. */
const MARGIN = 0.9;
/** It runs on for this many seconds, or it would stop on the very edge of a shadow and lose its shot again at once. */
const FOLLOW_THROUGH = 0.25;

/**
 * The footwork of a gunfight: chases until the agent has a clear shot within its weapon's range, then strafes, at the
 * speed `strafe` (default 0), for as long as it keeps one. Claims steering. It never ends, so race it.
 *
 * @example
 * await s.start(new Race([new LosePlayer(1), new KeepInRange({ strafe: 'walk' }), new AimAndShoot()]));
 */
export class KeepInRange extends Repeat<Agent> {
  static label = 'KeepInRange';

  constructor(options: { readonly strafe?: Pace } = {}) {
    checkOptions('KeepInRange', options, ['strafe']);
    const speed = checkPace('KeepInRange: strafe', options.strafe ?? 0);
    super(
      () =>
        new Sequence([new Race([new OutOfRange(), new Strafe({ speed })]), new Race([new SteadyShot(), new Chase()])]),
    );
  }
}

class SteadyShot extends Task<void, Agent> {
  static label = 'SteadyShot';
  static savedFields = ['clearFor'];
  private clearFor = 0;

  protected update(dt: number): void {
    const { agent } = this;
    this.clearFor = hasClearShot(agent, agent.stats.weapon.range * MARGIN) ? this.clearFor + dt : 0;
    if (this.clearFor >= FOLLOW_THROUGH) this.complete();
  }
}
