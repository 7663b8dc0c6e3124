import type { Point } from '../terrain/point.js';
import type { Choices } from './cast.js';
import type { Contents } from './format.js';
import type { SaveableAgent, SaveableWorld } from './saveable.js';
import type { Agent2 } from './versions/version-2.js';

/** What saving asks about the agents that a `Spawner` made. */
export interface SpawnerHooks {
  write(world: SaveableWorld): Pick<Contents, 'spawners'>;
  /** Whether a spawner made this saved agent, and the world's agent with its id, if any, is not that one. */
  isMissing(saved: Contents, entry: Agent2, agent: SaveableAgent | undefined): boolean;
  /** Makes it again, outside the world. `agents` has those who are matched so far. Undefined leaves it to `respawn`. */
  remake(
    world: SaveableWorld,
    saved: Contents,
    choices: Choices,
    agents: readonly (SaveableAgent | undefined)[],
    entry: Agent2,
    place: Point,
    bodiesInUse: Set<Point>,
  ): Promise<SaveableAgent | undefined>;
}

/** `Spawner` fills this in, so a game that has none ships none of that code. */
export const spawners: Partial<SpawnerHooks> = {};
