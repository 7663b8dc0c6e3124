import { Race } from '../combinators/race.js';
import { Repeat } from '../combinators/repeat.js';
import { Script } from '../combinators/script.js';
import type { ScriptContext } from '../combinators/script.js';
import { checkOptions, checkPositive } from '../core/check.js';
import type { Agent } from '../world/agent.js';
import { AimAndShoot } from './aim-and-shoot.js';
import { HoldToken } from './hold-token.js';
import { InRange } from './in-range.js';
import { OutOfRange } from './out-of-range.js';
import { Reload } from './reload.js';
import { Wait } from './wait.js';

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
