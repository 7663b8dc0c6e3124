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
  /** A game makes the same few changes again and again. These have them, and what they give, by their text. */
  readonly #checked = new Map<string, Abilities>();
  readonly #merged = new WeakMap<Stats, Map<string, Stats>>();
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

    return cached(this.#pool, JSON.stringify(stats), () => freeze(Object.assign({}, stats)));
  }

  /** Checks changes to traits by themselves, so that no bad value is hidden by a merge, and returns a copy. */
  checked(owner: string, traits: Abilities): Abilities {
    return cached(this.#checked, textOf(traits), () => this.#check(owner, traits));
  }

  #check(owner: string, traits: Abilities): Abilities {
    // The traits that an agent has as members of its own.
    const MEMBERS = ['health', 'team', 'data'];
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
    if (keyOf(effects) !== keyOf(agent.effects)) this.#apply(agent, this.#changed.get(agent)?.changes, effects);
  }

  #apply(agent: A, changes: Abilities | undefined, effects: Layers): void {
    const before = agent.stats;
    const spawned = this.#changed.get(agent)?.spawned ?? before;
    const layers = [{ traits: changes }, ...effects];
    const key = keyOf(layers);
    // Stats have the shape of traits, with every distance in world units, so they serve as the base of the merge.
    const merge = (): Stats =>
      this.statsOf(
        'agent.setTraits',
        layers.reduce<Abilities>((all, { traits }) => mergeTraits(all, traits ?? {}), spawned),
      );
    const stats = key
      ? cached(
          getOrMake(this.#merged, spawned, () => new Map()),
          key,
          merge,
        )
      : spawned;
    // The terrain may refuse a way of moving that it does not know.
    this.base.views.for(stats);
    this.#changed.set(agent, { spawned, changes });
    if (stats === before) return;
    agent.stats = stats;
    agent.radius = stats.radius;
    this.base.systems.tell(/* @__KEY__ */ 'statsChanged', agent);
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

/** A host that varies every spawn would fill a cache for ever. */
function cached<T>(cache: Map<string, T>, key: string, make: () => T): T {
  if (cache.size > 100) cache.clear();
  return getOrMake(cache, key, make);
}

/** Unlike plain JSON, it tells NaN from Infinity, and a function from nothing. */
function textOf(traits: Abilities | undefined): string {
  return JSON.stringify(traits, (_, value: unknown) => (isObject(value) ? value : typeof value + String(value)));
}

function keyOf(layers: Layers): string {
  return layers.map(({ traits }) => (traits ? textOf(traits) : '')).join('');
}

function freeze<T extends object>(value: T): T {
  for (const part of Object.values(value)) if (isObject(part)) freeze(part);
  OF_STATS.add(value);
  return Object.freeze(value);
}
