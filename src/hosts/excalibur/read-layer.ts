import type { TileMap } from 'excalibur';
import { refuse } from '../../core/check.js';
import type { TileLayer } from '../tile-mirror.js';

export function readLayer(tilemap: TileMap): TileLayer {
  // An IsometricMap has tiles too, but not this.
  if (typeof tilemap?.flagTilesDirty !== 'function') refuse('ExcaliburWorld: tilemap', 'a TileMap', tilemap);
  if (tilemap.rotation !== 0) refuse('ExcaliburWorld: tilemap.rotation', '0', tilemap.rotation);
  const { columns, rows, tiles, x, y, scale } = tilemap;
  return {
    layout: { columns, rows, x, y, width: tilemap.tileWidth * scale.x, height: tilemap.tileHeight * scale.y },
    isSolid: (column, row) => tiles[row * columns + column]!.isSolid,
  };
}
