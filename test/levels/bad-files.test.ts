import { deflateSync, gzipSync } from 'node:zlib';
import { parseLevel } from 'baddies/levels';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Json, PACKERS, ROOM, base64, entityLayer, fields, gids, intGrid, layerXml, ldtk } from './maps.js';
import { ldtkLevel, objectLayer, picture, properties, tileLayer, tiledJson, tileset, tmx } from './maps.js';

const read = (content: string | object) => () => parseLevel(content, { file: 'town.map' });
const packed = (compression: string, bytes: Uint8Array) =>
  tiledJson([
    tileLayer('Walls', ROOM, { encoding: 'base64', compression, data: Buffer.from(bytes).toString('base64') }),
  ]);

describe('a file that cannot be right is refused, by name and with the cause', () => {
  test.each(['staggered', 'hexagonal', 'oblique'])('a map that is %s', (orientation) => {
    expect(read(tiledJson([], { orientation }))).toThrow(`town.map: its orientation is "${orientation}"`);
  });

  test('a file cut short anywhere', () => {
    for (const text of [tmx(layerXml()).trim(), JSON.stringify(tiledJson([tileLayer('Walls', ROOM)]))]) {
      for (let end = 1; end < text.length; end++) expect(read(text.slice(0, end))).toThrow(/^town.map: .*cut short/);
    }
    expect(read('')).toThrow('town.map: the file is empty');
  });

  test.each([11, 13])('%i tiles for 12 cells, even in scenery', (count) => {
    const tiles = Array<number>(count).fill(1);
    const compressions = ['', 'zlib', 'gzip', 'zstd'] as const;
    for (const data of [
      `<data encoding="csv">${tiles.join()}</data>`,
      `<data>${'<tile gid="1"/>'.repeat(count)}</data>`,
      ...compressions.map((kind) => `<data encoding="base64" compression="${kind}">${base64(tiles, kind)}</data>`),
    ]) {
      expect(read(tmx(layerXml() + layerXml(data, 'Floor')))).toThrow(/^town.map: layer "Floor": .*4×3/);
    }
  });

  test.each(['zlib', 'gzip'] as const)('%s data with a flipped bit that changes it', (compression) => {
    const bytes = PACKERS[compression](Buffer.from(Uint32Array.from(gids(ROOM)).buffer));
    for (let bit = 0; bit < 8 * bytes.length; bit++) {
      const damaged = Uint8Array.from(bytes, (byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte));
      expect(outcome(packed(compression, damaged))).toMatch(/^####,#..#,#.##$|^town.map: layer "Walls"/);
    }
  });

  test.each(['zlib', 'gzip'] as const)('%s data that is cut short, even within its checksum', (compression) => {
    const bytes = PACKERS[compression](Buffer.from(Uint32Array.from(gids(ROOM)).buffer));
    for (let end = 0; end < bytes.length; end++) {
      expect(read(packed(compression, bytes.subarray(0, end)))).toThrow(/layer "Walls": .*damaged or cut short/);
    }
  });

  test('a tile that is not a number, or has no tileset', () => {
    expect(read(tmx(layerXml('<data encoding="csv">1,1,1,1,1,,0,1,1,0,1,1</data>')))).toThrow(/each tile must be/);
    for (const tile of ['4294967296', '1:', '/1'])
      expect(read(tmx(layerXml(`<data encoding="csv">1,1,1,1,1,${tile},0,1,1,0,1,1</data>`)))).toThrow(`got "${tile}"`);
    expect(read(tmx(layerXml(), undefined, ''))).toThrow(/uses tile 1, but the tileset for that tile is missing/);
  });

  test('a property that is not of its own type', () => {
    const object = { id: 7, name: 'Bob', properties: [{ name: 'speed', type: 'int', value: 'fast' }] };
    expect(read(tiledJson([objectLayer('People', [object])]))).toThrow(
      'town.map: object "Bob" (id 7): property "speed" must be a number, got "fast"',
    );
  });

  test('a position that a script saved as null', () => {
    expect(read(tiledJson([objectLayer('People', [{ x: null }])]))).toThrow(/x must be a number.*got null/);
  });

  test('some other kind of file', () => {
    expect(read('<svg/>')).toThrow(/not Tiled's/);
    expect(read('{"name":"game"}')).toThrow(/neither a Tiled map nor an LDtk project/);
    expect(read('<tileset name="tiles"/>')).toThrow(/"tileset", not a map/);
    expect(read(Uint8Array.of(0x89, 0x50, 0x4e, 0x47))).toThrow(/not UTF-8 text/);
  });
});

describe('a level past a limit is refused before it is built', () => {
  const chunk = (x: number) => ({ x, y: 0, width: 1, height: 1, data: [1] });

  test('by its header', () => {
    expect(read(tiledJson([], { width: 1e9, height: 1e9 }))).toThrow(/1000000000×1000000000 cells.*limit of 4096/);
    expect(read(ldtk([ldtkLevel('Hall', [], { pxWid: 40_970 })]))).toThrow(/4097×3 cells/);
    expect(parseLevel(tiledJson([], { width: 4096, height: 1 }), { solid: [] }).grid.columns).toBe(4096);
  });

  test('by chunks or offsets far apart', () => {
    const layer = { type: 'tilelayer', name: 'Walls', chunks: [chunk(-1e9), chunk(1e9)] };
    expect(read(tiledJson([layer], { infinite: true }))).toThrow(/limit of 4096/);
    expect(read(tiledJson([tileLayer('Walls', ROOM, { offsetx: 1e9 })]))).toThrow(/limit of 4096/);
  });

  test('by many large layers or shapes', () => {
    const size = { width: 4096, height: 4096 };
    expect(read(tiledJson(Array(17).fill(tileLayer('Walls', ROOM, size))))).toThrow(/layers cover .* over the limit/);
    const shapes = objectLayer('Walls', Array(17).fill({ width: 1e5, height: 1e5 }));
    expect(read(tiledJson([shapes], size))).toThrow(/layers cover .* over the limit/);
    expect(read(tiledJson(Array(1025).fill(objectLayer('Walls', []))))).toThrow(/1025 layers/);
  });

  test('by decompression', () => {
    const zeros = Buffer.alloc(2 ** 24);
    const run = [0x02, 0x00, 0x10, 0]; // 128 KiB of zeros.
    const magic = [0x28, 0xb5, 0x2f, 0xfd];
    const hugeWindow = Uint8Array.of(...magic, 0, 0xa0, ...run, ...run, 0x03, 0x00, 0x10, 0);
    const hugeSize = Uint8Array.of(...magic, 0xa0, 0, 0, 0, 0x70, 0x03, 0x00, 0x10, 0);
    const bombs = [packed('zlib', deflateSync(zeros)), packed('gzip', gzipSync(zeros))];
    for (const bomb of [...bombs, packed('zstd', hugeWindow), packed('zstd', hugeSize)]) {
      expect(read(bomb)).toThrow(/does not unpack to 4×3 tiles: it holds more/);
    }
  });

  test('by nesting', () => {
    const loop: Json = { type: 'group' };
    loop['layers'] = [loop];
    const xml = [200, 100_000].map((depth) => tmx('<group>'.repeat(depth) + '</group>'.repeat(depth)));
    for (const deep of [...xml, '{"layers":['.repeat(100_000), tiledJson([loop])]) {
      expect(read(deep)).toThrow(/^town.map: .*nested deeper than the limit of 100/);
    }
  });

  test('by the number of its elements', () => {
    for (const many of [tmx('<a/>'.repeat(2 ** 21)), `{"layers":[${'{},'.repeat(2 ** 21)}{}]}`]) {
      expect(read(many)).toThrow(/^town.map: it has more than the limit of 2097152 elements/);
    }
  });

  test('by XML entities, which are never expanded', () => {
    expect(read('<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>')).toThrow(/XML is damaged/);
  });
});

/** The level's picture, or the error's message. */
function outcome(content: string | object): string {
  try {
    const level = parseLevel(content, { file: 'town.map' });
    for (const { x, y, width, height } of level.objects) expect(x + y + width + height).not.toBeNaN();
    return level.grid.columns * level.grid.rows > 100 ? '#' : picture(level).join();
  } catch (error) {
    return (error as Error).message;
  }
}

describe('a mutated file ends in a level or a clear error', () => {
  const shapes = [
    {
      name: 'box',
      x: 10,
      y: 10,
      width: 5,
      height: 5,
      rotation: 30,
      properties: properties({ a: { b: 1 }, pit: true }),
    },
    { polygon: [0, 9, 20].map((x) => ({ x, y: x * x })) },
    { gid: 1, x: 3, y: 4 },
  ];
  const chunks = [{ x: -4, y: 0, width: 4, height: 3, data: base64(gids(ROOM), 'zstd') }];
  const guard = { __identifier: 'Guard', px: [5, 5], fieldInstances: fields({ route: [{ cx: 1, cy: 1 }] }) };
  const trees = [
    tiledJson([tileLayer('Walls', ROOM), { type: 'group', name: 'Walls', layers: [objectLayer('A', shapes)] }], {
      tilesets: [tileset({ 1: { properties: properties({ material: 'stone' }) } })],
    }),
    tiledJson([{ type: 'tilelayer', name: 'Walls', encoding: 'base64', compression: 'zstd', chunks }], {
      infinite: true,
    }),
    ldtk([ldtkLevel('Hall', [entityLayer([guard]), intGrid('Map', ROOM)])]),
  ];
  const xml = tmx(`${layerXml()}
    ${layerXml(`<data encoding="base64" compression="gzip">${base64(gids(ROOM), 'gzip')}</data>`, 'Floor')}
    <objectgroup name="Walls"><object id="1" x="1" y="2"><polyline points="0,0 9,9"/>
    <properties><property name="n" type="int" value="3"/></properties></object></objectgroup>`);

  function expectLevelOrClearError(content: string | object) {
    const result = outcome(content);
    expect(result).toMatch(/^[#.o~?,]+$|^town\.map: ./);
    expect(result).not.toMatch(/Cannot read prop|is not a function|not iterable|call stack|Invalid (typed )?array/);
  }

  test('when its characters are changed', () => {
    const texts = fc.constantFrom(xml, ...trees.map((tree) => JSON.stringify(tree)));
    const insert = fc.constantFrom('', '0', '9', '-', '99999', 'e9', '.', ',', '"', '<', '}', 'A', '\0', 'é');
    const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(2), insert), { minLength: 1, maxLength: 2 });
    const property = fc.property(texts, edits, (text, changes) => {
      for (const [seed, cut, added] of changes) {
        const at = seed % text.length;
        text = text.slice(0, at) + added + text.slice(at + cut);
      }
      expectLevelOrClearError(text);
    });
    fc.assert(property, { seed: 3, numRuns: 2000 });
  });

  test('when any one of its values is replaced', () => {
    const odd = [undefined, null, -1, 0, 0.5, 1e300, 2 ** 39, NaN, '', 'x', true, [], [null], [[]], {}];
    const visit = (root: Json, node: Json) => {
      for (const [key, value] of Object.entries(node)) {
        for (node[key] of odd) expectLevelOrClearError(root);
        node[key] = value;
        if (typeof value === 'object' && value !== null) visit(root, value as Json);
      }
    };
    for (const tree of trees) visit(tree, tree);
  });
});
