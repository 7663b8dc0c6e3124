import { distance, type Point } from '../../terrain/point.js';
import type { Observer } from './observer.js';

/** Whether a place is further from an agent's post than its leash. One that has to go for someone has no leash. */
export function isBeyondLeash({ stats: { leash }, memory: { post }, influence }: Observer, place: Point): boolean {
  return leash < Infinity && !!post && !influence.quarry && distance(post, place) > leash;
}
