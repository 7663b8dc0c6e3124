import { checkFactory, checkOptions, checkPositive, Race, Repeat, Script } from '../../foundation.js';
import type { Agent, ScriptContext, TaskFor } from '../../foundation.js';
import { AimAndShoot } from '../attacking/aim-and-shoot.js';
import { obstacleTo } from '../attacking/marksmanship.js';
import { HoldToken } from './hold-token.js';
import { InRange } from '../sensing/in-range.js';
import { isInRange } from '../sensing/is-in-range.js';
import { OutOfRange } from '../sensing/out-of-range.js';
import { Reload } from '../attacking/reload.js';
import { Wait } from '../time/wait.js';

export type Attack = () => TaskFor<unknown, Agent>;

export interface FireInTurnOptions {
  /** The seconds of one turn. Default 1.5. */
  readonly burstTime?: number;
  /** Makes what it does in its turn, which is over early if that ends. Default: `AimAndShoot`. */
  readonly attack?: Attack;
}

/**
 * Takes turns with its squad to fire bursts. It queues for a token only while it
 * has a clear shot, and reloads after each turn. Claims aim while it fires. It never ends, so race it.
 *
 * @example
 * await s.start(new Race([new LosePlayer(1), new AimAtPlayer(), new FireInTurn()]));
 */
export class FireInTurn extends Repeat<Agent> {
  static label = 'FireInTurn';

  constructor(options: FireInTurnOptions = {}) {
    checkOptions('FireInTurn', options, ['burstTime', 'attack']);
    const { attack = shoot } = options;
    checkFactory('FireInTurn: attack', attack);
    const burstTime = checkPositive('FireInTurn: burstTime', options.burstTime ?? 1.5);
    super(() => new Script((s: ScriptContext<Agent>) => takeTurn(s, burstTime, attack), { name: 'takeTurn' }));
  }
}

function shoot(): AimAndShoot {
  return new AimAndShoot();
}

async function takeTurn(s: ScriptContext<Agent>, burstTime: number, attack: Attack): Promise<void> {
  await s.start(attack === shoot ? new HasOwnLine() : new InRange());
  await s.start(new Race([new OutOfRange(), new HoldToken(new Race([new Wait(burstTime), attack()]))]));
  await s.start(new Reload());
}

/** With gravity there is no stepping round a friend, so one who is behind another would only waste the squad's turn. */
class HasOwnLine extends InRange {
  /** Saves know this step by that name. */
  static label = 'InRange';
  static savedFields: string[] = [];

  protected update(): void {
    // The seconds between two looks past its friends.
    const LOOK_INTERVAL = 0.1;
    const { agent } = this;
    if (!agent.terrain.footholds) return super.update();
    if (agent.cooldown('behindFriend') || !isInRange(agent)) return;
    if (obstacleTo(agent, agent.contact!.position) === 'friend') agent.setCooldown('behindFriend', LOOK_INTERVAL);
    else this.complete();
  }
}
