// The shooting gallery that each contender plays: its walls, its targets, and the bullets that it is to fire.
import { Grid, type Point, type Vector } from 'baddies';
import { noise, type Frame } from './measure.js';
import { CELL } from './scenes.js';

export const SIDE = 100;
export const RADIUS = { agent: 11, bullet: 2 };
export const DAMAGE = 1;
const PILLARS = 0.03;
const LAUNCHES = 30_000;

type Launch = Point & { readonly angle: number; readonly speed: number };

export interface Gallery {
  readonly grid: Grid;
  /** The place that each target moves round. */
  readonly homes: readonly Point[];
  /** The nth bullet to be fired. They are worked out beforehand, off the clock. */
  readonly launchOf: (n: number) => Launch;
}

export interface Contender {
  readonly frame: Frame;
  readonly hits: { bodies: number; walls: number };
}

export function gallery(agents: number): Gallery {
  const cell = (column: number, row: number): boolean =>
    column % (SIDE - 1) === 0 || row % (SIDE - 1) === 0 || noise(column, row) < PILLARS;
  const grid = Grid.from({ columns: SIDE, rows: SIDE, cellSize: CELL, cell });
  const homes = Array.from({ length: agents }, (_, n) => openPlace(grid, -2 - n, 0.9 * CELL));
  const launches = Array.from({ length: LAUNCHES }, (_, n) => launch(grid, n));
  return { grid, homes, launchOf: (n) => launches[n % LAUNCHES]! };
}

/** Puts a target where it is at a time. */
export function sway(body: Vector, home: Point, time: number): void {
  body.x = home.x + 0.5 * CELL * Math.cos(4 * time + home.x);
  body.y = home.y + 0.5 * CELL * Math.sin(4 * time + home.x);
}

/** A bullet is slow enough for Arcade, which does not sweep, to miss little. */
function launch(grid: Grid, n: number): Launch {
  const { x, y } = openPlace(grid, n, RADIUS.bullet);
  return { x, y, angle: 2 * Math.PI * noise(n, -3), speed: CELL * (6 + 6 * noise(n, -4)) };
}

function openPlace(grid: Grid, n: number, radius: number): Point {
  for (let draw = 0; ; draw += 2) {
    const place = { x: SIDE * CELL * noise(n, draw), y: SIDE * CELL * noise(n, draw + 1) };
    if (grid.canWalk(place, place, radius)) return place;
  }
}
