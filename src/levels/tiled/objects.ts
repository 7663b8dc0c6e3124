import type { Point } from '../../terrain/point.js';
import { turnedAbout } from '../draft.js';
import { type Fields, excerpt } from '../files/fields.js';
import type { Reading } from '../files/reading.js';
import type { LevelObject } from '../level.js';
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
export function createObjectReader(findTile: TileFinder, opener: Opener): ObjectReader {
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
      ...place(object, shape, tile, layer.offset),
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

type Placing = Pick<LevelObject, 'x' | 'y' | 'width' | 'height' | 'rotation' | 'points'>;

/** Tiled gives the point that an object turns about: a shape's top left, or a tile's anchor. */
function place(object: Fields, shape: LevelObject['shape'], tile: TiledTile | undefined, offset: Point): Placing {
  const rotation = (object.number('rotation', 0) * Math.PI) / 180;
  const pivot = { x: offset.x + object.number('x', 0), y: offset.y + object.number('y', 0) };
  const toWorld = turnedAbout(pivot, rotation);

  if (shape === 'polygon' || shape === 'polyline') {
    const points = object.list(shape).map((point) => ({ x: point.number('x'), y: point.number('y') }));
    if (points.length === 0) object.fail(`its ${shape} has no points`);
    const [left, width] = extent(points.map(({ x }) => x));
    const [top, height] = extent(points.map(({ y }) => y));
    const centre = toWorld({ x: left + width / 2, y: top + height / 2 });
    return { ...centre, width, height, rotation, points: points.map(toWorld) };
  }
  const width = shape === 'point' ? 0 : object.number('width', 0) || (tile?.width ?? 0);
  const height = shape === 'point' ? 0 : object.number('height', 0) || (tile?.height ?? 0);
  const centre = { x: width / 2, y: height / 2 };
  if (tile) {
    centre.x += width * (tile.offset.x / Math.max(tile.width, 1) - tile.anchor.x);
    centre.y += height * (tile.offset.y / Math.max(tile.height, 1) - tile.anchor.y);
  }
  return { ...toWorld(centre), width, height, rotation, points: [] };
}

function extent(values: readonly number[]): [start: number, length: number] {
  const least = values.reduce((a, b) => Math.min(a, b));
  return [least, values.reduce((a, b) => Math.max(a, b)) - least];
}
