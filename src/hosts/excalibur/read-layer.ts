import type { IsometricMap, Scene, TileMap } from 'excalibur';
import { refuse } from '../../core/check.js';
import type { TileLayer } from '../tile-mirror.js';
import { isIn } from './actor-host.js';

export function readLayer(tilemap: TileMap | IsometricMap, scene: Scene): TileLayer {
  if (typeof tilemap?.getTile !== 'function' || !Array.isArray(tilemap.tiles))
    refuse('ExcaliburWorld: tilemap', 'a TileMap or an IsometricMap', tilemap);
  // Earlier versions call it `solid`, so their maps would seem to have no walls.
  if (tilemap.tiles.some((tile) => !('isSolid' in tile)))
    throw new Error('ExcaliburWorld needs Excalibur 1.0 or later');
  const { globalPos, globalScale, globalRotation, rotation } = tilemap.transform;
  if (globalRotation !== 0) {
    refuse(`ExcaliburWorld: tilemap${rotation === 0 ? '.parent' : ''}.rotation`, '0', globalRotation);
  }
  const { columns, rows } = tilemap;
  const [width, height] = [tilemap.tileWidth * globalScale.x, tilemap.tileHeight * globalScale.y];
  // A map that had yet to be added to a scene has not left one.
  const home = isIn(scene, tilemap) ? scene : tilemap.scene;
  const isInPlay = (): boolean => (home ? isIn(home, tilemap) : tilemap.isActive);
  return {
    layout: { columns, rows, x: globalPos.x, y: globalPos.y, width, height },
    isIsometric: 'tileToWorld' in tilemap,
    isSolid: (column, row) => (tilemap.getTile(column, row)?.isSolid ?? false) && isInPlay(),
  };
}
