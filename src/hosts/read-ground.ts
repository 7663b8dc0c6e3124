import { checkFunction } from '../core/check.js';
import { isometric, type Projection } from '../terrain/isometric.js';
import type { TileLayer } from './tile-mirror.js';

/** What a world's options say of the ground: the layers of tiles, in the world's units, and how it is drawn. */
export interface Ground {
  readonly layers: readonly TileLayer[] | undefined;
  readonly projection: Projection | undefined;
}

/** Checks the options that describe the ground. The first isometric layer's top corner is the world's origin. */
export function readGround<Tilemap>(
  owner: string,
  options: { tilemap: Tilemap | readonly Tilemap[] | undefined; terrain: unknown; projection: Projection | undefined },
  readLayer: (tilemap: Tilemap) => TileLayer,
): Ground {
  const { tilemap, terrain, projection } = options;
  if (tilemap !== undefined && terrain) throw new TypeError(`${owner}: give a tilemap or a terrain, not both`);
  if (projection !== undefined) {
    if (!terrain) throw new TypeError(`${owner}: a projection goes with a terrain; give one, or leave it out`);
    checkFunction(`${owner}: projection.toScreen`, projection?.toScreen);
    checkFunction(`${owner}: projection.toWorld`, projection.toWorld);
  }
  const layers = tilemap === undefined ? undefined : ([tilemap].flat() as Tilemap[]).map((each) => readLayer(each));
  const slanted = layers?.find((layer) => layer.isIsometric);
  if (!layers || !slanted) return { layers, projection };

  const { x, y, width, height } = slanted.layout;
  const drawn = isometric({ width, height, world: { x: 0, y: 0 }, screen: { x, y } });
  const flatten = (layer: TileLayer): TileLayer => {
    const { layout, isIsometric } = layer;
    if (!isIsometric || layout.width !== width || layout.height !== height) {
      const other = `${isIsometric ? 'diamonds' : 'squares'} of ${layout.width}×${layout.height}`;
      throw new Error(
        `${owner}: tilemap: layers must line up, got diamonds of ${width}×${height} and ${other}; give only those that do`,
      );
    }
    return { ...layer, layout: { ...layout, ...drawn.toWorld(layout), width: height } };
  };
  return { layers: layers.map(flatten), projection: drawn };
}
