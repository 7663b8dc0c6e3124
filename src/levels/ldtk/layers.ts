import type { Point } from '../../index.js';
import type { Area, Layer, Tile, TileLayer } from '../draft.js';
import { type Fields, excerpt } from '../files/fields.js';
import type { Properties } from '../level.js';
import { MAX_TILE_KINDS } from '../limits.js';
import { pathFields, readEntity } from './entities.js';

type Cells = Pick<TileLayer, 'patches' | 'tiles'>;

const MATERIALS = /^(floor_?)?materials?$/i;

/** Where a layer's cells lie in its level. */
export function areaOf(layer: Fields): Area {
  const size = layer.whole('__gridSize', 1);
  return {
    x: layer.number('__pxTotalOffsetX', 0),
    y: layer.number('__pxTotalOffsetY', 0),
    columns: layer.whole('__cWid', 1),
    rows: layer.whole('__cHei', 1),
    cellWidth: size,
    cellHeight: size,
  };
}

interface Setting {
  /** The project's `defs`. */
  readonly definitions: Fields;
  /** In a level that has an IntGrid layer, tiles are taken to be its picture. */
  readonly hasIntGrid: boolean;
  /** Where the level's top-left corner is to lie. */
  readonly at: Point;
}

/** An IntGrid layer that draws tagged tiles on itself gives two layers: its values, and those tiles. */
export function readLayer(layer: Fields, { definitions, hasIntGrid, at }: Setting): Layer[] {
  const heading = { path: [layer.text('__identifier')], classes: [], properties: {} };
  const inLevel = areaOf(layer);
  const area = { ...inLevel, x: inLevel.x + at.x, y: inLevel.y + at.y };
  const tags = readTags(layer, definitions);
  const tileLayer = (entries: readonly Fields[], isArt: boolean): TileLayer => ({
    ...heading,
    kind: 'tiles',
    isArt,
    ...readTiles(entries, area, tags),
  });
  switch (layer.text('__type')) {
    case 'Entities': {
      const holder = { layer, area, paths: pathFields(definitions) };
      const objects = layer.list('entityInstances').map((entity) => readEntity(entity, holder));
      return [{ ...heading, kind: 'objects', objects }];
    }
    case 'IntGrid': {
      const values: Layer = { ...heading, kind: 'tiles', ...readIntGrid(layer, area, definitions) };
      const drawn = tags.size > 0 ? layer.list('autoLayerTiles', []) : [];
      const tagged = drawn.filter((entry) => tags.has(entry.values['t']));
      return tagged.length > 0 ? [values, { ...tileLayer(tagged, true), isOnlyTags: true }] : [values];
    }
    case 'Tiles':
      return [tileLayer(layer.list('gridTiles', []), hasIntGrid)];
    case 'AutoLayer':
      return [tileLayer(layer.list('autoLayerTiles', []), true)];
    default:
      return layer.refuse('__type', 'IntGrid, Entities, Tiles or AutoLayer');
  }
}

function withUid(definitions: Fields, kind: string, uid: unknown): Fields | undefined {
  return definitions.list(kind, []).find(({ values }) => values['uid'] === uid);
}

/** Values that the level does not use are listed too, so that a level without walls reads like the others. */
function readIntGrid(layer: Fields, area: Area, definitions: Fields): Cells {
  const tiles = new Map<number, Tile>();
  const definition = withUid(definitions, 'layers', layer.values['layerDefUid']);
  for (const entry of definition?.list('intGridValues', []) ?? []) {
    const [value, name] = [entry.whole('value', 1), entry.text('identifier', '')];
    const group = withUid(definition!, 'intGridValuesGroups', entry.values['groupUid'])?.text('identifier', '') ?? '';
    tiles.set(value, { name, value, properties: meaningOf(name, group, layer.text('__identifier')) });
  }
  const values = layer.array('intGridCsv');
  const { columns, rows } = area;
  if (values.length !== columns * rows) {
    layer.fail(`its data has ${values.length} values, but ${columns}×${rows} cells need ${columns * rows}`);
  }
  for (let cell = 0; cell < values.length; cell++) {
    const value = values[cell];
    if (typeof value !== 'number' || value !== value >>> 0) layer.refuse('each value', 'a whole number', value);
    if (value === 0 || tiles.has(value)) continue;
    if (tiles.size >= MAX_TILE_KINDS) layer.fail(`it has more than the limit of ${MAX_TILE_KINDS} different values`);
    tiles.set(value, { name: '', value, properties: {} });
  }
  return { tiles, patches: [{ ...area, decode: () => Uint32Array.from(values as number[]) }] };
}

/** An IntGrid value has no properties, so its name, its group's and its layer's stand in for them. */
function meaningOf(name: string, group: string, layer: string): Properties {
  const isCalled = (pattern: RegExp): boolean => pattern.test(name) || pattern.test(group);
  return {
    ...(isCalled(/^pits?$/i) && { pit: true }),
    ...(isCalled(/^smoke$/i) && { smoke: true }),
    ...(/^(walls?|solids?)$/i.test(group) && { solid: true }),
    ...((MATERIALS.test(group) || MATERIALS.test(layer)) && { material: name }),
  };
}

/** Tiles are listed by position and may be stacked, so each is a patch of one cell. */
function readTiles(entries: readonly Fields[], area: Area, tags: ReadonlyMap<unknown, Properties>): Cells {
  const tiles = new Map<number, Tile>();
  const patches = entries.map((entry) => {
    const id = entry.whole('t', 0);
    const [x, y] = entry.pair('px');
    const [column, row] = [Math.round(x / area.cellWidth), Math.round(y / area.cellHeight)];
    if (!tiles.has(id + 1)) tiles.set(id + 1, { name: '', properties: tags.get(id) ?? {} });
    const corner = { x: area.x + column * area.cellWidth, y: area.y + row * area.cellHeight };
    return { ...area, ...corner, columns: 1, rows: 1, decode: () => Uint32Array.of(id + 1) };
  });
  return { tiles, patches };
}

/** A tile's enum tags, as properties that are true. */
function readTags(layer: Fields, definitions: Fields): Map<unknown, Properties> {
  const tileset = withUid(definitions, 'tilesets', layer.values['__tilesetDefUid']);
  const tags = new Map<unknown, Properties>();
  for (const tag of tileset?.called(`tileset ${excerpt(tileset.values['identifier'])}`).list('enumTags', []) ?? []) {
    for (const id of tag.array('tileIds')) tags.set(id, { ...tags.get(id), [tag.text('enumValueId')]: true });
  }
  return tags;
}
