import type { Cell } from '../../../terrain/grid/cell.js';
import type { Grid } from '../../../terrain/grid/grid.js';
import type { SideView } from '../side/side-view.js';
import type { Dice } from './dice.js';
import { cellsIn, FLOOR, LEGEND, WALL, type Place, type Scene } from './scene.js';

/** In `cells(1)`: the most of a level that one game is played on, each way. */
const WINDOW = 48;
/** A level's own kinds of cell are given letters from this one on. */
const FIRST_LETTER = 0xe0;

/** @internal A part of a game's own level round some open cell, as text. Places keep their coordinates in the world. */
export function levelMap(
  level: Grid,
  dice: Dice,
  unit: number,
  side: SideView | undefined,
): Pick<Scene, 'map' | 'legend' | 'layout'> {
  const { cellWidth: width, cellHeight: height } = level;
  const columns = Math.min(level.columns, Math.ceil((WINDOW * unit) / width));
  const rows = Math.min(level.rows, Math.ceil((WINDOW * unit) / height));
  const middle = openCell(level, dice);
  const start = (centre: number, count: number, all: number): number =>
    Math.max(0, Math.min(centre - (count >> 1), all - count));
  const [left, top] = [start(middle.column, columns, level.columns), start(middle.row, rows, level.rows)];

  const legend: Record<string, Cell> = { ...LEGEND };
  const letters = new Map<string, string>();
  const letterAt = ({ column, row }: Place): string => {
    const cell = level.get(column, row);
    const kind = Object.values(cell).join();
    if (kind === 'false,false,false,false') return FLOOR;
    if (kind === 'true,true,true,true') return WALL;
    const letter = letters.get(kind) ?? String.fromCharCode(FIRST_LETTER + letters.size);
    letters.set(kind, letter);
    legend[letter] = cell;
    return letter;
  };
  const inside = Array.from({ length: rows }, (_, row) =>
    cellsIn({ column: left, row: top + row }, columns, 1)
      .map(letterAt)
      .join(''),
  );
  const border = (isOpen: unknown): string => WALL + (isOpen ? FLOOR : WALL).repeat(columns) + WALL;
  const [hasSky, hasPit] = [side && top === 0, side?.options.bottom === 'pit' && top + rows === level.rows];
  return {
    map: [border(hasSky), ...inside.map((line) => WALL + line + WALL), border(hasPit)],
    legend,
    layout: { cellSize: { width, height }, origin: level.centreOf(left - 1.5, top - 1.5) },
  };
}

/** The first open cell from a random one on. */
function openCell(level: Grid, dice: Dice): Place {
  const count = level.columns * level.rows;
  for (let tried = 0, index = dice.roll(0, count - 1); tried < count; tried++, index = (index + 1) % count) {
    const [column, row] = [index % level.columns, Math.floor(index / level.columns)];
    if (!level.isSolid(column, row)) return { column, row };
  }
  throw new RangeError('playtest: every cell of the level is solid; give one with open ground');
}
