import type { Ground } from './grid/ground.js';
import type { Movement } from './movement.js';
import type { Point, Vector } from './point.js';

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

/** @internal A path and what it cost to find, in units of about 50 ns. */
export interface PlannedPath {
  readonly path: Path;
  readonly work: number;
}

/** @internal How a terrain's changes go into a save. */
export interface TerrainHistory {
  /** Tells this map from any other, whatever has changed on it since it was built. */
  readonly fingerprint: string;
  /** What has changed since it was built, as plain JSON. */
  changes(): unknown;
  /** Makes it as it was built, but for these changes. */
  restore(changes: unknown, isOtherMap?: boolean): void;
}

/**
 * What the world asks of a map. `Grid` is the one that ships; a host can bring its own.
 * Every answer must follow from the map as it now stands, or replays and saves will drift.
 */
export interface Terrain {
  /** The size of its smallest features, and what `cells(1)` measures unless the world is given a `unit`. */
  readonly cellSize: number;
  /** Changes whenever the map does, so that routes and cover are worked out again. */
  readonly version: number;
  /** How far a ray gets before something blocks the channel: from 0 at `from` to exactly 1 when the way is clear. */
  raycast(from: Point, to: Point, channel: Channel): number;
  /** Whether a square body of this radius can go straight between the points. With one point twice: whether it fits. */
  canWalk(from: Point, to: Point, radius: number): boolean;
  findPath(from: Point, to: Point, options?: PathOptions): Path;
  /** What the floor is made of, for footsteps. */
  materialAt?(point: Point): string | undefined;
  /** For a map that is made of cells: the centre and size of the one where a body at this point would stand. */
  cellForBody?(point: Point, radius: number): Point & { readonly width: number; readonly height: number };
  /** The same map as a body that flies, or has costs, meets it. Without this, such an agent is refused. */
  forMovement?(movement: Movement): Terrain;
  /** For a map with costs: the length of a straight line, each part times the cost of the ground under the body. */
  costOfWalk?(from: Point, to: Point, radius: number): number;

  // The rest do faster or better what `queries` can do with the methods above.

  /** @internal As `slide`. */
  slide?(position: Vector, step: Vector, radius: number): void;
  /** @internal As `nearestFit`, for a point where the body does not fit. */
  nearestFit?(point: Point, radius: number): Point | undefined;
  /** @internal As `planPath`. */
  planPath?(from: Point, to: Point, options?: PathOptions): PlannedPath;
  /** @internal The cells on which flow fields, and searches that take several ticks, are worked out. */
  gridView?(): Ground;
  /** @internal The shut door that a body would meet first on a line, unless it would meet a wall sooner. */
  firstDoor?(from: Point, to: Point, radius: number): Door | undefined;
  /** @internal Without it, a save holds nothing of the map. */
  history?(): TerrainHistory;
}
