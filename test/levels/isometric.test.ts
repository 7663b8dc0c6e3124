import { World } from 'baddies';
import { parseLevel, spawnLevel } from 'baddies/levels';
import type { Level, ParseLevelOptions } from 'baddies/levels';
import { guard } from 'baddies/presets';
import { describe, expect, test } from 'vitest';
import { type Json, ROOM, gids, objectLayer, picture, properties, tileLayer, tiledJson, tileset } from './maps.js';

const YARD = Array<string>(4).fill('....');
const near = (x: number, y: number) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

/** Its diamonds are 64 by 32, and its tiles 64 by 48. */
function slanted(layers: Json[], more: Json = {}, options: ParseLevelOptions = {}): Level {
  const tilesets = [tileset({}, { tilewidth: 64, tileheight: 48 })];
  const header = { orientation: 'isometric', tilewidth: 64, tileheight: 32, tilesets };
  return parseLevel(tiledJson(layers, { ...header, ...more }), options);
}

const withWalls = (objects: Json[], more?: Json, options?: ParseLevelOptions) =>
  slanted([tileLayer('Grass', YARD), objectLayer('Walls', objects)], more, options);

describe('the world of an isometric map', () => {
  test('has square cells as large as a diamond is high, and is drawn where Tiled draws it', () => {
    const level = slanted([tileLayer('Walls', ROOM)]);
    const { grid, toScreen, toWorld } = level;
    expect([picture(level), grid.cellWidth, grid.cellHeight]).toEqual([ROOM, 32, 32]);
    expect(toScreen({ x: 0, y: 0 })).toEqual({ x: 96, y: 0 });
    expect(toScreen({ x: 0, y: 96 })).toEqual({ x: 0, y: 48 });
    expect(toScreen(grid.centreOf(3, 1))).toEqual({ x: 160, y: 80 });
    expect(toWorld({ x: 160, y: 80 })).toEqual(grid.centreOf(3, 1));
  });

  test('may be infinite, and is then drawn by the height in its header', () => {
    const chunks = [{ x: -4, y: -3, width: 4, height: 3, data: gids(ROOM) }];
    const level = slanted([{ type: 'tilelayer', name: 'Walls', chunks }], { infinite: true, height: 10 });
    expect([picture(level), level.grid.origin]).toEqual([ROOM, { x: -128, y: -96 }]);
    expect(level.toScreen(level.grid.origin)).toEqual({ x: 288, y: -112 });
  });

  test('moves by the option at, which is a point of the world', () => {
    const { grid, toScreen } = slanted([tileLayer('Walls', ROOM)], {}, { at: { x: 128, y: 0 } });
    expect([grid.origin, toScreen(grid.origin)]).toEqual([near(128, 0), near(224, 64)]);
  });

  test('takes the offsets of layers and groups as pixels of the picture', () => {
    const layers = [
      tileLayer('Walls', ['#...', ...YARD.slice(1)], { offsetx: 32 }),
      objectLayer('A', [{ point: true }]),
    ];
    const level = slanted([tileLayer('Grass', YARD), { type: 'group', offsety: 16, layers }]);
    expect(picture(level)[0]).toBe('.#...');
    expect(level.toScreen(level.objects[0]!)).toEqual({ x: 128, y: 16 });
  });

  test('is not seen from the side', () => {
    expect(() => slanted([tileLayer('Walls', ROOM)], {}, { sideView: true })).toThrow(/isometric.*sideView/);
  });
});

test('any other map is drawn as it is', () => {
  const { toScreen, toWorld } = parseLevel(tiledJson([tileLayer('Walls', ROOM)]), { at: { x: 5, y: 5 } });
  expect([toScreen({ x: 3, y: 4 }), toWorld({ x: 3, y: 4 })]).toEqual([near(3, 4), near(3, 4)]);
});

describe('the walls of an isometric map', () => {
  test('do not silently take in an upper storey', () => {
    const storeys = (offsety: number) => [tileLayer('Walls', ['#.']), tileLayer('Walls 2', ['.#'], { offsety })];
    expect(picture(slanted(storeys(0)))).toEqual(['##']);
    expect(() => slanted(storeys(-32))).toThrow(/ambiguous.*"Walls".*"Walls 2"/);
  });

  test('are only the shaped tiles of a solid layer that fills the map', () => {
    const marked = { properties: properties({ solid: true }) };
    const tilesets = [tileset({ 2: { objectgroup: { objects: [{ width: 5, height: 5 }] } } })];
    const layers = [tileLayer('Ground', ['2111'], marked), tileLayer('Above', ['...1'], marked)];
    expect(picture(slanted(layers, { tilesets }))).toEqual(['#..#']);
  });
});

describe('an object on an isometric map', () => {
  test('lies flat if it is a shape', () => {
    expect(picture(withWalls([{ x: 32, y: 64, width: 64, height: 32 }]))).toEqual(['....', '....', '.##.', '....']);
  });

  test('turns as its picture does, which skews it in the world', () => {
    const polyline = [0, 32].map((x) => ({ x, y: 0 }));
    const { objects, toScreen } = withWalls([{ x: 32, y: 32, polyline, rotation: 90 }]);
    expect(objects[0]!.points.map(toScreen)).toEqual([near(128, 32), near(112, 64)]);

    const corners = [0, 1, 1, 0].map((x, index) => ({ x: 50 * x, y: index < 2 ? 0 : 30 }));
    const cellsOf = (shape: Json) =>
      picture(withWalls([{ x: 40, y: 20, rotation: 50, ...shape }], {}, { subdivide: 8 }));
    expect(cellsOf({ width: 50, height: 30 })).toEqual(cellsOf({ polygon: corners }));
  });

  test.each<[string, Json, Json]>([
    ['by its foot', {}, { x: 96, y: 64 }],
    ['by its top left', { objectalignment: 'topleft' }, { x: 32, y: 32 }],
    ['with art that hangs lower', { tileoffset: { x: 0, y: 16 } }, { x: 96, y: 64 }],
  ])('stands on the cell under it if it is a tile placed %s', (_, more, place) => {
    const tilesets = [tileset({}, { tilewidth: 64, tileheight: 48, ...more })];
    const level = withWalls([{ gid: 1, ...place }], { tilesets });
    expect(level.objects).toMatchObject([{ x: 80, y: 48, width: 32, height: 32 }]);
    expect(picture(level)).toEqual(['....', '..#.', '....', '....']);
  });

  test('stands upright if it is text', () => {
    const { objects, toScreen } = withWalls([{ text: {}, width: 80, height: 20 }]);
    expect(toScreen(objects[0]!)).toEqual({ x: 168, y: 10 });
  });

  test('faces the way that it does in the picture', () => {
    const guards = [{ gid: 1 }, { gid: 0x80000001 }, { gid: 1, rotation: 90 }, { point: true }];
    const people = guards.map((each) => ({ type: 'Guard', x: 64, y: 64, ...each }));
    const level = slanted([tileLayer('Walls', YARD), objectLayer('People', people)]);
    const { agents } = spawnLevel(new World({ terrain: level.grid }), level, { types: { guard } });
    expect(agents.map(({ facing }) => Math.round((facing * 180) / Math.PI))).toEqual([-45, 135, 45, 0]);
  });
});
