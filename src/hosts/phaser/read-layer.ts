import type Phaser from 'phaser';
import { refuse } from '../../core/check.js';
import type { TileLayer } from '../tile-mirror.js';

/** What `map.createLayer` returns. Phaser 3 and Phaser 4 have different classes for it. */
export type PhaserLayer = Pick<Phaser.Tilemaps.TilemapLayer, 'layer' | 'tilemap' | 'x' | 'y' | 'scaleX' | 'scaleY'>;

/** Two of `Phaser.Tilemaps.Orientation`. Importing them would load the engine, which needs a browser. */
const [ORTHOGONAL, ISOMETRIC] = [0, 1];

export function readLayer(tilemap: PhaserLayer): TileLayer {
  const layer = tilemap?.layer;
  // A whole map has a `layer` too: its current one.
  if (!layer || layer.tilemapLayer !== tilemap)
    refuse('PhaserWorld: tilemap', 'a layer, as map.createLayer(…) returns', tilemap);
  const isIsometric = Number(layer.orientation) === ISOMETRIC;
  if (!isIsometric && Number(layer.orientation) !== ORTHOGONAL) {
    throw new Error(`PhaserWorld: the layer "${layer.name}" is staggered or hexagonal; give a terrain of your own`);
  }
  const { x, y, scaleX, scaleY } = tilemap;
  const { baseTileWidth, baseTileHeight } = layer;

  // A tile that is larger than its cell blocks to the right and downwards. Arcade looks for such tiles no further than
  // one of the layer's own tiles to the left of a body and above it, so the rest of a very large one blocks nothing.
  const sizes = [layer, ...tilemap.tilemap.tilesets];
  const hasLargeTiles =
    !isIsometric && sizes.some((size) => size.tileWidth > baseTileWidth || size.tileHeight > baseTileHeight);
  const reachLeft = hasLargeTiles ? Math.ceil(layer.tileWidth / baseTileWidth) : 0;
  const reachUp = hasLargeTiles ? Math.ceil(layer.tileHeight / baseTileHeight) : 0;

  function isSolid(column: number, row: number): boolean {
    // A destroyed layer lets go of its data, in which the tiles still collide.
    if (!tilemap.layer) return false;
    for (let up = 0; up <= reachUp; up++) {
      for (let left = 0; left <= reachLeft; left++) {
        const tile = layer.data[row - up]?.[column - left];
        if (tile?.collides && tile.width > left * baseTileWidth && tile.height > up * baseTileHeight) return true;
      }
    }
    return false;
  }

  function isOneWay(column: number, row: number): boolean {
    const tile = layer.data[row]?.[column];
    return !!tile?.collideUp && !tile.collideDown && !tile.collideLeft && !tile.collideRight;
  }

  const [width, height] = [baseTileWidth * scaleX, baseTileHeight * scaleY];
  // An isometric layer's position is the top left of the box round its first diamond.
  const layout = { columns: layer.width, rows: layer.height, x: isIsometric ? x + width / 2 : x, y, width, height };
  return { layout, isIsometric, isSolid, isOneWay };
}
