import type { Lattice } from '../../terrain/grid/lattice.js';
import { keyOfTables, PathTables, USUAL_SLICE, workOfTables } from '../../terrain/grid/search/path-tables.js';
import type { Base } from '../../world/base/base.js';
import { field, type Field } from '../../world/base/saved-state.js';
import { URGENT } from '../../world/base/work-queue.js';

/** The work paid so far, by the tables' keys, and the tick of the last payment. It is replaced and never changed. */
interface Account {
  readonly paid: Readonly<Record<string, number>>;
  readonly tick: number;
}

/**
 * Prepares the path tables of a large map, some more in each tick in which a search wants them. Searches do without
 * them until then. It goes by the work that this world has paid, and not by the state of the tables: the host or an
 * earlier game may have prepared those, and that must not change this game.
 */
export class Preparation {
  #account: Account | undefined;

  constructor(private readonly base: Base) {}

  /** Whether searches on this lattice may use its tables. */
  isReady(lattice: Lattice): boolean {
    const needed = workOfTables(lattice);
    if (needed <= USUAL_SLICE) return true;
    const key = keyOfTables(lattice);
    const { frame, workQueue } = this.base;
    let paid = this.#account?.paid[key] ?? 0;
    if (paid < needed && this.#account?.tick !== frame.ticks) {
      workQueue.share(
        'tables',
        (allowance) => {
          const payment = Math.min(allowance, needed - paid);
          paid = payment < allowance ? needed : paid + payment;
          this.#account = { paid: { ...this.#account?.paid, [key]: paid }, tick: frame.ticks };
          PathTables.of(lattice).prepare(paid);
          return payment;
        },
        URGENT,
      );
    }
    return paid >= needed;
  }

  get field(): Field<void> {
    return field<void, Account | undefined>({
      read: () => this.#account,
      write: (_, account) => void (this.#account = account),
    });
  }
}
