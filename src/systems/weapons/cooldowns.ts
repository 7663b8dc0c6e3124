import { getOrMake } from '../../core/get-or-make.js';
import { INSTANT } from '../../core/agenda.js';
import { field } from '../../world/base/saved-state.js';
import { ownTimeLeft, type Fighter } from './fighter.js';

/**
 * Named timers that run on an agent's own time, and outlive its tasks and even its brain. Each is kept as the seconds
 * that will be left when this tick ends, so one that starts or ends in the middle of a tick is still exact.
 */
export class Cooldowns {
  readonly #running = new Map<Fighter, Map<string, number>>();

  left(agent: Fighter, name: string): number {
    const left = (this.#running.get(agent)?.get(name) ?? -Infinity) + ownTimeLeft(agent);
    return left > INSTANT ? left : 0;
  }

  start(agent: Fighter, name: string, seconds: number): void {
    getOrMake(this.#running, agent, () => new Map()).set(name, seconds - ownTimeLeft(agent));
  }

  /** Its phase of the tick, just before the brains take their turns. */
  advance(dt: number): void {
    this.#running.forEach((timers, agent) => {
      timers.forEach((left, name) => {
        if (left > INSTANT) timers.set(name, left - dt * (agent.runner?.rate ?? 1));
        else timers.delete(name);
      });
      if (timers.size === 0 || agent.removed) this.#running.delete(agent);
    });
  }

  readonly field = field<Fighter, [name: string, left: number][] | undefined>({
    read: (agent) => {
      const timers = this.#running.get(agent);
      if (!timers) return undefined;
      const running = [...timers.keys()].filter((name) => this.left(agent, name) > 0).sort();
      return running.length > 0 ? running.map((name) => [name, this.left(agent, name)]) : undefined;
    },
    write: (agent, timers) => {
      if (timers) this.#running.set(agent, new Map(timers));
      else this.#running.delete(agent);
    },
  });
}
