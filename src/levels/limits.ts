/** How much a level may hold. Each limit is checked before the memory or time that it guards is spent. */
import { MAX_SIDE } from '../terrain/grid/cell.js';
import type { Area } from './draft.js';
import { LevelError } from './level-error.js';

/** Cells over all layers together: sixteen layers of the largest level. */
const MAX_LAYER_CELLS = 16 * MAX_SIDE * MAX_SIDE;
/** Cells that stay decoded while a level is read. Any more are decoded again each time that they are needed. */
export const KEPT_CELLS = MAX_SIDE * MAX_SIDE;
/** Layers in a level, and tilesets in a map. */
const MAX_PARTS = 1024;
/** Different tiles used, counted again for each layer. */
export const MAX_TILE_KINDS = 2 ** 20;
const MAX_FILE_BYTES = 128 * 2 ** 20;
/** XML elements, or JSON objects and arrays, in one file. */
export const MAX_NODES = 2 ** 21;
export const MAX_DEPTH = 100;

/** Throws an error that starts with the file at fault, as every complaint about a level's content does. */
export function fail(file: string, problem: string, cause?: unknown): never {
  throw new LevelError(file, problem, { cause });
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new RangeError('it is over the limit of 128 MiB; compress its tile layers');
}

export function checkArea(file: string, { columns, rows }: Pick<Area, 'columns' | 'rows'>): void {
  if (Math.max(columns, rows) <= MAX_SIDE && Math.min(columns, rows) > 0) return;
  fail(file, `the level spans ${columns}×${rows} cells; each side must be from 1 to the limit of ${MAX_SIDE}`);
}

export function checkParts(file: string, kind: 'layers' | 'tilesets', { length }: readonly unknown[]): void {
  if (length > MAX_PARTS) fail(file, `it has ${length} ${kind}, over the limit of ${MAX_PARTS}; merge some`);
}

export function checkLayerCells(file: string, cells: number): void {
  if (cells <= MAX_LAYER_CELLS) return;
  fail(file, `its layers cover ${Math.round(cells)} cells in all, over the limit of ${MAX_LAYER_CELLS}; merge some`);
}
