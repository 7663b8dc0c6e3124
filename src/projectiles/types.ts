import type { Observable } from 'rxjs';
import type { Actor, Area, Distance, Point, WorldEvent } from '../index.js';
import type { Bullet } from './language/types.js';

export interface ProjectilesOptions {
  /**
   * The speed of a bullet whose weapon has no finite `bulletSpeed`. Infinity makes those instant. Default `cells(12)`.
   */
  readonly speed?: Distance;
  /** A bullet that leaves this area vanishes. Give it on open ground, where no wall stops them. Default: no bounds. */
  readonly bounds?: Area;
  /** What `bullets.difficulty` begins as. Default 0.5. */
  readonly difficulty?: number;
  /** The most bullets that there can be. Beyond it none is fired, and `onWarning` is told once. Default 100,000. */
  readonly limit?: number;
  /** Whether a shot becomes a bullet. Default: every one does. */
  readonly shots?: (shot: WorldEvent<'shot'>) => boolean;
  /** Asked as a bullet or a blast is about to hit someone. With false it passes by, as for a player in mid-roll. */
  readonly canHit?: (target: Actor, bullet: BulletView) => boolean;
}

/** What `bullets.fire` is given. */
export interface Launch extends Point {
  readonly angle: number;
  /** Infinity makes it instant. Default: the `speed` that `projectiles` was given. */
  readonly speed?: Distance;
  /** Default 10. */
  readonly damage?: number;
  /** The player or agent who fires it, or the body or sprite of one. With none, it hits everyone. */
  readonly source?: object;
  /** Default: a plain bullet. */
  readonly bullet?: Bullet;
  /** How far this one flies, in place of its kind's `range`. */
  readonly range?: Distance;
}

/** One bullet, as it is now. The same object shows each bullet in turn, so copy what you want to keep. */
export interface BulletView extends Point {
  /** It is the bullet's for life, through saves and rewinds too. */
  readonly id: number;
  readonly name: string;
  readonly vx: number;
  readonly vy: number;
  /** The way that it is going, and how fast. */
  readonly angle: number;
  readonly speed: number;
  readonly radius: number;
  /** The seconds since it was fired. */
  readonly age: number;
  readonly damage: number;
  readonly source: Actor | undefined;
}

/** Which bullet an event is about, where that was, and which way it was going. */
export interface BulletEvent extends Point {
  readonly id: number;
  readonly name: string;
  readonly angle: number;
  readonly source: Actor | undefined;
}

export interface BulletHit extends BulletEvent {
  /** An agent, who has been hurt already; a player, whom it is for you to hurt; or undefined, for a wall. */
  readonly target: Actor | undefined;
  /** For an agent, it is what its armour let through. */
  readonly damage: number;
  /** Whether it was the blast that hit. Then `angle` is the way from the blast to the target. */
  readonly isBlast: boolean;
}

export interface BulletEnd extends BulletEvent {
  /**
   * `'spent'` is the end of its lifetime or range. One that vanishes, leaves the bounds or is cleared is `'removed'`.
   */
  readonly cause: 'body' | 'wall' | 'spent' | 'removed';
  /** The radius of the blast that it made, or 0. */
  readonly blastRadius: number;
}

/** One world's bullets. */
export interface Bullets {
  /** How many are in flight. */
  readonly count: number;
  /** How hard patterns are, from 0 to 1. It is saved. */
  difficulty: number;
  /** Each hit on a body or a wall, at the end of its tick. */
  readonly hits: Observable<BulletHit>;
  /** The end of each bullet, after its hits. */
  readonly ends: Observable<BulletEnd>;
  /**
   * Fires a bullet, which begins to fly with the next tick. Returns its id, or undefined if the limit has been reached.
   */
  fire(launch: Launch): number | undefined;
  /** Shows each bullet, oldest first. */
  forEach(visit: (bullet: BulletView) => void): void;
  /** Removes every bullet, or those that `which` is true of. They neither explode nor split. */
  clear(which?: (bullet: BulletView) => boolean): void;
}
