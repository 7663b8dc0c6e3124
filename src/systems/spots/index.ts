export type { LineOfFire, Spot, SpotTests } from './spot.js';
export type { Flank, SpotEvents } from './flank.js';
export { FindSpot } from './find-spot.js';
export { findSpot, lineOfFire, spotAt, type SpotQuery } from './searching.js';
export { FindFlank } from './find-flank.js';
