import { type Level, type LevelOptions, parseLevel } from 'baddies/levels';
import { describe, expect, test } from 'vitest';
import { type Json, base64, entityLayer, intGrid, ldtk, ldtkLevel } from './maps.js';
import { objectLayer, properties, tileLayer, tiledJson, tileset, tmx } from './maps.js';

const SIDE = { sideView: true };
const [ACROSS, DOWN, DIAGONALLY] = [0x80000000, 0x40000000, 0x20000000];

/** `-` is a ledge, `H` a ladder, `^` a hazard, `X` a solid one, `u` and `d` are slopes, and `?` is anything else. */
function sideOf({ grid }: Level): string[] {
  const open: Record<string, string> = {
    none: '.',
    ledge: '-',
    ladder: 'H',
    hazard: '^',
    'slope-up': 'u',
    'slope-down': 'd',
  };
  const solid: Record<string, string> = { none: '#', hazard: 'X' };
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from({ length: grid.columns }, (_, column) => {
      const { material = 'none', ...channels } = grid.get(column, row);
      return (Object.values(channels).some(Boolean) ? solid : open)[material] ?? '?';
    }).join(''),
  );
}

const draw = (map: Json, options: LevelOptions = SIDE) => sideOf(parseLevel(map, options));
const marked = (values: Json): Json => ({ properties: properties(values) });
const mapOf = (layers: Json[], tiles: Record<number, Json> = {}) => tiledJson(layers, { tilesets: [tileset(tiles)] });
/** A map of 4×3 cells that holds only these solid objects. */
const drawn = (...objects: Json[]) => tiledJson([objectLayer('Collision', objects)]);
const points = (text: string) =>
  text.split(' ').map((pair) => ({ x: Number(pair.split(',')[0]), y: Number(pair.split(',')[1]) }));
const shaped = (...objects: Json[]): Json => ({ objectgroup: { objects } });
const RISING = shaped({ x: 0, y: 10, polygon: points('0,0 10,-10 10,0') });
const MIXED = mapOf([tileLayer('Walls', ['1234'])], {
  2: marked({ ladder: true }),
  3: marked({ spike: true }),
  4: RISING,
});

describe('one-way platforms, ladders and hazards are found', () => {
  test.each([
    ['oneway', '-'],
    ['one_way', '-'],
    ['isOneWay', '-'],
    ['JumpThrough', '-'],
    ['One-way platforms', '-'],
    ['Ladders', 'H'],
    ['ladder_top', 'H'],
    ['spikes', '^'],
    ['Lava', '^'],
    ['Player Death Zones', '^'],
    ['OneWayDoor', '.'],
    ['Ladder shadows', '.'],
    ['MovingPlatform', '.'],
    ['Platforms', '.'],
  ])('from the name %s, wherever it is written, as "%s"', (name, symbol) => {
    const box = { x: 10, width: 10, height: 10 };
    const walls = tileLayer('Collision', ['1.']);
    const maps = [
      mapOf([walls, tileLayer(name, ['.2'])]),
      mapOf([walls, { type: 'group', name, layers: [tileLayer('A', ['.2'])] }]),
      mapOf([walls, tileLayer('A', ['.2'], { class: name })]),
      mapOf([walls, tileLayer('A', ['.2'], marked({ [name]: true }))]),
      mapOf([walls, tileLayer('A', ['.2'])], { 2: marked({ [name]: true }) }),
      mapOf([walls, tileLayer('A', ['.2'])], { 2: { type: name } }),
      mapOf([walls, objectLayer(name, [box])]),
      mapOf([walls, objectLayer('A', [{ ...box, type: name }])]),
      mapOf([walls, objectLayer('A', [{ ...box, ...marked({ [name]: true }) }])]),
      ldtk([ldtkLevel('A', [intGrid('Map', ['12'])], { pxWid: 20, pxHei: 10 })], ['wall', name]),
      ldtk([
        ldtkLevel('A', [entityLayer([{ __identifier: name, px: [10, 0] }]), intGrid('Map', ['1.'])], {
          pxWid: 20,
          pxHei: 10,
        }),
      ]),
    ];
    expect(maps.flatMap((map) => draw(map))).toEqual(maps.map(() => `#${symbol}`));
  });

  test('on a solid layer, where only a hazard stays solid, and the level shows the rules', () => {
    const level = parseLevel(MIXED, SIDE);
    expect(sideOf(level)).toEqual(['#HXu']);
    expect(level).toMatchObject({
      oneWay: [],
      ladders: [{ tileProperty: 'ladder' }],
      hazards: [{ tileProperty: 'spike' }],
    });
  });

  test('but not in the properties of an enemy, nor in what moves', () => {
    const box = { width: 10, height: 10, ...marked({ oneWay: true, ladder: true }) };
    const things = objectLayer('Things', [
      { ...box, type: 'Robot' },
      { ...box, type: 'MovingPlatform' },
    ]);
    expect(draw(mapOf([tileLayer('Walls', ['.1']), things, objectLayer('Moving Platforms', [box])]))).toEqual(['.#']);
  });

  test('on a whole layer, whose tiles may say that they are not solid, or that they are not ladders', () => {
    const tiles = { 2: marked({ solid: false }), 3: marked({ ladder: false }) };
    expect(draw(mapOf([tileLayer('Walls', ['1..']), tileLayer('Ladders', ['.23'])], tiles))).toEqual(['#H.']);
  });

  test('on an LDtk layer that is finer than the walls', () => {
    const ladders = intGrid('Ladders', ['..2.', '....'], { __gridSize: 5 });
    const level = ldtkLevel('A', [ladders, intGrid('Map', ['1.'])], { pxWid: 20, pxHei: 10 });
    expect(draw(ldtk([level], ['wall', null]))).toEqual(['##H.', '##..']);
  });
});

describe('a map that may be seen from above', () => {
  test('keeps its ladders, spikes and diagonal corners as plain walls', () => {
    expect(draw(MIXED, {})).toEqual(['####']);
    expect(draw(drawn({ y: 30, polygon: points('0,0 30,-30 30,0') }), {}).join('')).toMatch(/^[.#]+$/);
  });

  test('keeps its one-way streets as plain floor', () => {
    expect(draw(mapOf([tileLayer('Walls', ['1.']), tileLayer('One way', ['.2'])]), {})).toEqual(['#.']);
  });

  test('does not make a wall of a one-way tile or line, unless it is told to', () => {
    const map = mapOf([tileLayer('Walls', ['12'])], { 2: marked({ oneway: true }) });
    expect(draw(map, {})).toEqual(['#-']);
    expect(draw(map, { solid: { layer: 'Walls' } })).toEqual(['#-']);
    expect(draw(map, { oneWay: [] })).toEqual(['##']);
    expect(draw(drawn({ type: 'platform', y: 10, polyline: points('0,0 20,0') }), {})[1]).toBe('--..');
  });
});

describe('a drawn one-way platform', () => {
  test.each([
    ['a line a little above an edge', { type: 'platform', x: 10, y: 16, polyline: points('0,0 20,0') }, 2],
    ['a line a little below an edge', { type: 'platform', x: 30, y: 14, polyline: points('0,0 -20,0') }, 1],
    ['a thin rectangle', { type: 'OneWay', x: 10, y: 9, width: 20, height: 2 }, 1],
    ['a thick rectangle', { type: 'Bridge', x: 10, y: 0, width: 20, height: 30, ...marked({ oneway: true }) }, 0],
  ])('takes the one row nearest to its top, if it is %s', (_, object, row) => {
    expect(draw(drawn(object))).toEqual([0, 1, 2].map((each) => (each === row ? '.--.' : '....')));
  });

  test('takes a cell however short it is, and none outside the map', () => {
    const line = (x: number, y: number, to: string) => ({ type: 'platform', x, y, polyline: points(`0,0 ${to}`) });
    const map = drawn(line(11, 10, '3,0'), line(30, 0, '50,0'), line(0, 30, '40,0'), line(-9, 20, '3,0'));
    expect(draw(map)).toEqual(['...-', '.-..', '....']);
  });

  test('cuts no hole in the ground, and a block of the class platform is ground', () => {
    const block = { type: 'platform', y: 10, width: 20, height: 20 };
    const line = { type: 'platform', y: 10, polyline: points('0,0 40,0') };
    expect(draw(drawn(block, line))).toEqual(['....', '##--', '##..']);
  });
});

test('a level solid line is a floor under that line, even where something stands below it', () => {
  const floor = objectLayer('Collision', [{ y: 10, polyline: points('0,0 40,0') }]);
  const map = tiledJson([floor, objectLayer('People', [{ x: 5, y: 15, point: true }])]);
  expect(draw(map)).toEqual(['....', '####', '....']);
});

describe('slopes', () => {
  test('come from floor triangles, however they are flipped, and ceiling triangles stay walls', () => {
    const flips = [0, ACROSS, DOWN, ACROSS + DOWN].flatMap((bits) => [bits, bits + DIAGONALLY]);
    const data = [...flips.map((bits) => bits + 1), ACROSS];
    const layer = (more: Json) => tileLayer('Walls', ['.'.repeat(data.length)], more);
    const packed = { encoding: 'base64', data: base64(data, '') };
    for (const more of [{ data }, packed]) expect(draw(mapOf([layer(more)], { 1: RISING }))).toEqual(['uudd####.']);
    const falling = shaped({ polygon: points('0,0 10,10 0,10') });
    expect(draw(mapOf([layer({ data })], { 1: falling }))).toEqual(['d#u##u#d.']);
  });

  test('are read from XML, and may be drawn a little off', () => {
    const shape = '<objectgroup><object x="0.5" y="0"><polygon points="0,0 9,10.4 -0.5,10"/></object></objectgroup>';
    const tiles = `<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="0">${shape}</tile></tileset>`;
    const map = tmx('<layer name="Walls"><data encoding="csv">1</data></layer>', 'width="1" height="1"', tiles);
    expect(sideOf(parseLevel(map, SIDE))).toEqual(['d']);
  });

  test('do not come from other shapes, from damaged ones, or from tiles that are not solid', () => {
    const tiles = {
      1: RISING,
      2: shaped({ y: 10, polygon: points('0,0 10,-5 10,0') }),
      3: shaped({ polygon: points('0,0 10,0 10,10 0,10') }),
      4: shaped({ polygon: [null, 'a', {}] }),
    };
    const map = mapOf([tileLayer('A', ['.234']), tileLayer('B', ['1...'])], tiles);
    expect(draw(map, { ...SIDE, solid: { layer: 'A' } })).toEqual(['.###']);
  });

  test('come from the upper edges of a polygon, whichever way round it was drawn', () => {
    const hill = points('0,30 20,10 40,30');
    for (const polygon of [hill, [...hill].reverse()])
      expect(draw(drawn({ polygon }))).toEqual(['....', '.ud.', 'u##d']);
    expect(draw(drawn({ polygon: points('0,0 40,0 20,20') })).join('')).toMatch(/^[.#]+$/);
  });

  test('are steps where an edge misses the corners of the cells', () => {
    expect(draw(drawn({ polygon: points('0,30 40,10 40,30') }))).toEqual(['....', '...#', '.###']);
    expect(draw(drawn({ polygon: points('4,30 34,0 34,30') })).join('')).toMatch(/^[.#]+$/);
  });

  test('keep their line when cells are subdivided, as ledges keep their top', () => {
    const layer = tileLayer('Walls', ['...'], { data: [1, ACROSS + 1, 2] });
    const map = mapOf([layer], { 1: RISING, 2: marked({ oneway: true }) });
    expect(draw(map, { ...SIDE, subdivide: 3 })).toEqual(['..ud..---', '.u##d....', 'u####d...']);
  });
});

describe('where layers overlap', () => {
  const tiles = { 2: { type: 'OneWay' }, 3: { type: 'Ladder' }, 4: { type: 'Spikes' }, 5: RISING };
  const over = (lower: string, upper: string) =>
    draw(mapOf([tileLayer('Collision', [lower]), tileLayer('Collision', [upper])], tiles))[0];

  test('a ladder or a one-way tile opens the wall that it is drawn over, but not one drawn over it', () => {
    expect([over('11', '23'), over('23', '11')]).toEqual(['-H', '##']);
  });

  test('a ladder runs through a ledge, and a wall or spikes fill a slope', () => {
    expect([over('2155', '3514'), over('3', '2')]).toEqual(['H##X', 'H']);
  });
});

test('a material property wins, and can itself name a ledge, a ladder or a slope', () => {
  const map = mapOf([tileLayer('Walls', ['1234'])], {
    1: marked({ oneway: true, material: 'wood' }),
    2: { ...RISING, ...marked({ material: 'ice' }) },
    3: marked({ spike: true, material: 'ladder' }),
    4: marked({ material: 'slope-down' }),
  });
  const { grid } = parseLevel(map, SIDE);
  expect([0, 1].map((column) => grid.get(column, 0))).toMatchObject([
    { material: 'wood', blocksWalking: false },
    { material: 'ice', blocksWalking: true },
  ]);
  expect(draw(map)).toEqual(['??Hd']);
});

describe('what is solid, seen from the side,', () => {
  const box = shaped({ width: 10, height: 10 });

  test('is the layer called Platforms, and not the coins or ladders that have collision shapes', () => {
    const layers = [tileLayer('Platforms', ['12..']), tileLayer('Coins', ['..3.']), tileLayer('Ladders', ['...3'])];
    const level = parseLevel(mapOf(layers, { 2: RISING, 3: box }), SIDE);
    expect([level.solid, sideOf(level)]).toEqual([[{ layer: 'Platforms' }], ['#u.H']]);
  });

  test('is not guessed where there are both ground and platforms', () => {
    const map = mapOf([tileLayer('Ground', ['1.']), tileLayer('Platforms', ['.1'])]);
    expect(() => draw(map)).toThrow(/ambiguous.*\{ layer: "Ground" \}; \{ layer: "Platforms" \}/);
    expect(draw(map, { ...SIDE, oneWay: { layer: 'Platforms' } })).toEqual(['#-']);
  });

  test('is an IntGrid for collisions whose only other value is a ladder', () => {
    const level = ldtkLevel('A', [intGrid('Collisions', ['12'])], { pxWid: 20, pxHei: 10 });
    expect(draw(ldtk([level], ['dirt', 'ladder']))).toEqual(['#H']);
  });
});

describe('the options oneWay, ladders and hazards', () => {
  test('take the place of what would be found, in any view', () => {
    expect(draw(MIXED, { ...SIDE, ladders: [], hazards: [{ tileProperty: 'ladder' }] })).toEqual(['#X#u']);
    const level = parseLevel(MIXED, { oneWay: { tileProperty: 'spike' } });
    expect([level.oneWay, sideOf(level)]).toEqual([[{ tileProperty: 'spike' }], ['##-#']]);
  });

  test.each(['oneWay', 'ladders', 'hazards'])(
    'refuse a rule for %s that matches nothing, and offer others',
    (option) => {
      const message = expect.stringMatching(
        `nothing in it matches ${option}: { layer: "Rope" }. Pass the option ${option} as .*"ladder".*or \\[\\] for none`,
      );
      expect(() => draw(MIXED, { [option]: { layer: 'Rope' } })).toThrow(
        expect.objectContaining({ name: 'LevelError', message, solidChoices: undefined }),
      );
    },
  );

  test.each([
    [{ ladders: {} }, /parseLevel: ladders needs one of layer/],
    [{ hazards: { layer: 3 } }, /parseLevel: hazards.layer must be a name, got 3/],
    [{ oneWay: { shape: 'line' } }, /parseLevel: oneWay.shape must be one of .*"polyline".*, got "line"/],
    [{ sideView: 'yes' }, /parseLevel: sideView must be true or false, got "yes"/],
  ])('refuse %j', (options, message) => {
    expect(() => draw(MIXED, options as never)).toThrow(message);
  });
});
