import type { Actor } from './actor.js';
import type { Population } from './population.js';

/** Who treats whom as "the player". */
export class Hostility {
  constructor(
    private readonly population: Population,
    /** The game's own rule, in place of comparing teams. */
    private readonly rule: ((a: Actor, b: Actor) => boolean) | undefined,
  ) {}

  between(a: Actor, b: Actor): boolean {
    return a !== b && (this.rule ? this.rule(a, b) : a.team !== b.team);
  }

  /** Whether any agent could be hostile to another. In most games none is, and only players need looking for. */
  get agentsMayFight(): boolean {
    return this.rule !== undefined || this.population.hasSeveralTeams;
  }
}
