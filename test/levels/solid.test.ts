import { parseLevel } from 'baddies/levels';
import type { ParseLevelOptions } from 'baddies/levels';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Json, objectLayer, picture, properties, tileLayer, tiledJson, tileset } from './maps.js';

const having = (values: Json) => ({ properties: properties(values) });
const shaped = { objectgroup: { objects: [{ x: 0, y: 0, width: 5, height: 5 }] } };

function cells(layers: Json[], tiles: Record<number, Json> = {}, solid?: ParseLevelOptions['solid']) {
  return picture(parseLevel(tiledJson(layers, { tilesets: [tileset(tiles)] }), { solid })).join('/');
}

describe('found without help', () => {
  test.each(['Walls', 'WALL', 'collision', 'CollisionLayer', 'solid_tiles', 'Obstacles', 'Outer walls'])(
    'a layer called %s is solid, even when hidden',
    (name) => expect(cells([tileLayer('Floor', ['##']), tileLayer(name, ['#.'], { visible: false })])).toBe('#.'),
  );

  test.each(['Wall shadows', 'NoCollision', 'Wallpaper', 'wall_tops'])('a layer called %s is scenery', (name) => {
    expect(cells([tileLayer('Walls', ['#.']), tileLayer(name, ['##'])])).toBe('#.');
  });

  test.each(['solid', 'Collides', 'SOLID'])('the property %s marks a layer, a group or a tile', (name) => {
    const marked = having({ [name]: true });
    expect(cells([tileLayer('Floor', ['##']), tileLayer('Trees', ['#.'], marked)])).toBe('#.');
    expect(cells([tileLayer('Floor', ['##']), { type: 'group', ...marked, layers: [tileLayer('A', ['#.'])] }])).toBe(
      '#.',
    );
    expect(cells([tileLayer('World', ['21'])], { 2: marked })).toBe('#.');
  });

  test('marked layers and marked tiles add up', () => {
    const layers = [tileLayer('Floor', ['211']), tileLayer('Trees', ['.1.'], having({ solid: true }))];
    expect(cells(layers, { 2: having({ collides: true }) })).toBe('##.');
  });

  test('collision shapes count when nothing else marks walls', () => {
    expect(cells([tileLayer('World', ['21'])], { 2: shaped })).toBe('#.');
    expect(cells([tileLayer('World', ['23'])], { 2: shaped, 3: { ...shaped, ...having({ solid: false }) } })).toBe(
      '#.',
    );
  });

  test('collision shapes are passed over in a map that marks whole layers as solid', () => {
    expect(
      cells([tileLayer('World', ['21']), tileLayer('Trees', ['.1'], having({ solid: true }))], { 2: shaped }),
    ).toBe('.#');
  });

  test('a layer or a tile that says it is not solid is believed', () => {
    const roofs = tileLayer('Roofs', ['.2'], having({ solid: false }));
    expect(cells([tileLayer('World', ['21']), roofs], { 2: having({ solid: true }) })).toBe('#.');
    expect(cells([tileLayer('Walls', ['12'])], { 2: having({ solid: false }) })).toBe('#.');
  });

  test('an enemy that collides is not a wall', () => {
    const enemy = { x: 10, y: 0, width: 10, height: 10, ...having({ collides: true }) };
    expect(cells([tileLayer('World', ['21']), objectLayer('People', [enemy])], { 2: having({ collides: true }) })).toBe(
      '#.',
    );
  });

  test('two readings that differ are listed, and two that agree are no trouble', () => {
    expect(() => cells([tileLayer('Walls', ['##']), tileLayer('Collision', ['#.'])])).toThrow(
      /ambiguous.*option solid.*\{ layer: "Collision" \}; \{ layer: "Walls" \}/,
    );
    expect(cells([tileLayer('Walls', ['#.']), tileLayer('Collision', ['#.'])])).toBe('#.');
  });

  test('a map that gives no sign is refused, with what could be passed', () => {
    expect(() => cells([tileLayer('Houses', ['12.'])], { 2: having({ hard: true }) })).toThrow(
      /nothing in it says what is solid.*\{ layer: "Houses" \}; \{ tileProperty: "hard" \}; or \[\]/,
    );
  });

  test('the level reports the rules that were found', () => {
    expect(parseLevel(tiledJson([tileLayer('Walls', ['#.'])])).solid).toEqual([{ layer: 'Walls' }]);
  });
});

describe('one sign never hides another', () => {
  const marked = having({ solid: true });
  const box = (x: number, more: Json = {}) => ({ x, width: 10, height: 10, ...more });
  const torches = tileLayer('Wall torches', ['..1.']);

  test.each<[string, Json[], Record<number, Json>, string]>([
    ['an empty layer', [tileLayer('Level', ['221.']), objectLayer('Collision', [])], { 2: shaped }, '##..'],
    ['an empty marked layer', [tileLayer('Level', ['221.']), tileLayer('A', ['....'], marked)], { 2: shaped }, '##..'],
    ['a layer of points', [tileLayer('Walls', ['11..']), objectLayer('Collision', [{ point: true }])], {}, '##..'],
    ['torches on the walls', [tileLayer('Level', ['222.']), torches], { 2: shaped }, '###.'],
    ['torches on a layer of walls', [tileLayer('Walls', ['111.']), torches], {}, '###.'],
    ['a marked tile on a collision layer', [tileLayer('Collision', ['121.'])], { 2: marked }, '###.'],
    [
      'a marked tile elsewhere',
      [tileLayer('Collision', ['1...']), tileLayer('Props', ['.12.'])],
      { 2: marked },
      '#.#.',
    ],
    ['walls inside the collision layer', [tileLayer('Walls', ['1...']), tileLayer('Collision', ['11..'])], {}, '##..'],
    [
      'a shape of the class collision',
      [tileLayer('Solid', ['1...']), objectLayer('A', [box(20, { type: 'Collision' })])],
      {},
      '#.#.',
    ],
  ])('with %s, they agree or add up', (_, layers, tiles, wanted) => expect(cells(layers, tiles)).toBe(wanted));

  test.each<[string, Json[], Record<number, Json>]>([
    ['torches off the walls', [tileLayer('Level', ['22..']), torches], { 2: shaped }],
    ['torches alone', [tileLayer('Level', ['11..']), torches], {}],
    ['one marked tile among walls', [tileLayer('Walls', ['121.'])], { 2: marked }],
    ['one marked tile among shapes', [tileLayer('Level', ['323.'])], { 2: marked, 3: shaped }],
    ['shapes off the walls', [tileLayer('Level', ['2...']), tileLayer('Walls', ['.1..'])], { 2: shaped }],
    [
      'tiles of the class wall off the collision layer',
      [tileLayer('A', ['2...']), tileLayer('Collision', ['.1..'])],
      { 2: { type: 'wall' } },
    ],
    [
      'a wall that says it is not solid',
      [tileLayer('A', ['23..'])],
      { 2: { type: 'wall' }, 3: { type: 'wall', ...having({ solid: false }) } },
    ],
  ])('with %s, the map is refused', (_, layers, tiles) => expect(() => cells(layers, tiles)).toThrow(/ambiguous/));

  test('a doubtful name is believed if its tiles join up as walls do', () => {
    expect(cells([tileLayer('Wall stone', ['111.'])])).toBe('###.');
  });

  test('an empty collision layer with no other sign is a level without walls', () => {
    expect(cells([tileLayer('Floor', ['11']), objectLayer('Collision', [])])).toBe('..');
  });

  test('the class of a tile, an object, a layer or a group is a sign, and so is a flag', () => {
    expect(cells([tileLayer('Ground', ['21'])], { 2: { type: 'Wall' } })).toBe('#.');
    expect(cells([tileLayer('Ground', ['21'])], { 2: having({ isWall: true }) })).toBe('#.');
    expect(cells([tileLayer('Houses', ['1.'], { class: 'collision' })])).toBe('#.');
    expect(
      cells([tileLayer('Floor', ['11']), { type: 'group', class: 'Solid', layers: [tileLayer('A', ['1.'])] }]),
    ).toBe('#.');
    const objects = [box(0, { type: 'collision' }), box(10, { type: 'Guard' }), box(20, { type: 'SecretWall' })];
    expect(cells([tileLayer('Floor', ['111']), objectLayer('Objects', objects)])).toBe('#..');
  });

  test('a layer is told from one of the same name in a group', () => {
    const roof = { type: 'group', name: 'Roof', ...having({ solid: false }), layers: [tileLayer('Walls', ['.1'])] };
    expect(cells([tileLayer('Walls', ['1.']), roof])).toBe('#.');
  });
});

describe('the option solid', () => {
  const group = { type: 'group', name: 'Town', layers: [tileLayer('Houses', ['..32'])] };
  const layers = [tileLayer('Walls', ['12..'], having({ tall: true })), { ...group, class: 'Built' }];
  const tiles = { 2: having({ hard: true }), 3: { type: 'Rock', ...shaped } };

  test.each<[ParseLevelOptions['solid'], string]>([
    [{ layer: 'houses' }, '..##'],
    [{ layer: 'Town' }, '..##'],
    [{ layer: 'Town/Houses' }, '..##'],
    [{ layerClass: 'built' }, '..##'],
    [{ layerProperty: 'Tall' }, '##..'],
    [{ tileProperty: 'hard' }, '.#.#'],
    [{ tileShapes: true }, '..#.'],
    [{ value: 'rock' }, '..#.'],
    [{ layer: 'Walls', tileProperty: 'hard' }, '.#..'],
    [[{ layer: 'Walls' }, { tileShapes: true }], '###.'],
    [[], '....'],
  ])('%j gives %s', (solid, wanted) => expect(cells(layers, tiles, solid)).toBe(wanted));

  test('a rule that is misspelt, empty or matches nothing is refused', () => {
    expect(() => cells(layers, tiles, { layer: 'Wals' })).toThrow(/matches solid: \{ layer: "Wals" \}.*"Walls"/);
    expect(() => cells(layers, tiles, { layers: 'Walls' } as never)).toThrow(/unknown option "layers"/);
    expect(() => cells(layers, tiles, 'Walls' as never)).toThrow(/must be an object.*got "Walls"/);
    expect(() => cells(layers, tiles, {})).toThrow(/needs one of/);
  });
});

describe('shapes on a collision layer', () => {
  const drawn = (...objects: Json[]) =>
    cells([tileLayer('Floor', Array(4).fill('....')), objectLayer('Collision', objects)]);
  const path = (...points: number[][]) => points.map(([x, y]) => ({ x, y }));

  test('a rectangle drawn a little off the grid takes no extra cells', () => {
    expect(drawn({ x: 9, y: 8, width: 23, height: 13 })).toBe('..../.##./..../....');
  });

  test('a wall thinner than a cell has no gaps, and a pebble takes its cell', () => {
    expect(drawn({ x: 11, y: 0, width: 2, height: 40 }, { x: 31, y: 1, width: 1, height: 1 })).toBe(
      '.#.#/.#../.#../.#..',
    );
  });

  test('ellipses, polygons, polylines and turned rectangles keep their form, and points take no room', () => {
    expect(drawn({ ellipse: true, width: 40, height: 40 })).toBe('.##./####/####/.##.');
    expect(drawn({ polygon: path([0, 0], [41, 0], [0, 41]) })).toBe('####/###./##../#...');
    expect(drawn({ polyline: path([5, 5], [35, 5], [35, 35]) })).toBe('####/...#/...#/...#');
    expect(drawn({ x: 10, width: 30, height: 10, rotation: 90 })).toBe('#.../#.../#.../....');
    expect(drawn({ point: true, x: 5, y: 5 })).toBe('..../..../..../....');
  });

  test('any rectangle on cell edges takes exactly its cells, and is cut off at the edge of the map', () => {
    const [start, length] = [fc.integer({ min: -3, max: 6 }), fc.integer({ min: 1, max: 8 })];
    const property = fc.property(start, start, length, length, (left, top, columns, rows) => {
      const holds = (column: number, row: number) =>
        column >= left && column < left + columns && row >= top && row < top + rows;
      const wanted = [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => (holds(column, row) ? '#' : '.')).join(''));
      expect(drawn({ x: 10 * left, y: 10 * top, width: 10 * columns, height: 10 * rows })).toBe(wanted.join('/'));
    });
    fc.assert(property, { seed: 2 });
  });
});

describe('pits, smoke and materials', () => {
  test('tiles, layers and shapes can all be marked', () => {
    const cloud = objectLayer('Weather', [{ x: 30, width: 10, height: 10, ...having({ Smoke: true }) }]);
    const layers = [tileLayer('Walls', ['12...']), tileLayer('Holes', ['1.1..'], having({ pit: true })), cloud];
    expect(cells(layers, { 2: having({ pit: true }) })).toBe('#oo~.');
  });

  test('each channel can be set alone, as for glass', () => {
    const tilesets = [tileset({ 1: having({ blocksSight: false }) })];
    const { grid } = parseLevel(tiledJson([tileLayer('Walls', ['1'])], { tilesets }));
    expect(grid.get(0, 0)).toEqual({ blocksWalking: true, blocksSight: false, blocksShots: true, blocksSound: true });
  });

  test('the topmost material is the floor', () => {
    const layers = [tileLayer('Ground', ['11.'], having({ material: 'grass' })), tileLayer('Path', ['12.'])];
    const tilesets = [tileset({ 2: having({ Material: 'gravel' }) })];
    const { grid } = parseLevel(tiledJson(layers, { tilesets }), { solid: [] });
    expect([0, 1, 2].map((column) => grid.get(column, 0).material)).toEqual(['grass', 'gravel', undefined]);
  });
});
