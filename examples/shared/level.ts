// The level that the Phaser, Excalibur and Pixi examples all play.
import type { Point } from 'baddies';

export const TILE = 32;

/** P is the player, G a guard, S a shooter and $ the gold. */
export const MAP = [
  '##############################',
  '#.............##.............#',
  '#.............##..........$..#',
  '#...##........##...##........#',
  '#...##.............##...S....#',
  '#...........G................#',
  '#............................#',
  '#.............##.............#',
  '#.............##......###....#',
  '#######....#####.............#',
  '#.............##.............#',
  '#.............##...##....S...#',
  '#.........##..##...##........#',
  '#..P......##..##.............#',
  '#.........##..##.............#',
  '##############################',
];

export const WIDTH = MAP[0]!.length * TILE;
export const HEIGHT = MAP.length * TILE;

/** The middle of each tile that has this mark. */
export function placesOf(mark: string): Point[] {
  return MAP.flatMap((line, row) =>
    line
      .split('')
      .flatMap((each, column) => (each === mark ? { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE } : [])),
  );
}

export function say(text: string): void {
  document.querySelector('#status')!.textContent = text;
}
