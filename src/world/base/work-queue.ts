import { field, propertyOf, type Fields } from './saved-state.js';

/** The rate for work without which agents cannot set off: it gets this many times as much done for its share. */
export const URGENT = 4;

/** How this tick's work has gone so far. */
interface Ledger {
  /** What has been spent on questions, and in lanes. */
  asked: number;
  shared: number;
  /** What each waiting lane is sure of, and how much is kept back for those that have yet to come. */
  share: number;
  kept: number;
  /** The lanes that had more to do than they were given, and how many ticks ago that was. */
  waiting: Map<string, number>;
}

/**
 * Shares out each tick's search work. It counts work and not time, so every machine agrees. A unit is about one step of
 * a path search, and no amount may depend on what happened to be cached.
 *
 * A question that an agent asks, such as for a path or for one slice of a search for a spot, waits for `admits`. Work
 * that spreads over the map is done in a lane, and the lanes `share` a purse of the same size as the budget. The queue
 * holds no code and no results, so a save needs only to say which lanes were waiting.
 */
export class WorkQueue {
  readonly #budget: number;
  /** The work that one question may take, and that an urgent lane gets in a tick if it is alone. */
  readonly slice: number;
  /** The serial of the first agent to be turned away in this tick, of those whose turn it was. */
  firstRefused = Infinity;
  /** Agents spawned before this one wait, for it was turned away last tick. So each gets its turn under any load. */
  #firstServed = 0;
  #ledger = newLedger();

  constructor(budget: number) {
    this.#budget = budget;
    this.slice = Math.min(Math.max(URGENT * budget, 2000), Number.MAX_SAFE_INTEGER);
  }

  beginTick(): void {
    // A lane loses its place if it does not ask for this many ticks.
    const ABANDONED = 60;
    const ledger = this.#ledger;
    const { waiting } = ledger;
    this.#firstServed = this.firstRefused === Infinity ? 0 : this.firstRefused;
    this.firstRefused = Infinity;
    ledger.asked = ledger.shared = ledger.kept = 0;
    ledger.share = waiting.size && this.slice / URGENT / waiting.size;
    if (waiting.size === 0) return;
    for (const [lane, age] of waiting) {
      if (age === 0) ledger.kept += ledger.share;
      if (age < ABANDONED) waiting.set(lane, age + 1);
      else waiting.delete(lane);
    }
  }

  /** Whether this agent may ask a question now. If so it should `spend` what that takes, and if not ask next tick. */
  admits({ serial }: { readonly serial: number }): boolean {
    if (serial < this.#firstServed) return false;
    if (this.#ledger.asked < this.#budget) return true;
    this.firstRefused = Math.min(this.firstRefused, serial);
    return false;
  }

  /** Whether anyone was turned away in the last tick. */
  get isBusy(): boolean {
    return this.#firstServed > 0;
  }

  spend(work: number): void {
    this.#ledger.asked += work;
  }

  /**
   * Has `work` do about as much as it is allowed, and say how much that was. A lane that uses it all is waiting. The
   * waiting lanes that ask in every tick are sure of equal shares of the purse. So that they cannot shut out the rest,
   * new work may go over that by an eighth, and a waiting lane that asks now and then by a quarter.
   */
  share(lane: string, work: (allowance: number) => number, rate = 1): void {
    const purse = this.slice / URGENT;
    const ledger = this.#ledger;
    const age = ledger.waiting.get(lane);
    if (age === 0) return;
    if (age === 1) ledger.kept -= ledger.share;
    const spare = purse - ledger.shared - ledger.kept;
    const least = age === 1 ? ledger.share : Math.min(age ? ledger.share : purse, spare + purse / (age ? 4 : 8));
    const allowance = rate * Math.max(least, spare);
    ledger.waiting.delete(lane);
    const spent = allowance > 0 ? work(allowance) : 0;
    ledger.shared += spent / rate;
    if (spent >= allowance) ledger.waiting.set(lane, 0);
  }

  savedFields(): Fields<void> {
    return {
      firstRefused: propertyOf(() => this as WorkQueue, 'firstRefused', Infinity),
      work: field<void, Ledger | undefined>({
        read: () => ({ ...this.#ledger, waiting: new Map(this.#ledger.waiting) }),
        write: (_, ledger = newLedger()) => void (this.#ledger = ledger),
      }),
    };
  }
}

function newLedger(): Ledger {
  return { asked: 0, shared: 0, share: 0, kept: 0, waiting: new Map() };
}
