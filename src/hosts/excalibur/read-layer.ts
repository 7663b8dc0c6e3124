import type { TileMap } from 'excalibur';
import { refuse } from '../../core/check.js';
import type { TileLayer } from '../tile-mirror.js';

export function readLayer(tilemap: TileMap): TileLayer {
  // An IsometricMap has tiles too, but not this.
  if (typeof tilemap?.flagTilesDirty !== 'function') refuse('ExcaliburWorld: tilemap', 'a TileMap', tilemap);
  // Earlier versions call it `solid`, so their maps would seem to have no walls.
  if (tilemap.tiles.some((tile) => !('isSolid' in tile)))
    throw new Error('ExcaliburWorld needs Excalibur 1.0 or later');
  const { globalPos, globalScale, globalRotation } = tilemap.transform;
  if (globalRotation !== 0) {
    refuse(`ExcaliburWorld: tilemap${tilemap.rotation === 0 ? '.parent' : ''}.rotation`, '0', globalRotation);
  }
  const { columns, rows, scene } = tilemap;
  const [width, height] = [tilemap.tileWidth * globalScale.x, tilemap.tileHeight * globalScale.y];
  // A map that had yet to be added to a scene has not left one.
  const isInPlay = (): boolean => tilemap.isActive && (!scene || tilemap.scene === scene);
  return {
    layout: { columns, rows, x: globalPos.x, y: globalPos.y, width, height },
    isSolid: (column, row) => (tilemap.getTile(column, row)?.isSolid ?? false) && isInPlay(),
  };
}
