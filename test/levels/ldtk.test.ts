import { parseLevel } from 'baddies/levels';
import { expect, test } from 'vitest';
import { ROOM, entityLayer, fields, intGrid, ldtk, ldtkLevel, picture } from './maps.js';

const first = ldtkLevel('Hall', [intGrid('Map', ROOM)]);
const second = ldtkLevel('Yard', [intGrid('Map', ['....', '....', '....'])]);

test('the first level is read unless another is named, and its origin is its own corner', () => {
  const project = ldtk([first, second]);
  const level = parseLevel(project);
  expect(level).toMatchObject({ name: 'Hall', levels: ['Hall', 'Yard'], grid: { origin: { x: 0, y: 0 } } });
  expect(picture(level)).toEqual(ROOM);
  expect(parseLevel(project, { level: 'yard' }).name).toBe('Yard');
  expect(parseLevel(project, { level: 'Yard-iid' }).name).toBe('Yard');
  expect(() => parseLevel(project, { level: 'Cave' })).toThrow(/no level called "Cave".*"Hall", "Yard"/);
});

test('levels of several worlds are told apart by their world', () => {
  const worlds = ['Day', 'Night'].map((identifier) => ({ identifier, levels: [first] }));
  const project = ldtk([], ['walls'], { worlds });
  expect(parseLevel(project, { level: 'Night/Hall' }).name).toBe('Night/Hall');
  expect(() => parseLevel(project, { level: 'Hall' })).toThrow(/more than one.*"Day\/Hall", "Night\/Hall"/);
});

test('only the separate file of the level wanted is read', () => {
  const listed = (name: string) => ldtkLevel(name, null, { externalRelPath: `game/${name}.ldtkl` });
  const project = ldtk([listed('Yard'), listed('Hall')]);
  const read = (name: string) => (name === 'maps/game/Hall.ldtkl' ? JSON.stringify(first) : undefined);
  expect(picture(parseLevel(project, { file: 'maps/game.ldtk', level: 'Hall', read }))).toEqual(ROOM);
  expect(() => parseLevel(project, { file: 'maps/game.ldtk', read })).toThrow(/level file "maps\/game\/Yard.ldtkl"/);
  expect(() => parseLevel(first)).toThrow(/load the .ldtk file/);
});

test('IntGrid cells are chosen by layer, or by the name or number of their value', () => {
  const project = ldtk([ldtkLevel('Hall', [intGrid('Collisions', ['1230'])], { pxHei: 10 })], ['dirt', 'ladder', null]);
  expect(picture(parseLevel(project, { solid: { layer: 'collisions' } }))).toEqual(['###.']);
  expect(picture(parseLevel(project, { solid: [{ value: 'Dirt' }, { value: 3 }] }))).toEqual(['#.#.']);
  expect(() => parseLevel(project)).toThrow(/ambiguous.*value: "dirt".*value: "ladder"/);
});

test('a layer named for walls is enough when its values have no names', () => {
  const project = ldtk([ldtkLevel('Hall', [intGrid('Collisions', ['1200'])], { pxHei: 10 })], [null, null]);
  expect(picture(parseLevel(project))).toEqual(['##..']);
});

test('values named wall, pit and smoke mean just that, and a layer of materials names the floor', () => {
  const layers = [intGrid('Collisions', ['1234']), intGrid('Materials', ['...4'])];
  const level = parseLevel(ldtk([ldtkLevel('Hall', layers, { pxHei: 10 })], ['Wall', 'pit', 'smoke', 'gravel']), {
    solid: { layer: 'Collisions', value: 'wall' },
  });
  expect(picture(level)).toEqual(['#o~.']);
  expect(level.grid.get(3, 0).material).toBe('gravel');
});

test('each layer has its own grid size, and the finest solid one is used', () => {
  const layers = [intGrid('Coarse', ['#.'], { __gridSize: 20 }), intGrid('Fine', ['...#', '....'])];
  const project = ldtk([ldtkLevel('Hall', layers, { pxHei: 20 })]);
  expect(picture(parseLevel(project))).toEqual(['##.#', '##..']);
  expect(parseLevel(project, { solid: { layer: 'Coarse' } }).grid).toMatchObject({ columns: 2, cellWidth: 20 });
});

test('tiles can be solid by their enum tag, and are otherwise a picture of the IntGrid', () => {
  const gridTiles = [0, 1].map((t) => ({ t, px: [10 * t, 10] }));
  const tiles = intGrid('Walls', ROOM, { __type: 'Tiles', __tilesetDefUid: 9, gridTiles });
  const defs = { tilesets: [{ uid: 9, enumTags: [{ enumValueId: 'Solid', tileIds: [1] }] }] };
  expect(picture(parseLevel(ldtk([ldtkLevel('Hall', [tiles])], [], { defs })))).toEqual(['....', '.#..', '....']);
  expect(picture(parseLevel(ldtk([ldtkLevel('Hall', [tiles, intGrid('Map', ROOM)])])))).toEqual(ROOM);
});

test("an entity's centre follows from its pivot and its layer's offset, and its fields are properties", () => {
  const values = { Name: 'Bob', cover: true, key: null, route: [{ cx: 1, cy: 2 }], friend: { entityIid: 'e9' } };
  const guard = { __identifier: 'Guard', px: [20, 30], __pivot: [0.5, 1], height: 20, fieldInstances: fields(values) };
  const layers = [entityLayer([guard], { __gridSize: 8, __pxTotalOffsetX: 1 }), intGrid('Map', ROOM)];
  const level = parseLevel(ldtk([ldtkLevel('Hall', layers, { fieldInstances: fields({ music: 'rain' }) })]));
  expect(level.objects).toMatchObject([{ id: 'e1', name: 'Bob', class: 'Guard', x: 21, y: 20, height: 20 }]);
  expect(level.objects[0]!.properties).toEqual({ ...values, route: [{ x: 13, y: 20 }], friend: { objectId: 'e9' } });
  expect(level.properties).toEqual({ music: 'rain' });
});

test('IntGrid data of the wrong length is refused', () => {
  const project = ldtk([ldtkLevel('Hall', [intGrid('Map', ROOM, { intGridCsv: [1, 0] })])]);
  expect(() => parseLevel(project, { file: 'game.ldtk' })).toThrow(
    'game.ldtk: layer "Map": its data has 2 values, but 4×3 cells need 12',
  );
});
