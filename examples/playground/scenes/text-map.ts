import { angleTo, Grid } from 'baddies';
import type { Point } from 'baddies';
import type { Kind, Layout, Recruit } from './scene.js';

const LEGEND = {
  o: { blocksWalking: true, blocksSight: true, blocksShots: true, material: 'crate' },
  '~': { blocksWalking: true },
  '%': { blocksSight: true },
  ':': { material: 'gravel' },
  '=': { material: 'carpet' },
  '^': { material: 'lava' },
  D: { blocksWalking: true, blocksSight: true, blocksShots: true, blocksSound: true, material: 'door' },
};

const KINDS: Record<string, Kind> = {
  s: 'shooter',
  c: 'coward',
  d: 'orbiter',
  t: 'trooper',
  r: 'rusher',
  S: 'sniper',
  T: 'turret',
  B: 'boss',
};

/**
 * A level from text. `#` is a wall, `o` a crate, `~` a pit, `%` a bush, `:` gravel, `=` carpet, `^` lava and `D` a
 * door. `@` is the player, `X` the exit, `*` a core, `+` a medkit, `L` a lamp and `A` an alarm panel. The letters in
 * `KINDS` are enemies.
 */
export function textMap(rows: readonly string[]): Layout & { newGrid(): Grid } {
  const newGrid = (): Grid => Grid.fromRows(rows, { legend: LEGEND });
  const grid = newGrid();
  const find = (letter: string): Point[] =>
    rows.flatMap((line, row) =>
      line.split('').flatMap((each, column) => (each === letter ? grid.centreOf(column, row) : [])),
    );
  const middle = grid.centreOf(Math.floor(grid.columns / 2), Math.floor(grid.rows / 2));
  const recruits = Object.entries(KINDS).flatMap(([letter, kind]) =>
    find(letter).map(({ x, y }, index): Recruit => {
      const id = `${kind}-${index + 1}`;
      return { id, name: id, kind, x, y, facing: angleTo({ x, y }, middle) };
    }),
  );
  return {
    grid,
    newGrid,
    recruits,
    start: find('@')[0]!,
    exit: find('X')[0],
    cores: find('*'),
    medkits: find('+'),
    lamps: find('L'),
    doors: find('D'),
    lava: find('^'),
    panels: find('A'),
  };
}
