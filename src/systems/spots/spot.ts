/** What a game's own tests of spots are written against. */
import type { Point } from '../../terrain/point.js';
import type { Path } from '../../terrain/terrain.js';

/** What spoils a shot, if anything: a wall across it, someone who is not hostile, or a corner within its spread. */
export type LineOfFire = 'clear' | 'wall' | 'friend' | 'corner';

/** A place that an agent might go to, with ready tests of it. Distances are in world units. */
export interface Spot extends Point {
  /** What would spoil the agent's shot from here at a point. Allies count as being where they are going. */
  lineOfFire(target: Point): LineOfFire;
  /** Whether the agent's whole body would be safe here from shots from a point. */
  isHiddenFrom(threat: Point): boolean;
  /** How far the nearest ally is, or the spot that it has booked. Infinity if there is none within 12 cells. */
  readonly allyDistance: number;
  /** How far to the side this is of the nearest ally's line to a target, or that ally of the line from here. */
  elbowRoom(target: Point): number;
  /** How far it is to a wall, on average over eight directions, from 0 to 1 for 8 cells or more. */
  readonly openness: number;
  /** What the ground here costs the agent, where plain floor costs 1. */
  readonly cost: number;
  /** Whether it is in a gap less than two and a half cells wide, or within a cell of one. */
  readonly isInDoorway: boolean;

  // These need a path search, so use them in `rescore` if you can.

  /** The agent's way here. Undefined while that waits for the search budget; a spot is then scored again later. */
  readonly path: Path | undefined;
  /** The length of that way, with dear ground counted at its cost. Infinity if there is none. */
  readonly walkingDistance: number;
  /** How much of that way is open to shots from a point. */
  exposureTo(threat: Point): number;
  /** Whether that way goes past a point: within two and a half cells of it, and nearer than the agent is now. */
  passes(threat: Point): boolean;
}

/** What makes one spot better than another. A score of -Infinity rules a spot out. */
export interface SpotTests {
  /** Whether a candidate will do at all. Default: any will. */
  readonly filter?: (spot: Spot) => boolean;
  /** How good a candidate is: more is better. Default: the nearer to the agent, the better. */
  readonly score?: (spot: Spot) => number;
  /** What to add to the score of each of the best few, for tests that are too dear to run on them all. */
  readonly rescore?: (spot: Spot) => number;
  /** How many reachable spots `rescore` compares, not counting those that it rules out. Default 4. */
  readonly shortlist?: number;
}
