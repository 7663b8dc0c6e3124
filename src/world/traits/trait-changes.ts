import { checkOptions } from '../../core/check.js';
import { field } from '../base/saved-state.js';
import type { SavedState } from '../base/saved-state.js';
import type { Abilities } from './abilities.js';
import { mergeTraits } from './merge.js';
import { ABILITIES, statsOf } from './stats.js';
import type { Stats, StatsPool } from './stats.js';

/** The traits that an agent has as members of its own. */
const MEMBERS = ['health', 'team', 'data'];

/** An agent, as far as its traits go. */
interface Changeable {
  stats: Stats;
  radius: number;
}

/**
 * What `agent.setTraits` has changed. A save holds only the changes, so that a figure which a game's patch has altered
 * in the enemy's type still reaches the enemies in old saves.
 */
export class TraitChanges<A extends Changeable> {
  /** For each agent that has been changed: the stats that it was spawned with, and all its changes in one. */
  readonly #changed = new WeakMap<A, { readonly spawned: Stats; readonly changes: Abilities | undefined }>();

  constructor(
    private readonly base: { readonly unit: number; readonly statsPool: StatsPool },
    private readonly statsChanged: (agent: A) => void,
  ) {}

  /** Adds to the agent's changes. If it throws, nothing has changed. */
  add(agent: A, traits: Abilities): void {
    const member = MEMBERS.find((name) => Object.hasOwn(traits ?? {}, name));
    if (member) throw new TypeError(`agent.setTraits: ${member} is not changed here; set agent.${member}`);
    checkOptions('agent.setTraits', traits, ABILITIES);
    // Checked alone first, so that no bad value is hidden by the merge or copied.
    statsOf('agent.setTraits', traits, this.base.unit);
    this.#apply(agent, mergeTraits(this.#changed.get(agent)?.changes, copyOf(traits)));
  }

  #apply(agent: A, changes: Abilities | undefined): void {
    const { unit, statsPool } = this.base;
    const spawned = this.#changed.get(agent)?.spawned ?? agent.stats;
    // Stats have the shape of traits, with every distance in world units, so they serve as the base of the merge.
    const stats = changes ? statsPool.share(statsOf('agent.setTraits', mergeTraits(spawned, changes), unit)) : spawned;
    const before = agent.stats;
    try {
      this.#give(agent, stats);
    } catch (error) {
      // The terrain may refuse a way of moving that it does not know.
      this.#give(agent, before);
      throw error;
    }
    this.#changed.set(agent, { spawned, changes });
  }

  #give(agent: A, stats: Stats): void {
    if (stats === agent.stats) return;
    agent.stats = stats;
    agent.radius = stats.radius;
    this.statsChanged(agent);
  }

  savedState(): SavedState<A> {
    const read = (agent: A): Abilities | undefined => this.#changed.get(agent)?.changes;
    const traits = field<A, Abilities | undefined>({
      read,
      write: (agent, changes) => {
        if (changes !== read(agent)) this.#apply(agent, changes);
      },
    });
    return { inputs: { traits } };
  }
}

/** The caller may go on to change its own objects. */
function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, copyOf(part)])) as T;
}
