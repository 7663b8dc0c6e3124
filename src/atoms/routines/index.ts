export { HoldPost } from './hold-post.js';
export { PatrolAtRandom, type PatrolAtRandomOptions } from './patrol-at-random.js';
export { PatrolCompass, type PatrolCompassOptions } from './patrol-compass.js';
export { Patrol, type PatrolOptions, type RouteMode } from './patrol.js';
export { WalkAround } from './walk-around.js';
export { KeepPlace } from './keep-place.js';
