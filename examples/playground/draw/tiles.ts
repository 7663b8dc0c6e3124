/** How each kind of cell looks. Each is drawn in a square of 32 from the origin. */
import type { Grid } from 'baddies';
import { INK, LAVA } from '../game/colours.js';
import type { Palette } from '../scenes/scene.js';
import { disc, fade, slab } from './brush.js';
import type { Context } from './brush.js';

export type Tile = 'wall' | 'crate' | 'pit' | 'bush' | 'gravel' | 'carpet' | 'lava' | 'floor';

export interface Spot {
  readonly tile: Tile;
  /** Whether it is within three cells of the map's edge. */
  readonly outer: boolean;
  /** The tile that many columns and rows away. */
  readonly beside: (columns: number, rows: number) => Tile;
  /** A number from 0 to 1 that is always the same for this cell and salt. */
  readonly noise: (salt: number) => number;
}

export function spotAt(grid: Grid, column: number, row: number): Spot {
  const beside = (columns: number, rows: number): Tile => {
    const { blocksWalking, blocksSight, blocksShots, material } = grid.get(column + columns, row + rows);
    if (material === 'crate' || material === 'gravel' || material === 'carpet' || material === 'lava') return material;
    // A door moves, so only the floor under it is painted here.
    if (material === 'door') return 'floor';
    return blocksWalking ? (blocksShots ? 'wall' : 'pit') : blocksSight ? 'bush' : 'floor';
  };
  const noise = (salt: number): number =>
    Math.abs(Math.sin(column * 12.9898 + row * 78.233 + salt * 37.719) * 43758.5453) % 1;
  const outer = Math.min(column, row, grid.columns - 1 - column, grid.rows - 1 - row) < 3;
  return { tile: beside(0, 0), outer, beside, noise };
}

export function paintFloor(context: Context, spot: Spot, palette: Palette): void {
  const { tile, beside, noise } = spot;
  slab(context, [0, 0, 32, 32], tile === 'pit' ? '#04050a' : palette.floor);
  if (tile === 'pit') {
    for (let band = 1; band <= 4 && beside(0, -1) !== 'pit'; band++)
      slab(context, [0, 0, 32, 4 * band], fade(palette.face, 0.3));
    disc(context, { x: 32 * noise(1), y: 18 + 12 * noise(2) }, 0.9, fade(palette.lamp, 0.6 * noise(3)));
    if (beside(0, -1) !== 'pit') slab(context, [0, 0, 32, 1.5], palette.wall);
    if (beside(0, 1) !== 'pit') slab(context, [0, 30.5, 32, 1.5], palette.wall);
    if (beside(-1, 0) !== 'pit') slab(context, [0, 0, 1.5, 32], palette.wall);
    if (beside(1, 0) !== 'pit') slab(context, [30.5, 0, 1.5, 32], palette.wall);
    return;
  }

  if (tile === 'lava') return paintLava(context, spot);
  if (tile === 'carpet') slab(context, [0, 0, 32, 32], '#41202e');
  else slab(context, [1, 1, 31, 31, 2], fade('#ffffff', 0.018 + 0.022 * noise(0)));
  for (let stone = 0; stone < 14 && tile === 'gravel'; stone++) {
    const place = { x: 2 + 28 * noise(stone), y: 2 + 28 * noise(stone + 20) };
    disc(context, place, 0.8 + 1.2 * noise(stone + 40), fade('#b9c4c0', 0.15 + 0.3 * noise(stone + 60)));
  }
  for (let slit = 0; slit < 4 && tile === 'floor' && noise(5) < 0.025; slit++)
    slab(context, [8, 9 + 4 * slit, 17, 2, 1], fade(INK, 0.5));
  for (const depth of [3, 6, 10]) {
    if (beside(0, -1) === 'wall' || beside(0, -1) === 'crate') slab(context, [0, 0, 32, depth], fade(INK, 0.2));
    if (beside(-1, 0) === 'wall' || beside(-1, 0) === 'crate') slab(context, [0, 0, 0.7 * depth, 32], fade(INK, 0.2));
  }
}

/** Dark enough for a bullet to show against it, with a crust along its banks. */
function paintLava(context: Context, { beside, noise }: Spot): void {
  slab(context, [0, 0, 32, 32], '#8f2610');
  for (let blot = 0; blot < 9; blot++) {
    const [width, colour] = [8 + 10 * noise(blot + 40), blot % 3 ? fade(LAVA, 0.4) : fade('#3a0f0a', 0.5)];
    slab(context, [(32 - width) * noise(blot), 27 * noise(blot + 20), width, 5, 2.5], colour);
  }
  for (const [depth, colour] of [
    [5, fade(LAVA, 0.8)],
    [3, '#2a1512'],
  ] as const) {
    if (beside(0, -1) !== 'lava') slab(context, [0, 0, 32, depth], colour);
    if (beside(0, 1) !== 'lava') slab(context, [0, 32 - depth, 32, depth], colour);
    if (beside(-1, 0) !== 'lava') slab(context, [0, 0, depth, 32], colour);
    if (beside(1, 0) !== 'lava') slab(context, [32 - depth, 0, depth, 32], colour);
  }
}

/** What stands on the floor. It is painted after all of that, as a bush spreads beyond its cell. */
export function paintSolid(context: Context, spot: Spot, palette: Palette): void {
  if (spot.tile === 'wall') paintWall(context, spot, palette);
  if (spot.tile === 'crate') {
    slab(context, [0.5, 0.5, 31, 31, 3], '#46331f');
    slab(context, [0.5, 0.5, 31, 24, 3], '#8a6842');
    slab(context, [4, 4, 24, 17, 1], '#654a2e');
    for (const x of [5, 13, 21]) slab(context, [x, 5, 6.5, 15], '#785937');
  }
  for (let leaf = 0; leaf < 15 && spot.tile === 'bush'; leaf++) {
    const place = { x: 3 + 26 * spot.noise(leaf), y: 4 + 26 * spot.noise(leaf + 20) - leaf / 4 };
    disc(context, place, 11 - leaf / 2, ['#123a2c', '#1a523a', '#28704b'][Math.floor(leaf / 5)]!);
  }
}

function paintWall(context: Context, { beside, outer }: Spot, palette: Palette): void {
  const isOpen = (columns: number, rows: number): boolean => beside(columns, rows) !== 'wall';
  const top = isOpen(0, 1) ? 22 : 32;
  slab(context, [0, 0, 32, 32], outer ? INK : palette.wall);
  // The rock round the level is as dark as the page, but for half a cell beside the floor.
  for (const rows of outer ? [-1, 0, 1] : []) {
    for (const columns of [-1, 0, 1].filter((each) => isOpen(each, rows))) {
      const [y, height] = rows > 0 ? [10, 22] : [0, rows < 0 ? 16 : 32];
      slab(context, [columns > 0 ? 16 : 0, y, columns === 0 ? 32 : 16, height], palette.wall);
    }
  }
  if (isOpen(0, 1)) {
    slab(context, [0, top, 32, 32 - top], palette.face);
    slab(context, [15, top + 2, 1, 8], fade(INK, 0.3));
  }
  const rim = fade('#ffffff', 0.16);
  if (isOpen(0, -1)) slab(context, [0, 0, 32, 1.5], rim);
  if (isOpen(0, 1)) slab(context, [0, top - 1.5, 32, 1.5], rim);
  if (isOpen(-1, 0)) slab(context, [0, 0, 1.5, top], rim);
  if (isOpen(1, 0)) slab(context, [30.5, 0, 1.5, top], rim);
}
