import type { Point } from 'baddies';
import type Phaser from 'phaser';

export const TILE = 32;
export const GRAVITY = 1400;

/** # is rock, - a ledge, H a ladder and T its top. P is the hero and $ the gold. Small letters are enemies. */
const MAP = [
  '#............................#',
  '#............s...............#',
  '#............................#',
  '#.$..l.......................#',
  '########..----..#########T####',
  '#........................H...#',
  '#........................H...#',
  '#........................H.r.#',
  '#.....................########',
  '#............................#',
  '#............................#',
  '#............---..---........#',
  '#............................#',
  '#.P..........w............h..#',
  '#######..#########..##########',
  '#######..#########..##########',
];

export const WIDTH = MAP[0]!.length * TILE;
export const HEIGHT = MAP.length * TILE;

/** In the order of the tileset. */
const TILES = '#-HT';
const [ROCK, LEDGE, LADDER, LADDER_TOP] = [0, 1, 2, 3];

export function buildLevel(scene: Phaser.Scene): Phaser.Tilemaps.TilemapLayerBase {
  const data = MAP.map((line) => line.split('').map((mark) => TILES.indexOf(mark)));
  const map = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
  const tiles = map.createLayer(0, map.addTilesetImage('tiles')!);
  tiles.setCollision(ROCK);
  tiles.forEachTile((tile) => {
    if (tile.index === LEDGE || tile.index === LADDER_TOP) tile.setCollision(false, false, true, false, false);
  });
  return tiles;
}

export function isLadder(tile: Phaser.Tilemaps.Tile | null): boolean {
  return tile?.index === LADDER || tile?.index === LADDER_TOP;
}

/** The middle of the tile that has this mark. */
export function placeOf(mark: string): Point {
  const row = MAP.findIndex((line) => line.includes(mark));
  return { x: (MAP[row]!.indexOf(mark) + 0.5) * TILE, y: (row + 0.5) * TILE };
}
