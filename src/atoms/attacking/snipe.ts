import {
  checkFactory,
  checkNotNegative,
  checkOptions,
  Race,
  Script,
  spotAt,
  Task,
  type Agent,
  type TaskFor,
} from '../../foundation.js';
import { InRange } from '../sensing/in-range.js';
import { Notice } from '../sensing/notice.js';
import { Wait } from '../time/wait.js';
import { Pose } from './pose.js';
import { Reload } from './reload.js';
import { TakeAim } from './take-aim.js';
import { Volley } from './volley.js';

export interface SnipeOptions {
  /** The seconds for which it takes aim, and for which it rests after the shot. Defaults 1 and 0.6. */
  readonly windupTime?: number;
  readonly recoverTime?: number;
  /** The seconds for which it waits for a shot. Default 4. */
  readonly persistence?: number;
  /** Makes what it does in place of taking aim and firing. */
  readonly attack?: ((agent: Agent) => TaskFor<unknown, Agent>) | undefined;
}

/**
 * Takes one telegraphed shot from where it stands: it reloads if it has to, waits for a target in range, sets the alert
 * to `'combat'`, takes aim, fires, and rests in the pose `'recover'`. The result is whether the spot is still good. It
 * is not if the wait is too long, if it has an untaken hit meanwhile, if the ground is costly, or if it cannot shoot a target in plain sight.
 * If its rest is cancelled, the agent's next `Snipe` begins with what is left of it.
 *
 * @example
 * await s.start(new Repeat(() => new Snipe(), { times: 3, until: (isGood) => !isGood }));
 */
export class Snipe extends Script<boolean, Agent> {
  static label = 'Snipe';

  constructor(options: SnipeOptions = {}) {
    checkOptions('Snipe', options, ['windupTime', 'recoverTime', 'persistence', 'attack']);
    const { windupTime = 1, recoverTime = 0.6, persistence = 4, attack } = options;
    checkNotNegative('Snipe: windupTime', windupTime);
    checkNotNegative('Snipe: recoverTime', recoverTime);
    checkNotNegative('Snipe: persistence', persistence);
    if (attack !== undefined) checkFactory('Snipe: attack', attack);
    super(async (s) => {
      const { agent } = s;
      if (agent.cooldown('recoverTime')) await s.start(new Pose('recover', agent.cooldown('recoverTime')));
      if (agent.ammo < 1) await s.start(new Reload());
      const waiting = new Race({ shot: new InRange(), bored: new Wait(persistence), hit: new Notice(['hit']) });
      const { winner } = await s.start(waiting);
      if (winner !== 'shot') return false;
      agent.setAlert('combat', agent.contact!.position);
      const hasShot = !!attack || (await s.start(new TakeAim(windupTime)));
      if (hasShot) {
        await s.start(attack ? attack(agent) : new Volley());
        agent.setCooldown('recoverTime', recoverTime);
        await s.start(new Pose('recover', recoverTime));
      }
      // A target that has ducked may show itself again, but one in plain sight that it cannot shoot calls for another spot.
      return (await s.start(new WaitIfCostly())) && (hasShot || !agent.seesPlayer);
    });
  }
}

/**
 * On plain ground it ends at once, with true. On costly ground it leaves the agent out of its poses for a second, free
 * to step off, and ends with false. The map is read in a step, so that a restore does not read it again.
 */
class WaitIfCostly extends Task<boolean, Agent> {
  /** Older saves have a `Wait` at this step. */
  static label = 'Wait';
  static savedFields: string[] = [];

  protected start(): void {
    if (spotAt(this.agent).cost <= 1) this.complete(true);
    else this.setAlarm(1);
  }

  protected onAlarm(): void {
    this.complete(false);
  }
}
