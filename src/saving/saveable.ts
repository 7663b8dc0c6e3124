import type { Roster } from '../core/roster.js';
import type { Runner } from '../core/runner.js';
import type { Copier, Kept } from './replay/copy.js';
import type { Player } from '../world/actors/player.js';
import type { Population, Resident } from '../world/actors/population.js';
import type { Stats } from '../world/traits/stats.js';
import type { Terrain } from '../terrain/terrain.js';
import type { StateTables } from './state.js';

export type Id = string | number;

/** What saving has to know of how an agent began. */
export interface Origin {
  /** What the host noted at its spawn. */
  note: unknown;
  /** The world's count of ticks at its spawn, or at the save that it came from. */
  tick: number;
  /** Its type's stats, its health when whole unless the host's body decides that, and its data. */
  readonly stats: Stats;
  readonly maxHealth: number | undefined;
  readonly defaults: Kept;
  /** The objects that the library made for it, and so may write to. Any other may be the host's. */
  readonly owned: WeakSet<object>;
  /** The last copy that was taken of its data. The next shares with this whatever has not changed. */
  latestData: Kept;
}

/** An agent, as saving sees it. */
export interface SaveableAgent extends Resident {
  readonly squad: { readonly name: string } | undefined;
  readonly facing: number;
  readonly health: number;
  readonly maxHealth: number;
  ammo: number;
  /** Every agent of a saveable world has one. */
  savedOrigin: Origin | undefined;
  brain: (agent: never) => unknown;
  runner: Runner;
  data: unknown;
  wake(): void;
}

/** A world, as saving sees it. */
export interface SaveableWorld<A extends SaveableAgent = SaveableAgent> {
  readonly terrain: Terrain;
  readonly roster: Roster;
  readonly population: Population<A>;
  readonly events: { muted: boolean };
  readonly frame: { readonly ticks: number; terrainVersion: number };
  /** Everything that is saved, from every system. */
  readonly state: StateTables<A>;
  readonly copier: Copier;

  /** Puts in the world an agent that has no run yet, or one that was removed. */
  add(agent: A): void;
  remove(actor: A | Player): void;
  joinSquad(agent: A, name: string | undefined): void;
  /** Calls the agent's brain, and makes a run of its task that has not been started. */
  makeRun(agent: A): Runner;
  /** Has the world give its turns to the agent's run, which has been rebuilt. */
  resumeRun(agent: A): void;
  /** Starts the agent's brain from the top. */
  restartBrain(agent: A): void;
  /** Called once all the state has been written, and before any brain goes on. */
  stateRestored(): void;
  /** Gives an agent's velocity to the host's physics, if that is what moves it. */
  handOver(agent: A): void;
}
