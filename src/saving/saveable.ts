import type { Runner } from '../core/runner.js';
import type { Copier, DataOrigin } from './replay/copy.js';
import type { Player } from '../world/actors/player.js';
import type { Resident } from '../world/actors/population.js';
import type { Base } from '../world/base/base.js';
import type { Stats } from '../world/traits/stats.js';
import type { Known } from './known.js';
import type { StateTables } from './state.js';
import type { SystemStore } from './system-store.js';

export type Id = string | number;

/** What saving has to know of how an agent began. */
export interface Origin extends DataOrigin {
  /** What the host noted at its spawn. */
  note: unknown;
  /** The world's count of ticks at its spawn, or at the save that it came from. */
  tick: number;
  /** Its type's stats, and its health when whole unless the host's body decides that. */
  readonly stats: Stats;
  /** Its type's brain. */
  brain: Mind['brain'];
  readonly maxHealth: number | undefined;
}

/** What has a brain that can be replayed: an agent, or a script of the world's. */
export interface Mind {
  readonly id: Id;
  serial: number;
  /** A script has no need of this: one that has left the world has been cancelled. */
  readonly removed?: boolean;
  /** Only a script has these: its world, and whether it was begun as the level was set up. */
  readonly subject?: object;
  readonly isFromSetUp?: boolean;
  readonly squad?: { readonly name: string } | undefined;
  /** Every mind of a saveable world has one. */
  readonly savedOrigin: DataOrigin | undefined;
  brain: (agent: never) => unknown;
  runner: Runner;
  data: unknown;
  wake(): void;
}

/** An agent, as saving sees it. */
export interface SaveableAgent extends Resident, Mind {
  removed: boolean;
  readonly maxHealth: number;
  ammo: number;
  savedOrigin: Origin | undefined;
}

/** A world, as saving sees it. */
export interface SaveableWorld {
  readonly base: Base<SaveableAgent>;
  readonly copier: Copier;
  readonly known: Known;
  /** What a save refers to and does not copy, apart from actors and contacts. Each is a tag, and a detail in plain data. */
  readonly references: {
    to(value: unknown): readonly [tag: string, detail: unknown] | undefined;
    from(tag: unknown, detail: () => unknown): unknown;
  };
  /** The checksums of the saves that this world's code has written. */
  readonly written: Set<number>;
  /** The cells of its latest snapshot. The next shares them, unless the map has changed. */
  latest?: { readonly version: number; readonly changes: unknown };
  /** Warns, unless it has already done so of this subject. */
  warnOnce(warning: string, subject: string): void;
  /** Everything that is saved, from every system; and the little of that which a script has. */
  readonly state: StateTables<Mind>;
  readonly scriptState: StateTables<Mind>;
  readonly brains: {
    /** Calls the brain, and makes a run of its task that has not been started. */
    makeRun(mind: object, brain: Mind['brain']): Runner;
    /** Has the world give its turns to a run that has been rebuilt. */
    enrol(mind: object): void;
    hasChangedSince(revisions: { libraryRevision: number; revision: number }): boolean;
    /** Starts the brain from the top. */
    start(mind: object, brain: Mind['brain']): void;
  };
  readonly scripts: {
    all: readonly Mind[];
    /** Makes a script without putting it in the world. */
    make(id: Id, brain: Mind['brain']): Mind;
  };
  readonly squads: { join(agent: Resident, name: string | undefined): void };
  /** Gives an agent's velocity to the host's physics, if that is what moves it. */
  readonly motion: { handOver(agent: Resident, dt: number): void };
  remove(actor: SaveableAgent | Player): void;
}

export function tablesFor(world: SaveableWorld, mind: Mind): StateTables<Mind> {
  return mind.subject ? world.scriptState : world.state;
}

/** The state of each of the game's own systems that is in use, in order. Only `defineSystem` ships their class. */
export function storesOf({ base }: SaveableWorld): SystemStore[] {
  return base.systems.inUse.flatMap(({ parts }) => (parts.store as SystemStore | undefined) ?? []);
}
