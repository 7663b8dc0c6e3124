import { Race, Repeat, Script } from '../../foundation.js';
import type { Agent, ScriptContext } from '../../foundation.js';
import { checkOptions, checkPositive } from '../../validators.js';
import { AimAndShoot } from '../attacking/aim-and-shoot.js';
import { HoldToken } from './hold-token.js';
import { InRange } from '../sensing/in-range.js';
import { OutOfRange } from '../sensing/out-of-range.js';
import { Reload } from '../attacking/reload.js';
import { Wait } from '../time/wait.js';

/**
 * Takes turns with its squad to fire bursts of `burstTime` seconds (default 1.5). It queues for a token only while it
 * has a clear shot, and reloads after each turn. Claims aim while it fires. It never ends, so race it.
 *
 * @example
 * await s.start(new Race([new LosePlayer(1), new AimAtPlayer(), new FireInTurn()]));
 */
export class FireInTurn extends Repeat<Agent> {
  static label = 'FireInTurn';

  constructor(options: { readonly burstTime?: number } = {}) {
    checkOptions('FireInTurn', options, ['burstTime']);
    const burstTime = checkPositive('FireInTurn: burstTime', options.burstTime ?? 1.5);
    super(() => new Script((s: ScriptContext<Agent>) => takeTurn(s, burstTime), { name: 'takeTurn' }));
  }
}

async function takeTurn(s: ScriptContext<Agent>, burstTime: number): Promise<void> {
  await s.start(new InRange());
  await s.start(new Race([new OutOfRange(), new HoldToken(new Race([new Wait(burstTime), new AimAndShoot()]))]));
  await s.start(new Reload());
}
