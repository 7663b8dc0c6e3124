// Reading Tiled maps and LDtk projects, and spawning what is in them.
import { deflateSync } from 'node:zlib';
import { World } from 'baddies';
import { loadLevel, parseLevel, spawnLevel, type Level, type ParseLevelOptions } from 'baddies/levels';
import { guard } from 'baddies/presets';
import { grows, trial, type Case, type Cases } from './case.js';
import { CELL, isBuilding, sideOf, times } from './town.js';

function tilesOf(side: number): Uint32Array {
  return new Uint32Array(side * side).map((_, i) => Number(isBuilding(i % side, Math.floor(i / side))));
}

function tmx(side: number, content: string, infinite = 0): string {
  const size = `width="${side}" height="${side}" tilewidth="${CELL}" tileheight="${CELL}" infinite="${infinite}"`;
  return `<map orientation="orthogonal" ${size}><tileset firstgid="1"/>${content}</map>`;
}

const layer = (how: string, data: string): string => `<layer name="Walls"><data ${how}>${data}</data></layer>`;
const csv = (side: number): string => layer('encoding="csv"', tilesOf(side).join());
const zlib = (data: string): string => layer('encoding="base64" compression="zlib"', data);
const packed = (side: number): string => deflateSync(tilesOf(side)).toString('base64');

function chunks(side: number): string {
  const [across, data] = [Math.ceil(side / 16), packed(16)];
  const place = (n: number): string => `x="${16 * (n % across)}" y="${16 * Math.floor(n / across)}"`;
  return tmx(
    side,
    zlib(times(across * across, (n) => `<chunk ${place(n)} width="16" height="16">${data}</chunk>`).join('')),
    1,
  );
}

function tiledJson(side: number): string {
  const size = { width: side, height: side };
  const layers = [{ name: 'Walls', type: 'tilelayer', ...size, data: [...tilesOf(side)] }];
  return JSON.stringify({
    orientation: 'orthogonal',
    ...size,
    tilewidth: CELL,
    tileheight: CELL,
    tilesets: [{ firstgid: 1 }],
    layers,
  });
}

function ldtk(side: number): string {
  const walls = { __identifier: 'Walls', __type: 'IntGrid', __cWid: side, __cHei: side, __gridSize: 1 };
  const layerInstances = [{ ...walls, intGridCsv: [...tilesOf(side)] }];
  return JSON.stringify({ levels: [{ identifier: 'A', pxWid: side, pxHei: side, layerInstances }] });
}

/** A map with so many objects, each in a square of four cells by four. */
function withObjects(count: number, name: string, write: (place: string, n: number) => string): string {
  const across = Math.ceil(Math.sqrt(count));
  const place = (n: number): string =>
    `x="${CELL * (4 * (n % across) + 1)}" y="${CELL * (4 * Math.floor(n / across) + 1)}"`;
  return tmx(
    4 * across,
    `<objectgroup name="${name}">${times(count, (n) => write(place(n), n)).join('')}</objectgroup>`,
  );
}

function hasWalls({ grid }: Level): boolean {
  return times(256, (i) => grid.isSolid(i % 16, i >> 4)).includes(true);
}

/** Each file is written once, since that takes longer than to read it. */
function parsing([size, unit]: [number, string], write: (size: number) => string, options?: ParseLevelOptions): Case {
  const files = new Map<number, Uint8Array>();
  return grows(size, unit, (n) => {
    const file = files.get(n) ?? files.set(n, Buffer.from(write(n))).get(n)!;
    return trial(() => parseLevel(file, options), hasWalls);
  });
}

function spawning(write: (place: string, n: number) => string): Case {
  return grows(50, 'enemies', (n) => {
    const level = parseLevel(withObjects(n, 'Enemies', write), { solid: [] });
    const work = (): readonly unknown[] =>
      spawnLevel(new World({ terrain: level.grid }), level, { types: { guard } }).agents;
    return trial(work, ({ length }) => length === n);
  });
}

const CELLS: [number, string] = [40_000, 'cells'];
const OBJECTS: [number, string] = [100, 'objects'];
const withRoute = (place: string, n: number): string =>
  `<object id="${2 * n + 1}" class="guard" ${place}><properties><property name="route" value="round ${n}"/></properties></object>` +
  `<object id="${2 * n + 2}" name="round ${n}" ${place}><polyline points="0,0 40,0"/></object>`;

export const LEVELS: Cases = {
  'TMX, CSV': parsing(CELLS, (n) => tmx(sideOf(n), csv(sideOf(n)))),
  'TMX, zlib': parsing(CELLS, (n) => tmx(sideOf(n), zlib(packed(sideOf(n))))),
  'TMX, zlib chunks': parsing(CELLS, (n) => chunks(sideOf(n))),
  'TMX, an element for each tile': parsing([4000, 'cells'], (n) =>
    tmx(sideOf(n), layer('', Array.from(tilesOf(sideOf(n)), (gid) => `<tile gid="${gid}"/>`).join(''))),
  ),
  'TMX, with Windows line ends': parsing([40_000, 'lines'], (n) => tmx(16, '\r\n'.repeat(n) + csv(16))),
  'Tiled JSON': parsing(CELLS, (n) => tiledJson(sideOf(n))),
  LDtk: parsing(CELLS, (n) => ldtk(sideOf(n))),
  'a side view': parsing(CELLS, (n) => tmx(sideOf(n), csv(sideOf(n))), { sideView: true }),
  subdivide: parsing([10_000, 'cells'], (n) => tmx(sideOf(n), csv(sideOf(n))), { subdivide: 2 }),
  'many layers': parsing([20, 'layers'], (n) => tmx(32, csv(32).repeat(n))),
  'solid shapes': parsing(OBJECTS, (n) =>
    withObjects(n, 'Walls', (at, i) => `<object id="${i + 1}" ${at} width="64" height="40"/>`),
  ),
  'thin walls': parsing(OBJECTS, (n) =>
    withObjects(n, 'Walls', (at, i) => `<object id="${i + 1}" ${at}><polyline points="0,0 64,0"/></object>`),
  ),
  loadLevel: grows(...CELLS, (n) => {
    const file = tmx(sideOf(n), zlib(packed(sideOf(n))));
    return trial(() => loadLevel('town.tmx', { read: () => file }), hasWalls);
  }),
  spawnLevel: spawning((place, n) => `<object id="${n + 1}" class="guard" ${place}/>`),
  'spawnLevel, with named routes': spawning(withRoute),
};
