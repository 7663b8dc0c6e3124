/** The cells that carry the upper edge of a shape or a tile. Outlines are in cells from the area's top-left corner. */
import { scanRows } from '../../terrain/grid/rasterise.js';
import type { Point } from '../../terrain/point.js';
import { ON_EDGE } from '../cells/shapes.js';
import type { Area } from '../draft.js';
import { SLOPE_DOWN, SLOPE_UP } from './features.js';

/** In each column that the shape spans, the cell whose top edge is nearest to the line, or to the shape's top. */
export function ledgeCells(outline: readonly Point[], isClosed: boolean, { columns, rows }: Area): number[] {
  const tops: Point[] = [];
  const transposed = outline.map(({ x, y }) => ({ x: y, y: x }));
  scanRows(transposed, { isClosed, rows: columns }, (x, y) => tops.push({ x, y }));
  if (tops.length === 0) {
    // It is too short to reach the centre of any column.
    const middle = outline.reduce((sum, { x }) => sum + x, 0) / outline.length;
    tops.push({ x: Math.floor(middle), y: outline.reduce((least, { y }) => Math.min(least, y), Infinity) });
  }
  return tops.flatMap(({ x, y }) => {
    const row = Math.round(y);
    return x >= 0 && x < columns && row >= 0 && row < rows ? row * columns + x : [];
  });
}

/** The slope of each cell that an upper edge of a closed outline cuts from corner to corner. */
export function slopeCells(outline: readonly Point[], { columns, rows }: Area): Map<number, number> {
  const slopes = new Map<number, number>();
  const edges = outline.map((to, index) => [outline.at(index - 1)!, to] as const);
  const winding = edges.reduce((sum, [from, to]) => sum + (from.x - to.x) * (from.y + to.y), 0);
  for (const [from, to] of edges) {
    const isUpper = winding * (to.x - from.x) > 0;
    if (!isUpper) continue;
    const heightAt = (x: number): number => from.y + ((x - from.x) * (to.y - from.y)) / (to.x - from.x);
    const end = Math.min(columns, Math.floor(Math.max(from.x, to.x) + ON_EDGE));
    for (let column = Math.max(0, Math.ceil(Math.min(from.x, to.x) - ON_EDGE)); column < end; column++) {
      const [left, right] = [cornerNear(heightAt(column)), cornerNear(heightAt(column + 1))];
      const row = Math.min(left, right);
      if (Math.abs(left - right) !== 1 || row < 0 || row >= rows) continue;
      slopes.set(row * columns + column, right < left ? SLOPE_UP : SLOPE_DOWN);
    }
  }
  return slopes;
}

/** The whole number that `y` was meant to be, or NaN. */
function cornerNear(y: number): number {
  return Math.abs(y - Math.round(y)) <= ON_EDGE ? Math.round(y) : NaN;
}

/** Where a cell's centre lies in the tile that covers it, and the cell's height, all as parts of the tile's size. */
export interface PlaceInTile extends Point {
  readonly height: number;
}

/** How many rows a cell lies below the edge that bodies stand on: a slope's diagonal, or else the tile's top. */
export function rowsBelowEdge(feature: number, { x, y, height }: PlaceInTile): number {
  if (feature !== SLOPE_UP && feature !== SLOPE_DOWN) return Math.floor(y / height);
  return Math.round((y - (feature === SLOPE_UP ? 1 - x : x)) / height);
}
