import { distance } from 'baddies';
import type { Grid, Point } from 'baddies';
import type { Level } from 'baddies/levels';

/** A stretch of floor that can be walked all over. Its cells are numbered row by row. */
interface Area {
  readonly cells: number[];
  /** How many of them are on the map's rim. */
  rim: number;
}

/** A marked start is passed over if its area has less than this share of the best one's worth. */
const POCKET = 0.2;
/** The blank round a building can be larger than its floor, so an area that has half the map's rim counts for less. */
const OUTSIDE = 0.15;

/**
 * Where the player starts: by the object that marks that, or else by the middle of the map, but always in the map's
 * main stretch of floor or one like it, and clear of walls if there is room.
 */
export function findStart({ grid, objects }: Level): Point {
  const { columns, rows } = grid;
  const areas = areasOf(grid);
  const worth = ({ cells, rim }: Area): number => cells.length * (rim > columns + rows - 2 ? OUTSIDE : 1);
  const best = areas.reduce((a, b) => (worth(b) > worth(a) ? b : a), { cells: [], rim: 0 });
  if (best.cells.length < 2) throw new Error('these walls leave the player no room to move');

  const marker = objects.find((object) =>
    [object.class, object.name].some((name) => /^(player|start|hero)/i.test(name)),
  );
  const marked = marker && grid.cellAt(marker);
  const own = marked && areas.find(({ cells }) => cells.includes(marked.row * columns + marked.column));
  const centreOf = (cell: number): Point => grid.centreOf(cell % columns, Math.floor(cell / columns));
  if (own && own.cells.length > 1 && own.cells.length >= POCKET * worth(best))
    return grid.centreOf(marked.column, marked.row);

  const wanted = marker ?? grid.centreOf(Math.floor(columns / 2), Math.floor(rows / 2));
  let start = centreOf(best.cells[0]!);
  let least = Infinity;
  for (const cell of best.cells) {
    const centre = centreOf(cell);
    const far = distance(centre, wanted);
    if (far >= least) continue;
    const cost = far + (grid.canWalk(centre, centre, grid.cellSize) ? 0 : 8 * grid.cellSize);
    if (cost < least) [start, least] = [centre, cost];
  }
  return start;
}

function areasOf(grid: Grid): Area[] {
  const { columns, rows } = grid;
  const seen = new Uint8Array(columns * rows);
  const areas: Area[] = [];
  for (let first = 0; first < seen.length; first++) {
    if (seen[first]) continue;
    const area: Area = { cells: [], rim: 0 };
    const visit = (column: number, row: number): void => {
      if (grid.isSolid(column, row) || seen[row * columns + column]) return;
      seen[row * columns + column] = 1;
      area.cells.push(row * columns + column);
      if (column === 0 || row === 0 || column === columns - 1 || row === rows - 1) area.rim++;
    };
    visit(first % columns, Math.floor(first / columns));
    for (const cell of area.cells) {
      const [column, row] = [cell % columns, Math.floor(cell / columns)];
      for (const step of [-1, 1]) {
        visit(column + step, row);
        visit(column, row + step);
      }
    }
    if (area.cells.length > 0) areas.push(area);
  }
  return areas;
}
