import { distance, type Point } from '../../terrain/point.js';
import type { Observer } from './observer.js';

/**
 * Whether a place is further from an agent's post than both its leash and its weapon's range. One that has to go for
 * someone has no leash.
 */
export function isBeyondLeash({ stats, memory: { post }, influence }: Observer, place: Point): boolean {
  const { leash, weapon } = stats;
  return leash < Infinity && !!post && !influence.quarry && distance(post, place) > Math.max(leash, weapon.range);
}
