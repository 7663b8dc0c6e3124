import { Task, type Agent } from '../../foundation.js';

/**
 * Fires one shot the way the agent faces, as soon as the weapon is ready. It ends when the shot has left, with true,
 * or when the weapon is empty, with false. Cancelled before then, it fires nothing.
 *
 * @example
 * if (!(await s.start(new PullTrigger()))) await s.start(new Reload());
 */
export class PullTrigger extends Task<boolean, Agent> {
  static label = 'PullTrigger';
  static savedFields: string[] = [];

  protected start(): void {
    this.update();
  }

  protected update(): void {
    if (this.agent.fire()) this.complete(true);
    else if (this.agent.ammo < 1) this.complete(false);
  }
}
