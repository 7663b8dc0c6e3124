import type { Actor } from './actor.js';
import type { Population } from './population.js';

/** Who treats whom as "the player". */
export class Hostility {
  readonly #population: Population;
  /** The game's own rule, in place of comparing teams. */
  readonly #rule: ((a: Actor, b: Actor) => boolean) | undefined;
  /** The teams that nobody attacks. */
  readonly #neutrals: readonly string[];
  /** The teams of agents that there are, counted without the neutral ones. */
  readonly #sides: () => number;

  constructor(
    population: Population,
    rule: ((a: Actor, b: Actor) => boolean) | undefined,
    neutrals: readonly string[],
  ) {
    this.#population = population;
    this.#rule = rule;
    this.#neutrals = neutrals;
    this.#sides = population.derived(() => {
      const teams = new Set(population.everyone.agents.map(({ team }) => team));
      return [...teams].filter((team) => !neutrals.includes(team)).length;
    });
  }

  /** It goes one way for a neutral, which senses the other teams so that it can keep away from them. */
  between(a: Actor, b: Actor): boolean {
    return a !== b && !this.isNeutral(b) && (this.#rule ? this.#rule(a, b) : a.team !== b.team);
  }

  /** Whether teams alone decide, so that no two of one team are hostile. */
  get goesByTeam(): boolean {
    return this.#rule === undefined;
  }

  isNeutral(actor: Actor): boolean {
    return this.#neutrals.length > 0 && this.#neutrals.includes(actor.team);
  }

  /** Whether this agent has to look for agents as well as players. A neutral does, without making anyone else do so. */
  seeksAgents(agent: Actor): boolean {
    return this.agentsMayFight || this.isNeutral(agent);
  }

  /** Whether any agent but a neutral could be hostile to another. In most games none is, and only players need looking for. */
  get agentsMayFight(): boolean {
    return this.#rule !== undefined || (this.#population.hasSeveralTeams && this.#sides() > 1);
  }
}
