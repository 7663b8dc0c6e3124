// What the server and the page both know.
import type { Point } from 'baddies';
import { MAP, placesOf } from '../../shared/level.js';

export { MAP };
export const START: Point = placesOf('P')[0]!;
export const HERO_RADIUS = 11;
export const HERO_HEALTH = 100;
/** The seconds of one step, on the server. */
export const STEP = 1 / 20;

/** What a client may ask for: a direction, each part from -1 to 1, and an angle to fire at while it is firing. */
export interface Input extends Point {
  readonly aim?: number;
}

/** A shot, as clients are told of it. An event holds live agents, so it cannot be sent as it is. */
export interface Shot {
  readonly from: Point;
  readonly to: Point;
  readonly byPlayer: boolean;
}

/** What clients are told of a player or an enemy. */
export interface Figure extends Point {
  /** A preset's name, or `'player'`. */
  readonly kind: string;
  readonly facing: number;
  /** From 0 to 1. */
  readonly health: number;
  readonly alert: string;
}

/** What a client joins with. The key is its secret: whoever has it gets the same hero back, in any process. */
export interface JoinOptions {
  readonly match: string;
  readonly key: string;
}

/** The code of a refusal or a closing after which it is no use to try again. */
export const FINAL = 4400;
/** The HTTP status of a join that is too long, which is as final. */
export const TOO_LONG = 413;
