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

/** The objects that `agent.stats` and `agent.effects` show to a game. */
const OF_STATS = /* @__PURE__ */ new WeakSet<object>();

/** Effects, as far as their traits go. */
type Layers = readonly { readonly traits?: Abilities }[];

/** An agent, as far as its traits go. */
export interface Changeable extends Resident {
  stats: Stats;
  radius: number;
  ammo: number;
  readonly effects: Layers;
  readonly runner: { wake(): void } | undefined;
}

/** @internal */
export const traits: System<TraitChanges> = { name: 'baddies/traits', install: (base) => new TraitChanges(base) };

/**
 * An agent's stats are its type's traits, under what `setTraits` has changed, under those of each of its effects. A save
 * holds only the changes, so that a figure which a game's patch has altered in a type still reaches old saves.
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

  /** Checks changes to traits by themselves, so that no bad value is hidden by a merge, and returns a copy. */
  checked(owner: string, traits: Abilities): Abilities {
    const member = MEMBERS.find((name) => Object.hasOwn(traits ?? {}, name));
    if (member) throw new TypeError(`${owner}: ${member} is not changed here; set agent.${member}`);
    checkOptions(owner, traits, [...ABILITIES, ...SYSTEM_TRAITS.keys()]);
    this.statsOf(owner, traits);
    return freeze(copyTrait(traits));
  }

  /** Adds to the agent's changes. If it throws, nothing has changed. */
  change(agent: A, traits: Abilities): void {
    const given = this.checked('agent.setTraits', traits);
    const changes = mergeTraits(this.#changed.get(agent)?.changes, given);
    // A merge cannot take a material out of a table, so the whole tables that `agent.stats` gives replace the old.
    for (const table of ['costs', 'breaks'] as const) {
      const whole = traits.movement?.[table];
      if (whole && (OF_STATS.has(whole) || Object.keys(traits.movement!).length > 3))
        Object.assign(changes.movement!, { [table]: given.movement![table] });
    }
    this.#apply(agent, changes, agent.effects);
  }

  /** Call it before the agent's effects become these. If it throws, nothing has changed. */
  overlay(agent: A, effects: Layers): void {
    const textOf = (layers: Layers): string => JSON.stringify(layers.flatMap(({ traits }) => traits ?? []));
    if (textOf(effects) !== textOf(agent.effects)) this.#apply(agent, this.#changed.get(agent)?.changes, effects);
  }

  #apply(agent: A, changes: Abilities | undefined, effects: Layers): void {
    const before = agent.stats;
    const spawned = this.#changed.get(agent)?.spawned ?? before;
    // Stats have the shape of traits, with every distance in world units, so they serve as the base of the merge.
    const layers = [{ traits: changes }, ...effects].flatMap(({ traits }) => traits ?? []);
    const stats = layers.length > 0 ? this.statsOf('agent.setTraits', layers.reduce(mergeTraits, spawned)) : spawned;
    // The terrain may refuse a way of moving that it does not know.
    this.base.views.for(stats);
    this.#changed.set(agent, { spawned, changes });
    if (stats === before) return;
    agent.stats = stats;
    agent.radius = stats.radius;
    this.base.systems.tell('statsChanged', agent);
    if (this.base.restoring) return;
    if (stats.weapon.magazine < before.weapon.magazine) agent.ammo = Math.min(agent.ammo, stats.weapon.magazine);
    agent.runner?.wake();
  }

  savedState(): SavedState<A> {
    const read = (agent: A): Abilities | undefined => this.#changed.get(agent)?.changes;
    const traits = field<A, Abilities | undefined>({
      read,
      write: (agent, changes) => {
        if (changes !== read(agent)) this.#apply(agent, changes, agent.effects);
      },
    });
    return { inputs: { traits } };
  }
}

function freeze<T extends object>(value: T): T {
  for (const part of Object.values(value)) if (isObject(part)) freeze(part);
  OF_STATS.add(value);
  return Object.freeze(value);
}
