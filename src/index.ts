export { Grid } from './terrain/grid.js';
export { angleTo, distance, pointAt, turnBetween } from './terrain/point.js';
export type { Point, Vector } from './terrain/point.js';
export type { Channel, Path, PathOptions, Terrain } from './terrain/terrain.js';
