import type { Point } from '../../terrain/point.js';
import { type Area, type Draft, type Layer, type LayerHeading, type Patch, type Tile, enclose } from '../draft.js';
import { type Fields, excerpt } from '../files/fields.js';
import type { Reading } from '../files/reading.js';
import type { LevelObject } from '../level.js';
import { KEPT_CELLS, MAX_TILE_KINDS, checkArea, checkLayerCells, checkParts } from '../limits.js';
import { createObjectReader } from './objects.js';
import { cellSize, readProjection, stepInWorld } from './orientation.js';
import { inherit, readProperties } from './properties.js';
import { decodeTiles, withoutFlips } from './tile-data.js';
import { type TileFinder, createOpener, readTilesets } from './tilesets.js';
import { flipped } from './wedges.js';

/** A tile or object layer, with all that it gets from its groups. */
interface Leaf extends LayerHeading {
  readonly layer: Fields;
  /** How far its picture is moved, in pixels. */
  readonly shift: Point;
  readonly isHidden: boolean;
}

/** Reads a map so that its own 0, 0 lies at `at`. */
export function* readTiledMap(map: Fields, name: string, at: Point): Reading<Draft> {
  const projection = readProjection(map);
  const leaves = flatten(map, { path: [], classes: [], properties: {}, shift: { x: 0, y: 0 }, isHidden: false });
  checkParts(map.file, 'layers', leaves);
  checkParts(map.file, 'tilesets', map.array('tilesets', []));
  const patches = leaves.map(({ layer }) => (layer.text('type') === 'tilelayer' ? readPatches(map, layer) : []));
  const extent = measure(map, patches.flat());
  const area = { ...extent, x: extent.x + at.x, y: extent.y + at.y };

  const opener = createOpener();
  const findTile = yield* readTilesets(map.list('tilesets', []), opener);
  const readObject = createObjectReader(findTile, opener, projection);
  const layers: Layer[] = [];
  const keeping = keeper();
  let kinds = 0;
  for (const [index, { layer, shift, isHidden, ...heading }] of leaves.entries()) {
    const step = stepInWorld(shift, projection);
    const offset = { x: at.x + step.x, y: at.y + step.y };
    if (layer.text('type') === 'tilelayer') {
      const placed = patches[index]!.map((patch) => moved(patch, offset, keeping(patch)));
      const tiles = tilesUsed(layer, placed, findTile, MAX_TILE_KINDS - kinds);
      kinds += tiles.size;
      layers.push({ ...heading, kind: 'tiles', patches: placed, tiles, rise: projection ? -shift.y : 0 });
    } else {
      const objects: LevelObject[] = [];
      const holder = { name: heading.path.at(-1)!, offset, isHidden };
      for (const object of layer.list('objects')) objects.push(yield* readObject(object, holder));
      layers.push({ ...heading, kind: 'objects', objects });
    }
  }
  return { file: map.file, name, levels: [name], properties: readProperties(map), area, layers, projection };
}

/** Gives each patch a `decode` that keeps its answer, until there are `KEPT_CELLS` of those. */
function keeper(): (patch: Patch) => Patch['decode'] {
  let room = KEPT_CELLS;
  return ({ columns, rows, decode }) => {
    let tiles: Uint32Array | undefined;
    return (room -= columns * rows) >= 0 ? () => (tiles ??= decode()) : decode;
  };
}

/** A map may have 65,536 chunks in a layer, so the fields are written out. Spreading them takes several times as long. */
function moved({ x, y, columns, rows, cellWidth, cellHeight }: Area, by: Point, decode: Patch['decode']): Patch {
  return { x: x + by.x, y: y + by.y, columns, rows, cellWidth, cellHeight, decode };
}

function flatten(parent: Fields, above: Omit<Leaf, 'layer'>): Leaf[] {
  return parent.list('layers').flatMap((entry) => {
    const name = entry.text('name', '');
    const layer = entry.called(`layer ${excerpt(name)}`);
    const leaf = {
      layer,
      path: [...above.path, name],
      classes: [...above.classes, layer.text('class', '')].filter((each) => each !== ''),
      isHidden: above.isHidden || !layer.flag('visible', true),
      properties: inherit(above.properties, readProperties(layer)),
      shift: { x: above.shift.x + layer.number('offsetx', 0), y: above.shift.y + layer.number('offsety', 0) },
    };
    const type = layer.text('type');
    if (type === 'tilelayer' || type === 'objectgroup') return [leaf];
    if (type === 'group') return flatten(layer, leaf);
    return type === 'imagelayer' ? [] : layer.refuse('type', 'tilelayer, objectgroup, imagelayer or group');
  });
}

/** Where a layer's tiles lie, before its offset. Nothing is decoded yet. */
function readPatches(map: Fields, layer: Fields): Patch[] {
  const { cellWidth, cellHeight } = cellSize(map);
  const patch = (holder: Fields, columns: number, rows: number): Patch => ({
    cellWidth,
    cellHeight,
    x: holder.whole('x', -Infinity, 0) * cellWidth,
    y: holder.whole('y', -Infinity, 0) * cellHeight,
    columns,
    rows,
    decode: () => decodeTiles(layer, holder, columns, rows),
  });
  if (layer.has('chunks')) {
    return layer.list('chunks').map((chunk) => patch(chunk, chunk.whole('width', 1), chunk.whole('height', 1)));
  }
  const data = layer.values['data'] ?? '';
  const isBlank = typeof data === 'string' ? data.trim() === '' : Array.isArray(data) && data.length === 0;
  if (map.flag('infinite') && isBlank) return [];
  const side = (key: string): number => (layer.has(key) ? layer : map).whole(key, 1);
  const [columns, rows] = [side('width'), side('height')];
  if (!map.flag('infinite') && (columns !== map.whole('width', 1) || rows !== map.whole('height', 1))) {
    layer.fail(`it is ${columns}×${rows} cells, but the map is ${map.number('width')}×${map.number('height')}`);
  }
  return [patch(layer, columns, rows)];
}

/** The map's extent: what its header says or, if it is infinite, the box round all its chunks. */
function measure(map: Fields, patches: readonly Patch[]): Area {
  const lattice = { x: 0, y: 0, columns: 0, rows: 0, ...cellSize(map) };
  if (map.flag('infinite') && patches.length === 0) map.fail('it is infinite and has no tiles, so it has no size');
  const area = map.flag('infinite')
    ? enclose(lattice, patches)
    : { ...lattice, columns: map.whole('width', 1), rows: map.whole('height', 1) };
  checkArea(map.file, area);
  let cells = 0;
  for (const patch of patches) {
    checkArea(map.file, patch);
    cells += patch.columns * patch.rows;
  }
  checkLayerCells(map.file, cells);
  return area;
}

/** Decodes the whole layer, so that damage is found even in layers that turn out to be scenery. */
function tilesUsed(layer: Fields, patches: readonly Patch[], findTile: TileFinder, most: number): Map<number, Tile> {
  const tiles = new Map<number, Tile>();
  for (const patch of patches) {
    const gids = patch.decode();
    for (let cell = 0; cell < gids.length; cell++) {
      const gid = gids[cell]!;
      if (gid === 0 || (cell > 0 && gid === gids[cell - 1]) || tiles.has(gid)) continue;
      if (tiles.size >= most) layer.fail(`the map uses more than the limit of ${MAX_TILE_KINDS} different tiles`);
      tiles.set(gid, flipped(findTile(withoutFlips(gid), layer), gid));
    }
  }
  return tiles;
}
