import { parseLevel } from 'baddies/levels';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ROOM, base64, gids, layerXml, objectLayer, picture, properties } from './maps.js';
import { tileLayer, tiledJson, tileset, tmx } from './maps.js';

const COMPRESSIONS = ['', 'zlib', 'gzip', 'zstd'] as const;

describe('tile layers', () => {
  test('every encoding gives the same cells in XML and in JSON, whatever the flip bits', () => {
    const tile = fc.tuple(fc.integer({ min: 0, max: 3 }), fc.integer({ min: 0, max: 15 }));
    const property = fc.property(fc.array(tile, { minLength: 12, maxLength: 12 }), (cells) => {
      const tiles = cells.map(([gid, flips]) => gid + flips * 2 ** 28);
      const wanted = cells.map(([gid]) => (gid === 0 ? '.' : '#')).join('');
      const maps = [
        tmx(layerXml(`<data encoding="csv">\r\n${tiles.join(',\r\n')}\r\n</data>`)),
        tmx(layerXml(`<data>${tiles.map((gid) => (gid === 0 ? '<tile/>' : `<tile gid="${gid}"/>`)).join('')}</data>`)),
        tiledJson([tileLayer('Walls', ROOM, { data: tiles })]),
        ...COMPRESSIONS.flatMap((compression) => {
          const data = base64(tiles, compression);
          return [
            tmx(layerXml(`<data encoding="base64" compression="${compression}">\n   ${data}\n  </data>`)),
            tiledJson([tileLayer('Walls', ROOM, { encoding: 'base64', compression, data })]),
          ];
        }),
      ];
      for (const map of maps) expect(picture(parseLevel(map)).join('')).toBe(wanted);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test.each(['zlib', 'gzip'] as const)('%s data too long to unpack in one go loses nothing', (compression) => {
    const tiles = fc.sample(fc.noBias(fc.nat(9)), { seed: 4, numRuns: 200 * 200 });
    const layer = { type: 'tilelayer', name: 'Walls', width: 200, height: 200, encoding: 'base64', compression };
    const level = parseLevel(tiledJson([{ ...layer, data: base64(tiles, compression) }]));
    expect(picture(level).join('')).toBe(tiles.map((gid) => (gid === 0 ? '.' : '#')).join(''));
  });

  test('layers that share a name share a rule', () => {
    expect(parseLevel(tmx(layerXml().repeat(3))).solid).toEqual([{ layer: 'Walls' }]);
  });

  test('tiles need not be square', () => {
    const { grid } = parseLevel(tiledJson([tileLayer('Walls', ROOM)], { tilewidth: 24, tileheight: 16 }));
    expect([grid.cellWidth, grid.cellHeight]).toEqual([24, 16]);
  });

  test('an infinite map is the box round its chunks, whatever its header says', () => {
    const chunk = (x: number, y: number, tiles: string) =>
      `<chunk x="${x}" y="${y}" width="2" height="2">${tiles}</chunk>`;
    const walls = layerXml(`<data encoding="csv">${chunk(-2, -2, '1,0,0,1')}${chunk(0, 0, '1,1,0,0')}</data>`);
    const floor = layerXml(`<data encoding="csv">${chunk(2, 0, '1,1,1,1')}</data>`, 'Floor');
    const unused = layerXml('<data encoding="csv"/>', 'Unused');
    const level = parseLevel(tmx(floor + walls + unused, 'width="99999" height="0" infinite="1"'));
    expect(picture(level)).toEqual(['#.....', '.#....', '..##..', '......']);
    expect(level.grid.origin).toEqual({ x: -20, y: -20 });
  });

  test('chunks in JSON are unpacked one by one', () => {
    const chunks = [-4, 0].map((x) => ({ x, y: 0, width: 4, height: 3, data: base64(gids(ROOM), 'zlib') }));
    const layer = { type: 'tilelayer', name: 'Walls', encoding: 'base64', compression: 'zlib', chunks };
    expect(picture(parseLevel(tiledJson([layer], { infinite: true })))).toEqual(ROOM.map((row) => row + row));
  });

  test('the grid moves with the offsets of the walls and their groups', () => {
    const walls = tileLayer('Walls', ROOM, { offsetx: 2 });
    const level = parseLevel(tiledJson([{ type: 'group', name: 'Town', offsetx: 3, offsety: -4, layers: [walls] }]));
    expect(picture(level)).toEqual(ROOM);
    expect(level.grid.origin).toEqual({ x: 5, y: -4 });
  });

  test('solid layers with different offsets each land where they are drawn', () => {
    const layers = [tileLayer('Walls', ['#..']), tileLayer('Walls 2', ['#.#'], { offsetx: 20 })];
    expect(picture(parseLevel(tiledJson(layers)))).toEqual(['#.#.#']);
  });

  test('an offset on scenery leaves the grid alone', () => {
    const level = parseLevel(tiledJson([tileLayer('Walls', ROOM), tileLayer('Clouds', ROOM, { offsetx: 100 })]));
    expect(picture(level)).toEqual(ROOM);
  });

  test('each tile takes its properties from its own tileset', () => {
    const solid = { 1: { properties: properties({ solid: true }) } };
    const tilesets = [tileset(solid, { firstgid: 5 }), tileset()];
    expect(picture(parseLevel(tiledJson([tileLayer('World', ['1456'])], { tilesets })))).toEqual(['..#.']);
  });

  test('JSON from before Tiled 1.2 keeps its properties', () => {
    const tilesets = [{ firstgid: 1, tileproperties: { 1: { collides: 'true' } } }];
    const level = parseLevel(tiledJson([tileLayer('World', ['121'])], { tilesets, properties: { music: 'rain' } }));
    expect(picture(level)).toEqual(['.#.']);
    expect(level.properties).toEqual({ music: 'rain' });
  });
});

describe('objects', () => {
  const objectsOf = (xml: string, files: Record<string, string | object> = {}) =>
    parseLevel(tmx(`<objectgroup name="Things">${xml}</objectgroup>`), { solid: [], read: (name) => files[name] })
      .objects;

  test('every shape gives its centre and size', () => {
    expect(
      objectsOf(`
        <object id="1" name="door 🚪" type="Door" x="10" y="20" width="4" height="6"/>
        <object id="2" class="Pond" x="10" y="20" width="4" height="6"><ellipse/></object>
        <object id="3" x="10" y="20"><point/></object>
        <object id="4" x="10" y="20"><polyline points="0,0 -4,0 -4,6"/></object>
        <object id="5" gid="2147483649" x="10" y="20" width="4" height="6"/>
        <object id="6" gid="1" x="10" y="20"/>
        <object id="7" x="10" y="20" width="4" height="6"><text>Hello</text></object>
        <object id="8" x="10" y="20" width="4" height="6"><capsule/></object>`),
    ).toMatchObject([
      { id: 1, name: 'door 🚪', class: 'Door', layer: 'Things', shape: 'rectangle', x: 12, y: 23, width: 4, height: 6 },
      { class: 'Pond', shape: 'ellipse', x: 12, y: 23 },
      { shape: 'point', x: 10, y: 20, width: 0, points: [] },
      { shape: 'polyline', x: 8, y: 23, width: 4, height: 6, points: [{ x: 10, y: 20 }, { x: 6 }, { x: 6, y: 26 }] },
      { shape: 'tile', x: 12, y: 17 },
      { shape: 'tile', x: 15, y: 15, width: 10, height: 10 },
      { shape: 'text' },
      { shape: 'capsule' },
    ]);
  });

  test('an object turns about the point that Tiled stores', () => {
    const [box, tile, line] = objectsOf(`
      <object x="10" y="20" width="4" height="6" rotation="90"/>
      <object gid="1" x="10" y="20" width="4" height="6" rotation="90"/>
      <object x="10" y="20" rotation="90"><polygon points="0,0 4,0 4,6"/></object>`);
    expect([box!.x, box!.y, box!.rotation]).toEqual([7, 22, Math.PI / 2]);
    expect([tile!.x, tile!.y]).toEqual([13, 22]);
    expect(line!.points[1]).toEqual({ x: 10, y: 24 });
  });

  test("a tile object follows its tileset's alignment and offset, and its layer's offset", () => {
    const tilesets = [tileset({}, { objectalignment: 'center', tileoffset: { x: 1, y: 0 } })];
    const layer = objectLayer('Things', [{ gid: 1, x: 10, y: 20, width: 20, height: 20 }], { offsety: 100 });
    expect(parseLevel(tiledJson([layer], { tilesets }), { solid: [] }).objects).toMatchObject([{ x: 12, y: 120 }]);
  });

  test('properties keep their types', () => {
    const [object] = objectsOf(`
      <object><properties>
        <property name="text" value="12"/>
        <property name="lines">one\ntwo</property>
        <property name="count" type="int" value="-3"/>
        <property name="speed" type="float" value="1.5e2"/>
        <property name="cover" type="bool" value="false"/>
        <property name="route" type="object" value="7"/>
        <property name="unset" type="object" value="0"/>
        <property name="sight" type="class"><properties><property name="range" type="int" value="9"/></properties></property>
        <property name="loot" type="list"><item type="int" value="1"/><item value="key"/></property>
      </properties></object>`);
    expect(object!.properties).toEqual({
      text: '12',
      lines: 'one\ntwo',
      count: -3,
      speed: 150,
      cover: false,
      route: { objectId: 7 },
      unset: null,
      sight: { range: 9 },
      loot: [1, 'key'],
    });
  });

  test("an object inherits from its template, and that from a tile of the template's own tileset", () => {
    const tile = { type: 'Guard', properties: properties({ health: 1, speed: 1, sight: { range: 1, angle: 1 } }) };
    const files = {
      'sets/people.tsj': tileset({ 2: tile }),
      'kinds/guard.tx': `<template><tileset firstgid="1" source="../sets/people.tsj"/>
        <object name="sentry" gid="2" width="8" height="8"><properties>
          <property name="health" type="int" value="2"/><property name="speed" type="int" value="2"/>
        </properties></object></template>`,
      'kinds/beat.tj': { type: 'template', object: { polyline: [0, 5].map((x) => ({ x, y: 0 })) } },
    };
    const xml = `
      <object id="1" template="kinds/guard.tx" x="0" y="20" width="16"><properties>
        <property name="health" type="int" value="3"/>
        <property name="sight" type="class"><properties><property name="range" type="int" value="3"/></properties></property>
      </properties></object>
      <object id="2" template="kinds/beat.tj" x="1" y="2"/>`;
    expect(objectsOf(xml, files)).toMatchObject([
      {
        name: 'sentry',
        class: 'Guard',
        x: 8,
        y: 16,
        properties: { health: 3, speed: 2, sight: { range: 3, angle: 1 } },
      },
      { shape: 'polyline', points: [{ x: 1 }, { x: 6, y: 2 }] },
    ]);
  });
});

test('an object is hidden if it, its template, its layer or its group is', () => {
  const body = `<objectgroup><object/><object visible="0"/><object template="a.tx"/><object template="a.tx" visible="1"/></objectgroup>
    <objectgroup visible="0"><object/></objectgroup><group visible="0"><objectgroup><object/></objectgroup></group>`;
  const { objects } = parseLevel(tmx(body), { solid: [], read: () => '<template><object visible="0"/></template>' });
  expect(objects.map(({ hidden }) => hidden)).toEqual([false, true, true, false, true, true]);
});

test('a property with no value has the default of its type', () => {
  const list = ['int', 'float', 'bool', 'object', 'string'].map((type) => `<property name="${type}" type="${type}"/>`);
  const level = parseLevel(tmx(`<properties>${list.join('')}</properties>${layerXml()}`));
  expect(level.properties).toEqual({ int: 0, float: 0, bool: false, object: null, string: '' });
});

test('a map can be loaded at a point, but has no place in a world', () => {
  const map = tmx(`${layerXml()}<objectgroup><object x="15" y="15"/></objectgroup>`);
  const level = parseLevel(map, { at: { x: -103, y: 7 } });
  expect([level.grid.origin, picture(level)]).toEqual([{ x: -103, y: 7 }, ROOM]);
  expect(level.objects).toMatchObject([{ x: -88, y: 22 }]);
  expect(() => parseLevel(map, { at: 'world' })).toThrow(/pass the option at as a point/);
  expect(() => parseLevel(map, { at: 'here' as never })).toThrow(
    'parseLevel: at must be a point or "world", got "here"',
  );
});

test('a world file is named as such', () => {
  for (const world of [{ type: 'world', maps: [] }, { patterns: [] }]) {
    expect(() => parseLevel(world)).toThrow(/it is a Tiled world.*load one of them/);
  }
});
