import type { Ground } from './grid/ground.js';
import type { Movement } from './movement.js';
import type { Area, Point, Vector } from './point.js';

/** The four things that a cell can block, each on its own. */
export type Channel = 'walking' | 'sight' | 'shots' | 'sound';

export interface PathOptions {
  /** Half the side of the square body that must fit along the path. Default 0. */
  readonly radius?: number;
  /** Whether to drop every point that the body can skip by walking straight. Default true. */
  readonly smooth?: boolean;
  /** When the goal cannot be reached, lead to the nearest place that can. `found` stays false. Default false. */
  readonly nearest?: boolean;
}

export interface Path {
  /** Whether the path ends at the goal. */
  readonly found: boolean;
  /** From the start to the end, both included; the body can walk straight from each to the next. Empty if no path. */
  readonly points: readonly Point[];
  /** The distance along `points`, in world units. */
  readonly length: number;
}

/** @internal One cell of a shut door, and the place where a body stops before it. */
export interface Door {
  readonly column: number;
  readonly row: number;
  readonly index: number;
  readonly material: string;
  readonly stop: Point;
}

/** A path and what it cost to find. */
export interface PlannedPath {
  readonly path: Path;
  /** Finite and 0 or more, in the units of `searchBudget`: about 50 ns each. No clock or cache may sway it. */
  readonly work: number;
}

/** How a terrain's changes go into saves, snapshots and checksums. */
export interface TerrainHistory {
  /** Tells this map from any other, whatever has changed on it since it was built. */
  readonly fingerprint: string;
  /** What differs from the map as built, as plain JSON that is not altered later. Equal maps give equal lists. */
  changes(): readonly unknown[];
  /**
   * Makes the map as it was built, but for a list that `changes` gave, which it must not alter. If the map changes, so
   * must `version`. To refuse a save, it throws before changing anything. `isOtherMap` is true for a save with another
   * fingerprint, which the game has opened with `map: 'changed'`.
   */
  restore(changes: unknown, isOtherMap?: boolean): void;
  /** @internal The same as those two, by rows. A row that has not changed is the same list as the last time. */
  changedRows?(): readonly (readonly unknown[] | undefined)[];
  /** @internal */
  restoreRows?(rows: unknown): void;
}

/**
 * What the world asks of a map. `Grid` is the one that ships; a host can bring its own.
 * Every answer must follow from the map as it now stands, or replays and saves will drift.
 */
export interface Terrain {
  /** The size of its smallest features, and what `cells(1)` measures unless the world is given a `unit`. */
  readonly cellSize: number;
  /** Takes a new value whenever the map changes, so that routes and cover are worked out again. */
  readonly version: number;
  /** How far a ray gets before something blocks the channel: from 0 at `from` to exactly 1 when the way is clear. */
  raycast(from: Point, to: Point, channel: Channel): number;
  /** Whether a square body of this radius can go straight between the points. With one point twice: whether it fits. */
  canWalk(from: Point, to: Point, radius: number): boolean;
  findPath(from: Point, to: Point, options?: PathOptions): Path;
  /**
   * For a map whose `version` goes up by 1 with each change: where the one that made it this version was. It must know
   * the last 1,024. Without this, every change may be anywhere, and all work on the map begins again.
   */
  changeAt?(version: number): Area | undefined;
  /** What the floor is made of, for footsteps. */
  materialAt?(point: Point): string | undefined;
  /** For a map that is made of cells: the centre and size of the one where a body at this point would stand. */
  cellForBody?(point: Point, radius: number): Point & { readonly width: number; readonly height: number };
  /** The same map as a body that flies, or has costs, meets it. Without this, such an agent is refused. */
  forMovement?(movement: Movement): Terrain;
  /** For a map with costs: the length of a straight line, each part times the cost of the ground under the body. */
  costOfWalk?(from: Point, to: Point, radius: number): number;
  /**
   * Moves `position` by a finite `step` as far as walls allow, and leaves the movement made in `step`. A body that fits
   * at the start must fit at the end. It is also called for trial moves, so it must change and keep nothing else.
   * Without this, a body goes along x and then along y, as far as `canWalk` allows.
   */
  slide?(position: Vector, step: Vector, radius: number): void;
  /**
   * The nearest place where a body fits, by `canWalk`, or undefined if none is near. It is asked only about a finite
   * point where the body does not fit. Without this, places a quarter cell apart are tried, up to 8 cells each way.
   */
  nearestFit?(point: Point, radius: number): Point | undefined;
  /**
   * As `findPath`, with the work that the search budget is to be charged. The world calls it in place of `findPath`. It
   * may give up on a long search, which then counts as finding no way. Without this, the work is guessed from the path.
   */
  planPath?(from: Point, to: Point, options?: PathOptions): PlannedPath;
  /** Saves, snapshots and checksums ask the world's terrain for it. Without this, they leave the map's changes out. */
  history?(): TerrainHistory;

  // These are for the terrain of a `Locomotion`, where a body does not get everywhere by walking straight.

  /** Takes the place of all the world's own searching. With no `path`, it is not ready, and is asked again next tick. */
  planWay?(from: Point, to: Point, options: PathOptions): Partial<PlannedPath> & Pick<PlannedPath, 'work'>;
  /** Whether a body that is steered from one point of a path to the next will get there, by whatever means. */
  canFollow?(from: Point, to: Point): boolean;
  /** The places where a body would stand, if it were put at each of these points. None is listed twice. */
  footholds?(points: readonly Point[]): Point[];
  /** The way that the body faces, at once, when it is aimed at an angle. With undefined, it turns to that as usual. */
  facingFor?(angle: number): number | undefined;

  /** @internal The cells on which flow fields, and searches that take several ticks, are worked out. */
  gridView?(): Ground;
  /** @internal The shut door that a body would meet first on a line, unless it would meet a wall sooner. */
  firstDoor?(from: Point, to: Point, radius: number): Door | undefined;
}
