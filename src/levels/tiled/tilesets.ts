import type { Tile } from '../draft.js';
import { type Fields, excerpt, isRecord } from '../files/fields.js';
import { type Reading, open } from '../files/reading.js';
import type { Point } from '../../terrain/point.js';
import { readProperties } from './properties.js';
import { readWedge } from './wedges.js';

/** A tile, with what an object needs to place it. */
export interface TiledTile extends Tile {
  readonly width: number;
  readonly height: number;
  /** The point of a tile object that its x and y give, from (0, 0) at the top left to (1, 1), if its tileset says. */
  readonly anchor: Point | undefined;
  /** How far from there it is drawn. */
  readonly offset: Point;
}

/** Finds a tile by its global id. `user` is the layer or object that gets the blame if there is none. */
export type TileFinder = (gid: number, user: Fields) => TiledTile;

/** Opens a file that a record refers to, once however often it is asked for. */
export type Opener = (from: Fields, kind: 'tileset' | 'template', reference: string) => Reading<Fields>;

const ALIGNMENTS = 'topleft top topright left center right bottomleft bottom bottomright';

export function createOpener(): Opener {
  const opened = new Map<string, Fields>();
  return function* (from, kind, reference) {
    const key = JSON.stringify([from.file, kind, reference]);
    const file = opened.get(key) ?? (yield* open(from, kind, reference));
    const isRightKind = file.text('type', kind) === kind && file.has(kind === 'tileset' ? 'tilewidth' : 'object');
    if (!isRightKind) from.fail(`"${file.file}" is not a Tiled ${kind}`);
    opened.set(key, file);
    return file;
  };
}

/** Reads the tilesets of a map or a template, embedded or in files of their own. */
export function* readTilesets(entries: readonly Fields[], opener: Opener): Reading<TileFinder> {
  const sets: { first: number; tile: (id: number) => TiledTile }[] = [];
  for (const entry of entries) {
    const tileset = entry.has('source') ? yield* opener(entry, 'tileset', entry.text('source')) : entry;
    const label = `tileset ${excerpt(tileset.text('name', ''))}`;
    sets.push({ first: entry.called(label).whole('firstgid', 1), tile: readTileset(tileset.called(label)) });
  }
  sets.sort((a, b) => a.first - b.first);
  return (gid, user) => {
    const set = sets.findLast(({ first }) => first <= gid);
    return set?.tile(gid - set.first) ?? user.fail(`it uses tile ${gid}, but the tileset for that tile is missing`);
  };
}

function readTileset(tileset: Fields): (id: number) => TiledTile {
  const offset = tileset.record('tileoffset');
  const plain: TiledTile = {
    name: '',
    properties: {},
    width: tileset.number('tilewidth', 0),
    height: tileset.number('tileheight', 0),
    anchor: readAnchor(tileset),
    offset: { x: offset.number('x', 0), y: offset.number('y', 0) },
  };
  const special = new Map<number, TiledTile>();
  for (const tile of listTiles(tileset)) {
    const width = tile.number('width', tile.number('imagewidth', plain.width));
    const height = tile.number('height', tile.number('imageheight', plain.height));
    special.set(tile.whole('id', 0), {
      ...plain,
      name: classOf(tile),
      properties: readProperties(tile),
      hasShape: tile.record('objectgroup').array('objects', []).length > 0,
      wedge: readWedge(tile, { width, height }),
      width,
      height,
    });
  }
  return (id) => special.get(id) ?? plain;
}

/** Of a tile or an object. Tiled 1.9 wrote `class`; versions before and since write `type`. */
export function classOf(owner: Fields): string {
  return owner.text('type', '') || owner.text('class', '');
}

function readAnchor(tileset: Fields): Point | undefined {
  const alignment = tileset.text('objectalignment', 'unspecified');
  if (alignment === 'unspecified') return undefined;
  const place = ALIGNMENTS.split(' ').indexOf(alignment);
  if (place === -1) tileset.refuse('objectalignment', `one of ${ALIGNMENTS}`);
  return { x: (place % 3) / 2, y: Math.floor(place / 3) / 2 };
}

/** Before Tiled 1.2, JSON kept tiles in an object by id, and their properties in another. */
function listTiles(tileset: Fields): Fields[] {
  if (!isRecord(tileset.values['tiles']) && !tileset.has('tileproperties')) return tileset.list('tiles', []);
  const [tiles, properties] = [tileset.record('tiles'), tileset.record('tileproperties')];
  return Object.keys({ ...tiles.values, ...properties.values }).map((id) =>
    tiles.nested('a tile', { ...tiles.record(id).values, id, properties: properties.values[id] }),
  );
}
