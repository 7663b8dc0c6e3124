import type { Point } from '../../index.js';

/** What a body collides with, in the terms that all three physics engines share. Only Matter has a `group`. */
export interface Filter {
  readonly category: number;
  readonly mask: number;
  readonly group?: number;
}

/** The enemies by which bodies are judged: those that can move, the dead included, so that the map holds still. */
export interface Enemies {
  /** Whether there has been none yet. */
  readonly areUnknown: boolean;
  /** Whether a sprite is any player's or agent's, and so no wall even if it is static. */
  has(sprite: object): boolean;
  /** Whether a sprite is, or has been, one of them. */
  includes(sprite: object): boolean;
  /** Whether a body with this filter would stop any of them. While they are unknown: whether it could stop anything. */
  collideWith(category: number, mask: number, group?: number): boolean;
}

/** The bodies in an engine's scene that nothing can push. */
export interface Scenery<Body extends object = object> {
  filterOf(sprite: object): Filter | undefined;
  /** Those that are in the scene now, whomever they stop. */
  everyBody(): Iterable<Body>;
  /** Visits each of them that stops enemies, once or more. */
  forEachWall(enemies: Enemies, visit: (body: Body) => void): void;
  bodyOf(sprite: object): Body | null | undefined;
  spriteOf(body: Body): object | undefined;
  /** Writes numbers that change whenever its outlines do, always as many. It is called in every tick. */
  readPose(body: Body, pose: number[]): void;
  /** Its solid parts as polygons, where the engine has them. */
  outlinesOf(body: Body): (readonly Point[])[];
  /** Whether it stops only what comes down on it. */
  isOneWay?(body: Body): boolean;
  /** Whether it is passing through, as a bullet that nothing can push is. */
  isInFlight?(body: Body): boolean;
}

export function canCollide(filter: Filter, category: number, mask: number, group = 0): boolean {
  if (group !== 0 && group === filter.group) return group > 0;
  return (filter.mask & category) !== 0 && (mask & filter.category) !== 0;
}
