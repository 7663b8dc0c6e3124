import { Task, type Agent, type TaskFor } from '../../foundation.js';

/**
 * Fills the magazine, between a `reloading` and a `reloaded` event. Claims the pose `'reload'`. It ends after the
 * weapon's reload time, or at once if the magazine is full, and has no result. Cancelled, it loads nothing.
 *
 * @example
 * await s.start(new Reload());
 */
export class Reload extends Task<void, Agent> {
  static label = 'Reload';
  static savedFields: string[] = [];

  protected start(): void {
    if (this.agent.ammo >= this.agent.stats.weapon.magazine) this.complete();
    else this.setAlarm(beginReload(this.agent, this));
  }

  protected onAlarm(): void {
    finishReload(this.agent);
    this.complete();
  }
}

/** Returns how long it will take. */
export function beginReload(agent: Agent, task: TaskFor<unknown, Agent>): number {
  agent.claimPose(task, 'reload');
  const seconds = agent.stats.weapon.reloadTime;
  agent.emit('reloading', { seconds });
  return seconds;
}

export function finishReload(agent: Agent): void {
  agent.ammo = agent.stats.weapon.magazine;
  agent.emit('reloaded', {});
}
