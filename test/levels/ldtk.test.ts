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
  const ground = { ...tiles, __identifier: 'Ground' };
  const defs = { tilesets: [{ uid: 9, enumTags: [{ enumValueId: 'Solid', tileIds: [1] }] }] };
  expect(picture(parseLevel(ldtk([ldtkLevel('Hall', [ground])], [], { defs })))).toEqual(['....', '.#..', '....']);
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

test('the tags of the tiles that an IntGrid draws on itself count, but its layer is still just its values', () => {
  const autoLayerTiles = [3, 4].map((t, column) => ({ t, px: [10 * column, 0] }));
  const layer = intGrid('Terrain', ['..1.'], { __tilesetDefUid: 9, autoLayerTiles });
  const tagged = (enumValueId: string) => {
    const defs = { tilesets: [{ uid: 9, enumTags: [{ enumValueId, tileIds: [3] }] }] };
    return ldtk([ldtkLevel('Hall', [layer], { pxHei: 10 })], [], { defs });
  };
  expect(picture(parseLevel(tagged('Solid')))).toEqual(['#...']);
  expect(picture(parseLevel(tagged('Solid'), { solid: { layer: 'Terrain' } }))).toEqual(['..#.']);
  expect(() => parseLevel(tagged('Hard'))).toThrow('{ tileProperty: "Hard" }');
});

test('a value named for walls leaves water open, but does not hide one that sounds just as solid', () => {
  const project = (...values: string[]) =>
    ldtk([ldtkLevel('Hall', [intGrid('Collisions', ['1120'])], { pxHei: 10 })], values);
  expect(picture(parseLevel(project('wall', 'water')))).toEqual(['##..']);
  expect(() => parseLevel(project('wall', 'stone'))).toThrow(/ambiguous.*"wall".*"stone"/);
  expect(() => parseLevel(project('cave', 'wall_torch'))).toThrow(/ambiguous.*"cave"/);
});

test('a level gives its place in the world, and can be loaded there or anywhere', () => {
  const guard = { __identifier: 'Guard', px: [10, 10], fieldInstances: fields({ post: { cx: 2, cy: 1 } }) };
  const project = ldtk([ldtkLevel('Hall', [entityLayer([guard]), intGrid('Map', ROOM)], { worldDepth: 2 })]);
  expect(parseLevel(project).worldPosition).toEqual({ x: 500, y: -70, depth: 2 });
  for (const at of ['world', { x: 500, y: -70 }] as const) {
    const level = parseLevel(project, { at });
    expect([level.grid.origin, picture(level)]).toEqual([{ x: 500, y: -70 }, ROOM]);
    expect(level.objects).toMatchObject([{ x: 515, y: -55, properties: { post: { x: 525, y: -55 } } }]);
  }
});

test('the levels of a linear world lie end to end', () => {
  const levels = [first, second].map((level) => ({ ...level, worldX: -1, worldY: -1 }));
  const placeIn = (project: object) => parseLevel(project, { level: 'Yard' }).worldPosition;
  expect(placeIn(ldtk(levels, ['walls'], { worldLayout: 'LinearHorizontal' }))).toMatchObject({ x: 40, y: 0 });
  expect(placeIn(ldtk([], ['walls'], { worlds: [{ worldLayout: 'LinearVertical', levels }] }))).toMatchObject({
    x: 0,
    y: 30,
  });
});

test('an entity on a hidden layer says so', () => {
  const layers = [true, false].map((visible) => entityLayer([{ __identifier: 'Guard', px: [0, 0] }], { visible }));
  const { objects } = parseLevel(ldtk([ldtkLevel('Hall', layers)]), { solid: [] });
  expect(objects.map(({ hidden }) => hidden)).toEqual([true, false]);
});

test('a project too old to read is named as such, and one that can be read is', () => {
  const old = ldtkLevel('Hall', [intGrid('Map', ROOM, { intGridCsv: undefined, intGrid: [{ coordId: 0, v: 0 }] })]);
  expect(() => parseLevel(ldtk([old], ['walls'], { jsonVersion: '0.7.2' }))).toThrow(
    /LDtk 0.7.2 .* too old.*save it again/,
  );
  expect(picture(parseLevel(ldtk([first], ['walls'], { jsonVersion: '0.7.2' })))).toEqual(ROOM);
});

test('a value for walls that the level does not use hides no other sign', () => {
  const gridTiles = [{ t: 1, px: [0, 0] }];
  const layers = [
    intGrid('Art', ['....'], { __type: 'Tiles', __tilesetDefUid: 9, gridTiles }),
    intGrid('Map', ['....']),
  ];
  const project = ldtk([ldtkLevel('Hall', layers, { pxHei: 10 })]);
  Object.assign(project.defs!, { tilesets: [{ uid: 9, enumTags: [{ enumValueId: 'Wall', tileIds: [1] }] }] });
  expect(picture(parseLevel(project))).toEqual(['#...']);
});
