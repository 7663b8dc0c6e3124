import { refuse } from '../core/check.js';
import type { World } from './world.js';

/** Reads players, and the health of agents whose host keeps it. */
export class Vitals {
  constructor(private readonly world: World) {}

  readHealth(ofEveryone: boolean): void {
    const { population, base } = this.world;
    for (const agent of ofEveryone
      ? population.agents
      : [...population.awake.agents, ...population.restingShift(base.frame.ticks)]) {
      if (!agent.readHealth || agent.removed) continue;
      try {
        const health = agent.readHealth(agent.body);
        if (typeof health !== 'number' || Number.isNaN(health))
          refuse('health', 'a function that returns a number', health);
        if (health !== agent.health) agent.health = health;
      } catch (error) {
        base.reportFault(agent, error);
      }
    }
  }
}
