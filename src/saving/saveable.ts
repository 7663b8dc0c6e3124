import type { Roster } from '../core/roster.js';
import type { Runner } from '../core/runner.js';
import type { Copier, Kept } from './replay/copy.js';
import type { Player } from '../world/actors/player.js';
import type { Resident } from '../world/actors/population.js';
import type { Base } from '../world/base/base.js';
import type { Stats } from '../world/traits/stats.js';
import type { StateTables } from './state.js';

export type Id = string | number;

/** What saving has to know of how some plain data began: an agent's, or a system's. */
export interface DataOrigin {
  readonly defaults: Kept;
  /** The objects that the library made for it, and so may write to. Any other may be the host's. */
  readonly owned: WeakSet<object>;
  /** The last copy that was taken of it. The next shares with this whatever has not changed. */
  latestData: Kept;
}

/** What saving has to know of how an agent began. */
export interface Origin extends DataOrigin {
  /** What the host noted at its spawn. */
  note: unknown;
  /** The world's count of ticks at its spawn, or at the save that it came from. */
  tick: number;
  /** Its type's stats, and its health when whole unless the host's body decides that. */
  readonly stats: Stats;
  readonly maxHealth: number | undefined;
}

/** What has a brain that can be replayed: an agent, or a script of the world's. */
export interface Mind {
  readonly id: Id;
  serial: number;
  readonly removed: boolean;
  readonly squad?: { readonly name: string } | undefined;
  /** Every mind of a saveable world has one. */
  readonly savedOrigin: DataOrigin | undefined;
  brain: (agent: never) => unknown;
  runner: Runner;
  data: unknown;
  wake(): void;
}

export interface SaveableScript extends Mind {
  readonly isFromSetUp: boolean;
}

/** An agent, as saving sees it. */
export interface SaveableAgent extends Resident, Mind {
  removed: boolean;
  readonly facing: number;
  readonly health: number;
  readonly maxHealth: number;
  ammo: number;
  savedOrigin: Origin | undefined;
}

/** What it takes to record and replay one kind of mind. */
export interface Thinkers<M extends Mind = Mind> {
  readonly roster: Roster;
  /** Everything that is saved of one, from every system. */
  readonly state: StateTables<M>;
  readonly copier: Copier;
  /** Calls the brain, and makes a run of its task that has not been started. */
  makeRun(mind: M): Runner;
  /** Has the world give its turns to a run that has been rebuilt. */
  resumeRun(mind: M): void;
  /** Starts the brain from the top. */
  restartBrain(mind: M): void;
}

/** A world, as saving sees it. */
export interface SaveableWorld<A extends SaveableAgent = SaveableAgent> extends Thinkers<A> {
  readonly base: Base<A>;
  readonly scripts: Thinkers & {
    readonly list: { all: readonly SaveableScript[] };
    /** Makes a script without putting it in the world. */
    make(id: Id, script: Mind['brain']): SaveableScript;
  };
  /** Puts in the world an agent that has no run yet, or one that was removed. */
  add(agent: A): void;
  remove(actor: A | Player): void;
  joinSquad(agent: A, name: string | undefined): void;
  /** Gives an agent's velocity to the host's physics, if that is what moves it. */
  handOver(agent: A): void;
}
