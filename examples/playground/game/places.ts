import { distance } from 'baddies';
import type { Grid, Point } from 'baddies';

/** On a vast map, only this many cells round the start are considered. */
const MOST_CELLS = 5000;
const UNFIT = new Set<string | undefined>(['door', 'lava']);

/** The centre of every cell that can be walked to from a point, through any doors, nearest first. */
export function openCells(grid: Grid, from: Point): Point[] {
  const found = [grid.cellAt(from)];
  const seen = new Set(found.map(({ column, row }) => row * grid.columns + column));
  const visit = (column: number, row: number): void => {
    const isShut = grid.isSolid(column, row) && grid.get(column, row).material !== 'door';
    if (isShut || seen.has(row * grid.columns + column)) return;
    seen.add(row * grid.columns + column);
    found.push({ column, row });
  };
  for (let i = 0; i < found.length && found.length < MOST_CELLS; i++) {
    const { column, row } = found[i]!;
    for (const step of [-1, 1]) {
      visit(column + step, row);
      visit(column, row + step);
    }
  }
  return found.map(({ column, row }) => grid.centreOf(column, row));
}

/** Where newcomers may appear: well away from the player, and out of sight if there is any such place. */
export function entrances(grid: Grid, player: Point): Point[] {
  const open = openCells(grid, player).filter((cell) => !UNFIT.has(grid.materialAt(cell)));
  const far = open.filter((cell) => distance(cell, player) > 8 * grid.cellSize);
  const hidden = far.filter((cell) => !grid.lineOfSight(cell, player));
  return [hidden, far].find((places) => places.length > 8) ?? open.slice(Math.floor(open.length / 2));
}
