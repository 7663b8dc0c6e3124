export { HoldPost } from './hold-post.js';
export { PatrolAtRandom } from './patrol-at-random.js';
export type { PatrolAtRandomOptions } from './patrol-at-random.js';
export { PatrolCompass } from './patrol-compass.js';
export type { PatrolCompassOptions } from './patrol-compass.js';
export { Patrol } from './patrol.js';
export type { RouteMode } from './patrol.js';
export type { PatrolOptions } from './patrol.js';
export { WalkAround } from './walk-around.js';
