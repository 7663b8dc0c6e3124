import { refuse } from '../core/check.js';
import type { World } from './world.js';

/** Reads players, and the health of agents whose host keeps it. */
export class Vitals {
  constructor(private readonly world: World) {}

  readPlayers(dt: number): void {
    for (const player of this.world.population.players) {
      try {
        const radius = player.read(dt);
        player.faulty = false;
        if (radius > 0) this.world.sound.add(player, { radius, source: player, footstep: true });
      } catch (error) {
        player.faulty = true;
        this.world.base.reportFault(player, error);
      }
    }
  }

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
