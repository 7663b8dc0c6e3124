import type { EffectEvents } from '../systems/effects/effect.js';
import type { WeaponEvents } from '../systems/weapons/fighter.js';
import type { MotionEvents } from './actors/mover.js';
import type { PathEvents } from '../systems/paths/events.js';
import type { SenseEvents } from '../systems/senses/observer.js';
import type { SpotEvents } from '../systems/spots/flank.js';
import type { Agent } from './agent.js';

/**
 * What each type of event carries, beside its `type`, `agent` and `time`. Add your own, then `agent.emit` them:
 *
 * @example
 * declare module 'baddies' {
 *   interface WorldEvents { grenade: { x: number; y: number } }
 * }
 */
export interface WorldEvents extends EffectEvents, SpotEvents, PathEvents, MotionEvents, SenseEvents, WeaponEvents {
  /** It got to a spot that hides it. */
  hidden: {};
  /** It has come to the end of a `March`, or of its `Flight`. */
  arrived: {};
  /** It has begun a `Leap` to this place, which takes so many seconds of its own time. */
  leaping: { x: number; y: number; seconds: number };
  /** It told these allies what it knows. */
  call: { allies: readonly Agent[] };
  /** It has left the world and its tasks have cleaned up, so its body can be reused. */
  removed: {};
}

/** An event of the given type, or of any. Checking `type` narrows it. */
export type WorldEvent<Type extends keyof WorldEvents = keyof WorldEvents> = {
  [T in Type]: { readonly type: T; readonly agent: Agent; readonly time: number } & Readonly<WorldEvents[T]>;
}[Type];
