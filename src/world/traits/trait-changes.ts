import { checkOptions, isObject } from '../../core/check.js';
import type { Resident } from '../actors/population.js';
import type { Base } from '../base/base.js';
import { field, type SavedState } from '../base/saved-state.js';
import type { System } from '../base/systems.js';
import type { Abilities } from './abilities.js';
import { copyTrait, mergeTraits } from './merge.js';
import { ABILITIES, statsOf, type Stats } from './stats.js';
import { SYSTEM_TRAITS } from './system-traits.js';

const TABLES = ['costs', 'breaks'] as const;
/** The tables that `agent.stats` and `agent.effects` show to a game. */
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

/** The stats that an agent was spawned with, all its changes in one, and the stats that follow but for its effects. */
interface Changed {
  readonly spawned: Stats;
  readonly changes: Abilities | undefined;
  readonly stats: Stats;
}

/** @internal */
export const traits: System<TraitChanges> = { name: 'baddies/traits', install: (base) => new TraitChanges(base) };

/**
 * An agent's stats are its type's traits, under what `setTraits` has changed, under those of each of its effects. A save
 * holds only the changes, so that a figure which a game's patch has altered in a type still reaches old saves.
 */
class TraitChanges<A extends Changeable = Changeable> {
  /** The latest that have been made. A swarm shares one copy of its figures, which then stays in the processor's cache. */
  readonly #recent: Stats[] = [];
  /** A game makes the same change to many agents, and may make it in every frame. These are the latest. */
  readonly #steps: (readonly [from: Changed, given: Abilities, to: Changed, isOnlySpeed: boolean])[] = [];
  readonly #changed = new WeakMap<A, Changed>();

  constructor(private readonly base: Base) {}

  /** Checks traits, with those of the world's systems and of any that they bring, and works out the figures. */
  statsOf(owner: string, traits: Abilities, brought: readonly System[] = [], like?: Stats): Stats {
    const figures = this.#figuresOf(owner, traits, brought, like);
    // A copy that is made all at once has the shape that the engine reads fastest.
    return recall(
      this.#recent,
      (other) => isSame(other, figures),
      () => freeze(Object.assign({}, figures)),
    );
  }

  #figuresOf(owner: string, traits: Abilities, brought: readonly System[], like?: Stats): Stats {
    const { unit, systems } = this.base;
    const all = systems.check(owner, brought);
    const stats = statsOf(owner, traits, unit, like);
    // A system's trait is here only if it was given, so the same type has the same stats in any world.
    for (const [name, check] of SYSTEM_TRAITS) {
      const value: unknown = Reflect.get(traits, name);
      if (value !== undefined) Reflect.set(stats, name, check(owner, value, unit, all));
    }
    return stats;
  }

  /** Checks changes to an agent's traits by themselves, so that no bad value is hidden by a merge, and returns a copy. */
  checked(owner: string, traits: Abilities, { stats }: A): Abilities {
    // The traits that an agent has as members of its own.
    const MEMBERS = ['health', 'team', 'data'];
    const member = MEMBERS.find((name) => Object.hasOwn(traits ?? {}, name));
    if (member) throw new TypeError(`${owner}: ${member} is not changed here; set agent.${member}`);
    checkOptions(owner, traits, [...ABILITIES, ...SYSTEM_TRAITS.keys()]);
    this.#figuresOf(owner, traits, [], stats);
    return freeze(copyTrait(traits));
  }

  /** Adds to the agent's changes. If it throws, nothing has changed. */
  change(agent: A, traits: Abilities): void {
    const from = this.#changedOf(agent);
    const [, , to, isOnlySpeed] = recall(
      this.#steps,
      ([{ spawned, changes }, given]) =>
        changes === from.changes && spawned === from.spawned && !traits?.movement && isSame(given, traits),
      () => {
        const given = this.checked('agent.setTraits', traits, agent);
        const changes = mergeTraits(from.changes, given);
        // A merge cannot take a material out of a table, so the whole tables that `agent.stats` gives replace the old.
        for (const table of TABLES) {
          const whole = traits.movement?.[table];
          if (whole && (OF_STATS.has(whole) || Object.keys(traits.movement!).length > 3))
            Object.assign(changes.movement!, { [table]: given.movement![table] });
        }
        const next = isSame(changes, from.changes) ? from : this.#with(from, changes);
        return [from, given, next, Object.keys(given).every((name) => /^(walk|run)Speed$/.test(name))] as const;
      },
    );
    this.#apply(agent, to, agent.effects, isOnlySpeed);
  }

  /** Call it before the agent's effects become these. If it throws, nothing has changed. */
  overlay(agent: A, effects: Layers): void {
    if (!isSame(traitsIn(effects), traitsIn(agent.effects))) this.#apply(agent, this.#changedOf(agent), effects);
  }

  #changedOf(agent: A): Changed {
    return this.#changed.get(agent) ?? { spawned: agent.stats, changes: undefined, stats: agent.stats };
  }

  #with({ spawned }: Changed, changes: Abilities | undefined): Changed {
    return { spawned, changes, stats: this.#under(spawned, changes ? [changes] : []) };
  }

  /** Stats have the shape of traits, with every distance in world units, so they serve as the base of a merge. */
  #under(stats: Stats, layers: readonly Abilities[]): Stats {
    return layers[0] ? this.statsOf('agent.setTraits', layers.reduce<Abilities>(mergeTraits, stats), [], stats) : stats;
  }

  #apply(agent: A, changed: Changed, effects: Layers, isOnlySpeed?: boolean): void {
    const before = agent.stats;
    const stats = effects[0] ? this.#under(changed.stats, traitsIn(effects)) : changed.stats;
    // The terrain may refuse a way of moving that it does not know.
    if (stats !== before) this.base.views.for(stats);
    this.#changed.set(agent, changed);
    if (isSame(stats, before)) return;
    agent.stats = stats;
    agent.radius = stats.radius;
    this.base.systems.tell(/* @__KEY__ */ 'statsChanged', agent);
    if (this.base.restoring) return;
    if (stats.weapon.magazine < before.weapon.magazine) agent.ammo = Math.min(agent.ammo, stats.weapon.magazine);
    // Tasks read a speed whenever they steer, so to be only faster or slower is no news to them.
    if (!isOnlySpeed || stats.topSpeed * before.topSpeed === 0) agent.runner?.wake();
  }

  savedState(): SavedState<A> {
    const read = (agent: A): Abilities | undefined => this.#changed.get(agent)?.changes;
    const traits = field<A, Abilities | undefined>({
      read,
      write: (agent, changes) => {
        if (changes !== read(agent)) this.#apply(agent, this.#with(this.#changedOf(agent), changes), agent.effects);
      },
    });
    return { inputs: { traits } };
  }
}

/** The item of a short list that is wanted, or else a new one, which pushes out the oldest. */
function recall<T>(list: T[], isWanted: (item: T) => boolean, make: () => T): T {
  const MOST = 24;
  let item = list.find(isWanted);
  if (!item && list.unshift((item = make())) > MOST) list.pop();
  return item;
}

function traitsIn(layers: Layers): Abilities[] {
  return layers.map(({ traits }) => traits).filter((traits) => traits !== undefined);
}

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isObject(one) || !isObject(other) || one.constructor !== other.constructor) return false;
  for (const key in one) if (!(key in other && isSame(one[key as never], other[key as never]))) return false;
  return Object.keys(one).length === Object.keys(other).length;
}

function freeze<T extends object>(value: T): T {
  for (const key in value) {
    const part = value[key];
    if (!isObject(part) || Object.isFrozen(part)) continue;
    if (TABLES.includes(key as never)) OF_STATS.add(part);
    freeze(part);
  }
  return Object.freeze(value);
}
