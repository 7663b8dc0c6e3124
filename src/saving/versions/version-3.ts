/** Version 3 of the format. It adds a game's own scripts and systems, and reshapes some of the world's state. */
import type { Agent2, Json, Version2 } from './version-2.js';

export interface Version3 extends Version2 {
  /** Set by the migration. Earlier versions do not say which objects agents shared, or which brain each had. */
  readonly isUnlinked?: boolean;
  /** Each is written as an agent is, with no state but its run's. Its tasks' references begin with `~s`. */
  readonly scripts?: { readonly inputs: readonly string[]; readonly runs: readonly Agent2[] };
  /** In their order: each one's `name`, its `state`, and that of its `agents` by serial. */
  readonly systems?: readonly Json[];
}
