import type { Projection } from '../../terrain/isometric.js';
import type { Point } from '../../terrain/point.js';
import { type Fields, excerpt } from '../files/fields.js';
import type { Reading } from '../files/reading.js';
import type { LevelObject } from '../level.js';
import { place } from './placing.js';
import { inherit, readProperties } from './properties.js';
import { withoutFlips } from './tile-data.js';
import { type Opener, type TileFinder, type TiledTile, classOf, readTilesets } from './tilesets.js';

type ObjectReader = (object: Fields, layer: { name: string; offset: Point; isHidden: boolean }) => Reading<LevelObject>;

interface Template {
  readonly object: Fields;
  readonly tile: TiledTile | undefined;
}

const SHAPES = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'] as const;

/** An object takes what it does not state from its template, and then from its tile. */
export function createObjectReader(
  findTile: TileFinder,
  opener: Opener,
  projection: Projection | undefined,
): ObjectReader {
  const templates = new Map<Fields, Template>();

  function* templateOf(object: Fields): Reading<Template | undefined> {
    if (!object.has('template')) return undefined;
    const file = yield* opener(object, 'template', object.text('template'));
    if (!templates.has(file)) {
      const findOwnTile = yield* readTilesets(file.has('tileset') ? [file.record('tileset')] : [], opener);
      templates.set(file, { object: file.record('object'), tile: tileOf(file.record('object'), findOwnTile) });
    }
    return templates.get(file);
  }

  return function* (entry, layer) {
    const id = entry.whole('id', 0, 0);
    const own = entry.called(`object ${excerpt(entry.text('name', ''))} (id ${id})`);
    const template = yield* templateOf(own);
    const base = template?.object ?? own.nested('template', {});
    const object = own.nested('object', { ...base.values, ...own.values });
    const tile = tileOf(own, findTile) ?? template?.tile;
    const shape = tile ? 'tile' : (shapeOf(own) ?? shapeOf(base) ?? 'rectangle');
    return {
      id,
      name: object.text('name', ''),
      class: classOf(own) || classOf(base) || (tile?.name ?? ''),
      layer: layer.name,
      shape,
      ...place(object, { shape, tile, offset: layer.offset, projection }),
      hidden: layer.isHidden || !object.flag('visible', true),
      properties: inherit(inherit(tile?.properties ?? {}, readProperties(base)), readProperties(own)),
    };
  };
}

function tileOf(object: Fields, findTile: TileFinder): TiledTile | undefined {
  const gid = withoutFlips(object.whole('gid', -Infinity, 0));
  return gid === 0 ? undefined : findTile(gid, object);
}

function shapeOf(object: Fields): LevelObject['shape'] | undefined {
  return SHAPES.find((shape) => object.has(shape) && object.values[shape] !== false);
}
