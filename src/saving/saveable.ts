import type { Roster } from '../core/roster.js';
import type { Runner } from '../core/runner.js';
import type { Actor } from '../systems/base/actors/actor.js';
import type { Population, Resident } from '../systems/base/actors/population.js';
import type { SavedState } from '../systems/base/saved-state.js';
import type { Point } from '../terrain/point.js';
import type { Terrain } from '../terrain/terrain.js';

/** An agent, as saving sees it. */
export interface SaveableAgent extends Resident {
  readonly squad: { readonly name: string } | undefined;
  runner: Runner;
  data: unknown;
  wake(): void;
}

/** A world, as saving sees it. */
export interface SaveableWorld<A extends SaveableAgent> {
  readonly terrain: Terrain;
  readonly roster: Roster;
  readonly population: Population<A>;
  readonly events: { muted: boolean };
  /** Everything that is saved, from every system. */
  readonly state: Required<SavedState<A>>;
  /** The player or agent that a value is, or is the body of. */
  readonly actorOf: (value: Point) => Actor | undefined;

  /** Puts an agent that has no run yet in the world, and takes one out. */
  add(agent: A): void;
  remove(agent: A): void;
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
