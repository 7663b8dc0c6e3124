export type { Cell, CellProperties } from './cell.js';
export { Grid } from './grid.js';
export type { CellSize, GridLayout, GridOptions, GridRowsOptions } from './grid.js';
export { angleTo, distance, pointAt, turnBetween } from './point.js';
export type { Point, Vector } from './point.js';
export type { Channel, Path, PathOptions, Terrain } from './terrain.js';
