import type { Subject } from 'rxjs';
import type { Agent, EnemyType, Grid, Point, Random, SpawnOptions, Vector, World } from 'baddies';

/** Whether something that happens about every so many seconds happens in this frame. It is counted by its name. */
export type Every = (seconds: number, name: string) => boolean;

/** A map, its enemies, and what is done only to that kind of game. */
export interface Setting {
  readonly name: string;
  readonly grid: Grid;
  /** The share of the run's minutes for which it is played. */
  readonly share: number;
  /** How many agents the host keeps in the world. */
  readonly population: number;
  readonly place?: SpawnOptions['place'];
  /** The events, and the things done to it, without which a run has not tried what it is there to try. */
  readonly expected: readonly string[];
  /** A warning that is right for this game. */
  readonly fairWarning?: RegExp;
  /** Starts its systems and scripts. */
  begin(world: World): void;
  cast(bell: Subject<void>): Record<string, EnemyType>;
  /** A place where a body can stand. */
  anywhere(): Vector;
  /** The points of a player's next walk. */
  stroll(from: Point): readonly Point[];
  meddle(every: Every, anyone: () => Agent): void;
  /** Whether an agent has a reason of this setting's own to do nothing. */
  excuses?(agent: Agent): boolean;
}

/** The middle of a cell of which something is true. */
export function anyCell(grid: Grid, random: Random, isFit: (column: number, row: number) => boolean): Vector {
  const [column, row] = [Math.floor(random.between(0, grid.columns)), Math.floor(random.between(0, grid.rows))];
  return isFit(column, row) ? { ...grid.centreOf(column, row) } : anyCell(grid, random, isFit);
}
