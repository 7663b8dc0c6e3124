import type Phaser from 'phaser';
import { refuse } from '../../core/check.js';
import type { TileLayer } from '../tile-mirror.js';

/** `Phaser.Tilemaps.Orientation.ORTHOGONAL`. Importing it would load the engine, which needs a browser. */
const ORTHOGONAL = 0;

export function readLayer(tilemap: Phaser.Tilemaps.TilemapLayerBase): TileLayer {
  const layer = tilemap?.layer;
  // A whole map has a `layer` too: its current one.
  if (!layer || layer.tilemapLayer !== tilemap)
    refuse('PhaserWorld: tilemap', 'a layer, as map.createLayer(…) returns', tilemap);
  if (Number(layer.orientation) !== ORTHOGONAL) {
    throw new Error(`PhaserWorld: the layer "${layer.name}" is isometric or hexagonal; give a terrain of your own`);
  }
  const { x, y, scaleX, scaleY } = tilemap;
  const [width, height] = [layer.baseTileWidth * scaleX, layer.baseTileHeight * scaleY];
  return {
    layout: { columns: layer.width, rows: layer.height, x, y, width, height },
    isSolid: (column, row) => layer.data[row]?.[column]?.collides ?? false,
  };
}
