/** Small maps for tests, drawn as text and written as the editors write them. In a picture, `#` is 1 and `.` is 0. */
import { gzipSync, deflateSync } from 'node:zlib';
import type { Level } from 'baddies/levels';

export type Json = Record<string, unknown>;

export const ROOM = ['####', '#..#', '#.##'];

export function gids(rows: readonly string[]): number[] {
  return rows.flatMap((row) => row.split('').map((cell) => (cell === '#' ? 1 : cell === '.' ? 0 : Number(cell))));
}

/** `#` is a wall, `o` blocks only walking, `~` only sight, and `?` anything else. */
export function picture({ grid }: Level): string[] {
  const symbols: Record<string, string> = { '1111': '#', '0000': '.', '1000': 'o', '0100': '~' };
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from({ length: grid.columns }, (_, column) => {
      const { blocksWalking, blocksSight, blocksShots, blocksSound } = grid.get(column, row);
      return symbols[[blocksWalking, blocksSight, blocksShots, blocksSound].map(Number).join('')] ?? '?';
    }).join(''),
  );
}

/** A Zstandard frame of one stored block, since Node 20 has no compressor. */
function zstd(bytes: Buffer): Buffer {
  const header = (bytes.length << 3) | 1;
  return Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58, header & 255, (header >> 8) & 255, header >> 16, ...bytes]);
}

export const PACKERS = { '': (bytes: Buffer) => bytes, zlib: deflateSync, gzip: gzipSync, zstd };

export function base64(tiles: readonly number[], compression: keyof typeof PACKERS): string {
  return PACKERS[compression](Buffer.from(Uint32Array.from(tiles).buffer)).toString('base64');
}

export function properties(values: Json): Json[] {
  const types: Record<string, string> = { boolean: 'bool', number: 'float', string: 'string', object: 'class' };
  return Object.entries(values).map(([name, value]) => ({ name, type: types[typeof value], value }));
}

export function tileLayer(name: string, rows: readonly string[], more: Json = {}): Json {
  return { type: 'tilelayer', name, width: rows[0]!.length, height: rows.length, data: gids(rows), ...more };
}

export function objectLayer(name: string, objects: readonly Json[], more: Json = {}): Json {
  return { type: 'objectgroup', name, objects: objects.map((each, index) => ({ id: index + 1, ...each })), ...more };
}

/** `tiles` holds each special tile under its global id. */
export function tileset(tiles: Record<number, Json> = {}, more: Json = {}): Json {
  const list = Object.entries(tiles).map(([gid, tile]) => ({ id: Number(gid) - 1, ...tile }));
  return { firstgid: 1, name: 'tiles', tilewidth: 10, tileheight: 10, tiles: list, ...more };
}

/** A map of 10-unit cells, as large as its first layer or else as ROOM. */
export function tiledJson(layers: readonly Json[], more: Json = {}): Json {
  const { width = 4, height = 3 } = layers[0] ?? {};
  const cells = { width, height, tilewidth: 10, tileheight: 10 };
  return { type: 'map', orientation: 'orthogonal', ...cells, tilesets: [tileset()], layers, ...more };
}

export const TILESET_XML = '<tileset firstgid="1" name="tiles" tilewidth="10" tileheight="10"/>';

export function tmx(body: string, size = 'width="4" height="3"', tilesets = TILESET_XML): string {
  const map = `<map version="1.10" orientation="orthogonal" ${size} tilewidth="10" tileheight="10">`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n${map}\n ${tilesets}\n ${body}\n</map>\n`;
}

export function layerXml(data = `<data encoding="csv">\n${gids(ROOM).join()}\n</data>`, name = 'Walls'): string {
  return `<layer name="${name}" width="4" height="3">${data}</layer>`;
}

export function intGrid(name: string, rows: readonly string[], more: Json = {}): Json {
  const size = { __cWid: rows[0]!.length, __cHei: rows.length, __gridSize: 10 };
  return { __identifier: name, __type: 'IntGrid', ...size, layerDefUid: 1, intGridCsv: gids(rows), ...more };
}

export function entityLayer(entities: readonly Json[], more: Json = {}): Json {
  const plain = { __pivot: [0, 0], width: 10, height: 10 };
  const entityInstances = entities.map((each, index) => ({ iid: `e${index + 1}`, ...plain, ...each }));
  return {
    __identifier: 'Entities',
    __type: 'Entities',
    __cWid: 4,
    __cHei: 3,
    __gridSize: 10,
    entityInstances,
    ...more,
  };
}

export function fields(values: Json): Json[] {
  return Object.entries(values).map(([__identifier, __value]) => ({ __identifier, __value }));
}

export function ldtkLevel(identifier: string, layerInstances: readonly Json[] | null, more: Json = {}): Json {
  return {
    identifier,
    iid: `${identifier}-iid`,
    worldX: 500,
    worldY: -70,
    pxWid: 40,
    pxHei: 30,
    layerInstances,
    ...more,
  };
}

/** `values` names the IntGrid values from 1 up. */
export function ldtk(levels: readonly Json[], values: readonly (string | null)[] = ['walls'], more: Json = {}): Json {
  const intGridValues = values.map((identifier, index) => ({ value: index + 1, identifier, groupUid: 0 }));
  return { defaultGridSize: 10, defs: { layers: [{ uid: 1, intGridValues }] }, levels, worlds: [], ...more };
}
