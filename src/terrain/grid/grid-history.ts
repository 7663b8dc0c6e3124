import { checkString, refuse } from '../../core/check.js';
import type { TerrainHistory } from '../terrain.js';
import { MAX_MATERIALS, WALL } from './cell.js';
import { checkWhole } from './checks.js';
import type { GridCells } from './grid-cells.js';

/** A cell in a save. `flags` adds up what it blocks: 1 for walking, 2 for sight, 4 for shots and 8 for sound. */
type SavedCell = [column: number, row: number, flags: number, material?: string];

type Rows = readonly (readonly SavedCell[] | undefined)[];

export function historyOf(grid: GridCells): TerrainHistory {
  const changedRows = (): Rows => grid.asBuilt.map((_, row) => (grid.savedRows[row] ??= changedIn(grid, row)) as never);
  return {
    // Its size, and a hash of its place and its cells as built.
    fingerprint: `${grid.columns}x${grid.rows}-${hashAsBuilt(grid).toString(16).padStart(8, '0')}`,
    changes: () => grid.asBuilt.flatMap((_, row) => changedIn(grid, row)),
    restore: (changes, isOtherMap) => restoreRows(grid, checkedRows(grid, changes, isOtherMap)),
    changedRows,
    restoreRows: (rows) => restoreRows(grid, rows as Rows),
  };
}

/** The cells of a row that differ from how the grid was built, as plain JSON. */
function changedIn(grid: GridCells, row: number): SavedCell[] {
  const changed: SavedCell[] = [];
  for (const [index, [builtFlags, builtMaterial]] of grid.asBuilt[row]!) {
    const flags = grid.flags[index]!;
    const material = grid.materialOf(index);
    if (flags === builtFlags && material === builtMaterial) continue;
    const [column] = grid.placeOf(index);
    changed.push(material === undefined ? [column, row, flags] : [column, row, flags, material]);
  }
  return changed.sort(([a], [b]) => a - b);
}

/** Checks saved cells, and sorts them into rows. Of those from another map, any that lie outside this one are passed over. */
function checkedRows(grid: GridCells, saved: unknown, isOtherMap?: boolean): Rows {
  if (!Array.isArray(saved)) refuse('The saved cells', 'an array', saved);
  const rows: SavedCell[][] = [];
  const materials = new Set(grid.materialNames);
  for (const [i, cell] of saved.entries()) {
    const [column, row, flags, material] = Array.isArray(cell) ? (cell as SavedCell) : [];
    if (isOtherMap && (column! >= grid.columns || row! >= grid.rows)) continue;
    const subject = `Saved cell ${i}`;
    checkWhole(`${subject}: column`, column!, 0, grid.columns - 1);
    checkWhole(`${subject}: row`, row!, 0, grid.rows - 1);
    checkWhole(`${subject}: flags`, flags!, 0, WALL);
    checkWhole(`${subject}: length`, (cell as SavedCell).length, 3, 4);
    if ((cell as SavedCell).length > 3) materials.add(checkString(`${subject}: material`, material));
    checkWhole(`${subject}: the number of materials`, materials.size - 1, 0, MAX_MATERIALS);
    (rows[row!] ??= []).push(cell as SavedCell);
  }
  return rows;
}

/** Makes the grid as it was built, but for these cells. It does not touch a cell that is already right. */
function restoreRows(grid: GridCells, rows: Rows): void {
  for (let row = 0; row < grid.rows; row++) {
    const saved = rows[row];
    if (saved && saved === grid.savedRows[row]) continue;
    const wanted = new Map(grid.asBuilt[row]);
    for (const [column, , flags, material] of saved ?? []) wanted.set(grid.cellIndex(column, row), [flags, material]);
    for (const [index, cell] of wanted) grid.set(index, ...cell);
  }
}

/** FNV-1a. */
function hashAsBuilt(grid: GridCells): number {
  let hash = 0x811c9dc5;
  const mix = (value: number): void => {
    hash = Math.imul(hash ^ value, 0x01000193);
  };
  const mixText = (text: string): void => {
    for (let i = 0; i < text.length; i++) mix(text.charCodeAt(i));
  };
  mixText([grid.cellWidth, grid.cellHeight, grid.origin.x, grid.origin.y].join());
  for (let index = 0; index < grid.flags.length; index++) {
    const built = grid.asBuilt[((index / grid.stride) | 0) - 1]?.get(index);
    mix(built ? built[0] : grid.flags[index]!);
    mixText((built ? built[1] : grid.materialOf(index)) ?? '');
  }
  return hash >>> 0;
}
