import { angleTo, Task, turnBetween } from '../../foundation.js';
import type { Agent } from '../../foundation.js';
import { hasClearShot } from '../sensing/clear-shot.js';
import { beginReload, finishReload } from './reload.js';

/** How far off, in radians, its aim may be when it fires. */
const ON_TARGET = 0.12;

/**
 * Aims at the agent's contact and fires at the weapon's rate. It holds fire for the weapon's reaction time, while it
 * turns, and while the target is out of sight, out of range or behind cover. It reloads when empty. Claims aim. It
 * never ends, so race it. Cancelled in a reload, it loads nothing.
 *
 * @example
 * await s.start(new Race([new LosePlayer(1), new AimAndShoot()]));
 */
export class AimAndShoot extends Task<never, Agent> {
  static label = 'AimAndShoot';
  static savedFields = ['reloading', 'idle'];
  private reloading = false;
  /** The seconds in which the weapon cannot be ready, so that it need not look for a shot. */
  private idle = 0;

  protected start(): void {
    this.agent.aim(this, 'contact');
    this.agent.claimPose(this, 'aim');
  }

  protected update(dt: number): void {
    const { agent } = this;
    const { range, rate, reactionTime, magazine } = agent.stats.weapon;
    if (this.idle > 0) this.idle -= dt;
    if (this.reloading || this.idle > dt) return;
    if (agent.timeInSight >= reactionTime && hasClearShot(agent, range)) {
      const isAimed = Math.abs(turnBetween(agent.facing, angleTo(agent, agent.contact!.position))) <= ON_TARGET;
      // A fast weapon fires more than once in a long tick.
      while (isAimed && agent.fire()) this.idle = 1 / rate - dt;
    }
    this.reloading = agent.ammo < 1 && magazine > 0;
    if (this.reloading) this.setAlarm(beginReload(agent, this));
  }

  protected onAlarm(): void {
    this.reloading = false;
    this.agent.claimPose(this, 'aim');
    finishReload(this.agent);
  }
}
