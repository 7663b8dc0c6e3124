import type { Point } from '../../terrain/point.js';
import type { Actor } from './actor.js';

/** @internal What an agent's effects add up to, for every system to go by. It is replaced, and never changed. */
export interface Influence {
  /** How many times as fast as usual all of it goes. */
  readonly pace: number;
  /** The side that it is on for now, in place of its own. */
  readonly team: string | undefined;
  /** Whom it has to go for, and the place that it has to run from. */
  readonly quarry: Actor | undefined;
  readonly threat: Point | undefined;
  /** Whether its brain is set aside. */
  readonly isHelpless: boolean;
  /** Whether it has vanished or is dying, so that nobody senses it, hurts it or makes room for it. */
  readonly isAbsent: boolean;
}
