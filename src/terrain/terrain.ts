import type { Point } from './point.js';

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

/**
 * What the world asks of a map. `Grid` is the one that ships; a host can bring its own.
 * Every answer must follow from the map as it now stands, or replays and saves will drift.
 */
export interface Terrain {
  /** The world units in `cells(1)`. */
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
}
