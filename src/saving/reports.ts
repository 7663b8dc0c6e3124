/** What a restore tells the host. */
import type { Point } from '../terrain/point.js';

/** What `respawn` is told of an agent, as it was at the save. */
export interface SavedAgent extends Point {
  /** The `note` that it was spawned with. */
  readonly note: unknown;
  readonly facing: number;
  readonly team: string;
  readonly squad: string | undefined;
}
/** What a restore or a rewind did besides putting things back. Each list holds ids. */
export interface RestoreReport {
  /** The agents and scripts that start again from the top. A warning gives each one's reason. */
  readonly restarted: readonly (string | number)[];
  /** The agents and players that a changed map had no room for where they stood. */
  readonly moved: readonly (string | number)[];
  /** The agents, players and scripts that were in the save, and have been left out. */
  readonly dropped: readonly (string | number)[];
  /** The agents and players that were not in the world, and have come back. */
  readonly returned: readonly (string | number)[];
}
