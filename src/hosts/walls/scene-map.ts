import type { Agent, Point, Terrain } from '../../index.js';
import type { StandingBodies } from './standing-bodies.js';

/** A terrain that follows the walls of an engine's scene. */
export interface SceneMap {
  readonly terrain: Terrain;
  /** Their `cast` has to be told whose sprites are players and enemies. */
  readonly bodies: StandingBodies;
  /** Takes in what has changed in the scene. */
  follow(): void;
  seeFromSide?(): void;
  /** Call it when a restore or a rewind has put the cells back. */
  restored?(): void;
  /** The agent's velocity for the next `dt` seconds, bent where the cells do not quite match the engine's walls. */
  steer?(agent: Agent, dt: number): Point;
}
