export type { LineOfFire, Spot } from '../../systems/navigation/spots/spot.js';
export { FindFlank } from './find-flank.js';
export type { Flank } from './flank.js';
export { FindSpot } from './find-spot.js';
export { lineOfFire } from './line-of-fire.js';
export { findSpot, spotAt } from './searching.js';
export type { SpotQuery } from './searching.js';
