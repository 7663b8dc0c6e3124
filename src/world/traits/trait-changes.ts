import { getOrMake } from '../../core/get-or-make.js';
import { checkOptions, isObject } from '../../core/check.js';
import type { Resident } from '../actors/population.js';
import type { Base } from '../base/base.js';
import { field, type SavedState } from '../base/saved-state.js';
import type { System } from '../base/systems.js';
import type { Abilities } from './abilities.js';
import { copyTrait, mergeTraits } from './merge.js';
import { ABILITIES, statsOf, type Stats } from './stats.js';
import { SYSTEM_TRAITS } from './system-traits.js';

/** The traits that an agent has as members of its own. */
const MEMBERS = ['health', 'team', 'data'];

/** An agent, as far as its traits go. */
interface Changeable extends Resident {
  stats: Stats;
  radius: number;
}

/** @internal */
export const traits: System<TraitChanges> = { name: 'baddies/traits', install: (base) => new TraitChanges(base) };

/**
 * What `agent.setTraits` has changed. A save holds only the changes, so that a figure which a game's patch has altered
 * in the enemy's type still reaches the enemies in old saves.
 */
class TraitChanges<A extends Changeable = Changeable> {
  /** A swarm shares one copy of its figures, which then stays in the processor's cache. */
  readonly #pool = new Map<string, Stats>();
  /** For each agent that has been changed: the stats that it was spawned with, and all its changes in one. */
  readonly #changed = new WeakMap<A, { readonly spawned: Stats; readonly changes: Abilities | undefined }>();

  constructor(private readonly base: Base) {}

  /** Checks traits, with those of the world's systems and of any that they bring, and works out the figures. */
  statsOf(owner: string, traits: Abilities, brought: readonly System[] = []): Stats {
    const { unit, systems } = this.base;
    const all = systems.check(owner, brought);
    const stats = statsOf(owner, traits, unit);
    // A system's trait is here only if it was given, so the same type has the same stats in any world.
    for (const [name, check] of SYSTEM_TRAITS) {
      const value: unknown = Reflect.get(traits, name);
      if (value !== undefined) Reflect.set(stats, name, check(owner, value, unit, all));
    }

    // A host that varies every spawn would fill it for ever.
    if (this.#pool.size > 100) this.#pool.clear();
    return getOrMake(this.#pool, JSON.stringify(stats), () => freeze(stats));
  }

  /** Adds to the agent's changes. If it throws, nothing has changed. */
  change(agent: A, traits: Abilities): void {
    const member = MEMBERS.find((name) => Object.hasOwn(traits ?? {}, name));
    if (member) throw new TypeError(`agent.setTraits: ${member} is not changed here; set agent.${member}`);
    checkOptions('agent.setTraits', traits, [...ABILITIES, ...SYSTEM_TRAITS.keys()]);
    // Checked alone first, so that no bad value is hidden by the merge or copied.
    this.statsOf('agent.setTraits', traits);
    this.#apply(agent, mergeTraits(this.#changed.get(agent)?.changes, copyTrait(traits)));
  }

  #apply(agent: A, changes: Abilities | undefined): void {
    const spawned = this.#changed.get(agent)?.spawned ?? agent.stats;
    // Stats have the shape of traits, with every distance in world units, so they serve as the base of the merge.
    const stats = changes ? this.statsOf('agent.setTraits', mergeTraits(spawned, changes)) : spawned;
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
    this.base.systems.tell('statsChanged', agent);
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

function freeze<T extends object>(value: T): T {
  for (const part of Object.values(value)) if (isObject(part)) freeze(part);
  return Object.freeze(value);
}
