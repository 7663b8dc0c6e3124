/** Which cells a block of tiles takes up. */
import type { Area, Patch } from '../draft.js';
import type { PlaceInTile } from '../side/edges.js';

/** Marks one cell, given its index and a way to find what part of the tile it is. */
export type TileBrush = (cell: number, place: () => PlaceInTile) => void;

/** The cells of the area whose centres lie in the patch. `right` and `bottom` are one past the last. */
function overlap(patch: Area, area: Area): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const column = (x: number): number => Math.ceil((x - area.x) / area.cellWidth - 0.5);
  const row = (y: number): number => Math.ceil((y - area.y) / area.cellHeight - 0.5);
  return {
    left: Math.max(0, column(patch.x)),
    top: Math.max(0, row(patch.y)),
    right: Math.min(area.columns, column(patch.x + patch.columns * patch.cellWidth)),
    bottom: Math.min(area.rows, row(patch.y + patch.rows * patch.cellHeight)),
  };
}

/** How many cells of the area the patch covers. */
export function cellsUnder(patch: Area, area: Area): number {
  const { left, top, right, bottom } = overlap(patch, area);
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

/** Each cell takes the tile at its centre, whatever the patch's offset and cell size. */
export function fillPatch(patch: Patch, brushFor: (tile: number) => TileBrush | undefined, area: Area): void {
  const tiles = patch.decode();
  const { left, top, right, bottom } = overlap(patch, area);
  const xOf = (column: number): number => (area.x + (column + 0.5) * area.cellWidth - patch.x) / patch.cellWidth;
  const yOf = (row: number): number => (area.y + (row + 0.5) * area.cellHeight - patch.y) / patch.cellHeight;
  const tileColumns: number[] = [];
  for (let column = left; column < right; column++) tileColumns.push(Math.floor(xOf(column)));
  const painted = { column: 0, row: 0 };
  const height = area.cellHeight / patch.cellHeight;
  const place = (): PlaceInTile => ({ x: xOf(painted.column) % 1, y: yOf(painted.row) % 1, height });
  for (let row = top; row < bottom; row++) {
    const rowStart = Math.floor(yOf(row)) * patch.columns;
    painted.row = row;
    for (let column = left; column < right; column++) {
      const tile = tiles[rowStart + tileColumns[column - left]!];
      if (!tile) continue;
      painted.column = column;
      brushFor(tile)?.(row * area.columns + column, place);
    }
  }
}
