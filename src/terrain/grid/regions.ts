import { EAST, WEST } from './jump-table.js';
import type { JumpTable } from './jump-table.js';
import type { Lattice } from './lattice.js';

/** All the nodes that connect with each other, as runs along rows: from the west end of each to its east end. */
export type Region = ReadonlyMap<number, number>;

/** Remembers which nodes connect. A region is explored only when a search has failed or is taking long. */
export class Regions {
  readonly #byRun = new Map<number, Region>();

  constructor(
    private readonly lattice: Lattice,
    private readonly table: JumpTable,
  ) {}

  forget(): void {
    this.#byRun.clear();
  }

  /** Whether the regions explored so far show that there is no way between two open nodes. */
  knownApart(a: number, b: number): boolean {
    return this.#byRun.size > 0 && this.#known(a) !== this.#known(b);
  }

  /** The region of an open node. Gives up, with undefined, on finding more than `maxRuns` runs. */
  explore(node: number, maxRuns = Infinity): Region | undefined {
    const known = this.#known(node);
    if (known) return known;
    const { table } = this;
    const { open, grid } = this.lattice;
    const runs = new Map([[table.endOfRun(node, WEST), table.endOfRun(node, EAST)]]);
    // A map's iterator also visits what is added on the way.
    for (const [west, east] of runs) {
      if (runs.size > maxRuns) return undefined;
      for (let side = -grid.stride; side <= grid.stride; side += 2 * grid.stride) {
        for (let next = west + side; next <= east + side; next++) {
          if (open[next]) runs.set(table.endOfRun(next, WEST), (next = table.endOfRun(next, EAST)));
        }
      }
    }
    for (const west of runs.keys()) this.#byRun.set(west, runs);
    return runs;
  }

  #known(node: number): Region | undefined {
    return this.#byRun.get(this.table.endOfRun(node, WEST));
  }
}
