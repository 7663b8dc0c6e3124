/** Version 3 of the format. It adds a game's own scripts and systems, and reshapes some of the world's state. */
import type { Agent2, Json, Version2 } from './version-2.js';

export interface Version3 extends Version2 {
  /** Set by the migration. Earlier versions do not say which objects agents shared, or which brain each had. */
  readonly isUnlinked?: boolean;
  /** Each is written as an agent is, with no state but its run's. Its tasks' references begin with `~s`. */
  readonly scripts?: { readonly inputs: readonly string[]; readonly runs: readonly Agent2[] };
  /** In their order: each one's `name`, its `state`, and that of its `agents` by serial. */
  readonly systems?: readonly Json[];
  /** How to find each `Spawner` again, and by serial for each agent that one made: which that was, and the key. */
  readonly spawners?: {
    readonly trails: readonly SpawnerTrail[];
    readonly made: Readonly<Record<string, readonly [trail: number, key: Json]>>;
  };
}

/** The tasks from the top of a script or a brain down to a `Spawner`. Its words and its `gone` are its own. */
export interface SpawnerTrail extends Pick<Version2, 'inputs' | 'gone'> {
  readonly isScript: boolean;
  /** The script or the agent that ran it, with no state and no other tasks. */
  readonly mind: Agent2;
  /** If a spawner made that agent too. */
  readonly mindMadeBy?: readonly [trail: SpawnerTrail, key: Json];
}
