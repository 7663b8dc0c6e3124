import type { Point } from '../../terrain/point.js';
import type { Hostility } from './hostility.js';
import type { AgentList, Population, Resident } from './population.js';
import { SpatialIndex } from './spatial-index.js';

/** Finds the agents near a point, for any system. The index is built when it is first asked for after a move. */
export class Neighbours<A extends Resident = Resident> {
  readonly #population: Population<A>;
  readonly #hostility: Hostility;
  readonly #unit: number;
  /** Goes up whenever agents have moved, so that a system with an index of its own can tell when to build it again. */
  moves = 0;
  readonly #index = new SpatialIndex();
  /** The agents that are in the index, unless they have moved since. */
  #indexed: AgentList<A> | undefined;
  #edition = 0;

  constructor(population: Population<A>, hostility: Hostility, unit: number) {
    this.#population = population;
    this.#hostility = hostility;
    this.#unit = unit;
  }

  /** Says that agents have moved. */
  invalidate(): void {
    this.#indexed = undefined;
    this.moves++;
  }

  /**
   * Counts the agents within range. `found` then gives each, until the next call, so that a query allocates nothing.
   * Resting agents are left out unless they could be someone's target, and one that has just been removed may be in.
   */
  near(centre: Point, range: number): number {
    // The side of the index's cells, in `cells(1)`.
    const INDEX_CELL = 4;
    const population = this.#population;
    if (!this.#indexed || this.#edition !== population.edition) {
      this.#edition = population.edition;
      this.#indexed = this.#hostility.agentsMayFight ? population.everyone : population.awake;
      this.#index.build(population.positions.values, this.#indexed.slots, INDEX_CELL * this.#unit);
    }
    return this.#index.near(centre, range);
  }

  found(index: number): A {
    return this.#indexed!.agents[this.#index.found[index]!]!;
  }
}
