/**
 * Shares each tick's allowance of search work among the agents. It counts work and not time, so every machine agrees.
 * A system asks `admits` before it begins a search, and calls `spend` with what that took.
 */
export class WorkQueue {
  /** The serial of the first agent to be turned away in this tick, of those whose turn it was. */
  firstRefused = Infinity;
  /** Agents spawned before this one wait, for it was turned away last tick. So each gets its turn under any load. */
  #firstServed = 0;
  #left: number;

  constructor(readonly perTick: number) {
    this.#left = perTick;
  }

  /** The work after which one search is stopped, to go on in a later tick. Ordinary searches never come to it. */
  get slice(): number {
    return Math.max(4 * this.perTick, 2000);
  }

  beginTick(): void {
    this.#left = this.perTick;
    this.#firstServed = this.firstRefused === Infinity ? 0 : this.firstRefused;
    this.firstRefused = Infinity;
  }

  /** Whether this agent may search now. If not, it should ask again in the next tick. */
  admits({ serial }: { readonly serial: number }): boolean {
    if (serial < this.#firstServed) return false;
    if (this.#left <= 0) this.firstRefused = Math.min(this.firstRefused, serial);
    return this.#left > 0;
  }

  /** A unit is about one step of a path search. The amount must not depend on what happened to be cached. */
  spend(work: number): void {
    this.#left -= work;
  }
}
