import { distance, guardOptions, checkPace, Race, Repeat, Script } from '../../foundation.js';
import type { Agent, Pace, ScriptContext } from '../../foundation.js';
import { Wait } from '../time/wait.js';
import { Strafe } from './strafe.js';
import { Chase } from './chase.js';
import { Reposition } from './reposition.js';
import { SteadyShot } from './steady-shot.js';
import { OutOfRange } from '../sensing/out-of-range.js';
import { LoseShot } from '../sensing/lose-shot.js';

export interface KeepInRangeOptions {
  /** How fast it sidesteps while it has a shot. Default 0. */
  readonly strafe?: Pace;
  /** How fast it closes in, or goes to a better spot. Default `'run'`. */
  readonly speed?: Pace;
}

/**
 * The footwork of a gunfight: chases until the agent has a clear shot within its weapon's range, and strafes for as
 * long as it keeps one. When an ally or a corner spoils the shot, or it is in an ally's way, it goes to a better
 * spot. Claims steering. It never ends, so race it.
 *
 * @example
 * await s.start(new Race([new LosePlayer(1), new KeepInRange({ strafe: 'walk' }), new AimAndShoot()]));
 */
export class KeepInRange extends Repeat<Agent> {
  static label = 'KeepInRange';

  constructor(options: KeepInRangeOptions = {}) {
    guardOptions('KeepInRange', options, { strafe: checkPace, speed: checkPace });
    const { strafe = 0, speed = 'run' } = options;
    super(() => new Script((s: ScriptContext<Agent>) => keepShot(s, strafe, speed), { name: 'keepShot' }));
  }
}

async function keepShot(s: ScriptContext<Agent>, strafe: Pace, speed: Pace): Promise<void> {
  // The seconds for which it makes do when there is no better spot.
  const MAKE_DO = 1;
  const { value: trouble } = await s.start(new Race([new LoseShot(), new Strafe({ speed: strafe })]));
  const from = { x: s.agent.x, y: s.agent.y };
  if (trouble === 'range') await s.start(new Race([new SteadyShot(), new Chase({ speed })]));
  else if (!(await s.start(new Reposition({ speed }))) || distance(s.agent, from) < s.agent.radius) {
    await s.start(new Race([new Wait(MAKE_DO), new OutOfRange(), new Strafe({ speed: strafe })]));
  }
}
