export type { LineOfFire, Spot } from './spot.js';
export type { SpotTests } from './spot.js';
export { FindFlank } from './find-flank.js';
export type { Flank } from './flank.js';
export type { SpotEvents } from './flank.js';
export { FindSpot } from './find-spot.js';
export { findSpot, lineOfFire, spotAt } from './searching.js';
export type { SpotQuery } from './searching.js';
