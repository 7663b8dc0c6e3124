import { LevelError, parseLevel } from 'baddies/levels';
import type { ParseLevelOptions, SolidChoice } from 'baddies/levels';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Json, entityLayer, gids, intGrid, ldtk, ldtkLevel, picture } from './maps.js';
import { objectLayer, properties, tileLayer, tiledJson, tileset } from './maps.js';

/** `.` is floor, `W` the art of a wall, and a space is blank. */
const NORTH_FACE = ['      ', ' WWWW ', ' .... ', ' .... ', '      '];
const WALLED = ['      ', 'WWWWWW', 'W....W', 'W....W', 'WWWWWW'];
const CLOSED = ['######', '######', '#....#', '#....#', '######'];
const BOX = { x: 10, y: 20, width: 40, height: 20 };

/** A picture of the cells that have one of these symbols. */
function only(symbols: string, plan: readonly string[]): string[] {
  return plan.map((row) => row.replace(/./g, (symbol) => (symbols.includes(symbol) ? '#' : '.')));
}

function paintedLdtk(plan: readonly string[], value: string | null, painted = '.'): Json {
  const columns = plan[0]!.length;
  const autoLayerTiles = gids(only('W', plan)).flatMap((isWall, cell) =>
    isWall ? { t: 1, px: [10 * (cell % columns), 10 * Math.floor(cell / columns)] } : [],
  );
  const art = intGrid('Art', only('', plan), { __type: 'AutoLayer', __tilesetDefUid: 9, autoLayerTiles });
  const size = { pxWid: 10 * columns, pxHei: 10 * plan.length };
  const project = ldtk([ldtkLevel('Hall', [art, intGrid('Plan', only(painted, plan))], size)], [value]);
  Object.assign(project.defs!, { tilesets: [{ uid: 9, enumTags: [{ enumValueId: 'Wall', tileIds: [1] }] }] });
  return project;
}

const withArt = (plan: readonly string[], floor: Json, name = 'Walls') =>
  tiledJson([tileLayer(name, only('W', plan)), floor]);

/** Each cell of the floor as a rectangle. */
function boxes(plan: readonly string[], more: Json = {}): Json[] {
  return plan.flatMap((row, y) =>
    row
      .split('')
      .flatMap((symbol, x) => (symbol === '.' ? { x: 10 * x, y: 10 * y, width: 10, height: 10, ...more } : [])),
  );
}

const WAYS: [string, (plan: readonly string[]) => Json][] = [
  ['an IntGrid value called floor', (plan) => paintedLdtk(plan, 'floor')],
  ['an IntGrid value with no name', (plan) => paintedLdtk(plan, null)],
  ['shapes on a layer called Floor', (plan) => withArt(plan, objectLayer('Floor', boxes(plan)))],
  ['shapes of the class Walkable', (plan) => withArt(plan, objectLayer('A', boxes(plan, { type: 'Walkable' })))],
  ['shapes named floor_area', (plan) => withArt(plan, objectLayer('A', boxes(plan, { name: 'floor_area' })))],
  ['a layer of tiles called Floor', (plan) => withArt(plan, tileLayer('Floor', only('.', plan)))],
];

function choicesFor(map: Json): readonly SolidChoice[] {
  try {
    parseLevel(map);
    return [];
  } catch (error) {
    if (error instanceof LevelError && error.solidChoices) return error.solidChoices;
    throw error;
  }
}

const cells = (map: Json, solid?: ParseLevelOptions['solid']) => picture(parseLevel(map, { solid }));

describe.each(WAYS)('a floor that is marked by %s', (_, draw) => {
  test('is refused if wall art leaves it open, and the first choice closes it', () => {
    expect(() => cells(draw(NORTH_FACE))).toThrow(/ambiguous: the walls, .*do not follow the edge of .*floor/);
    const [choice] = choicesFor(draw(NORTH_FACE));
    expect(choice).toMatchObject({ label: expect.stringMatching(/^all that is not /), count: 22 });
    expect(cells(draw(NORTH_FACE), choice!.solid)).toEqual(CLOSED);
  });

  test('loads if the walls go all round it', () => expect(cells(draw(WALLED))).toEqual(only('W', WALLED)));

  test('never loads with a whole side open, whichever sides have art', () => {
    const [side, sides] = [fc.integer({ min: 5, max: 7 }), fc.array(fc.boolean(), { minLength: 4, maxLength: 4 })];
    const property = fc.property(side, sides, (length, hasArt) => {
      const [north, south, west, east] = hasArt.map((has) => (has ? 'W' : ' '));
      const rooms = Array<string>(length).fill(`${west}${'.'.repeat(length)}${east}`);
      const plan = [north!.repeat(length + 2), ...rooms, south!.repeat(length + 2)];
      expect(choicesFor(draw(plan)).length > 0).toBe(hasArt.includes(false));
    });
    fc.assert(property, { seed: 3 });
  });
});

describe('walls beside a floor', () => {
  test('may have a doorway onto blank cells', () => {
    const plan = ['      ', 'WW..WW', 'W....W', 'W....W', 'WWWWWW'];
    expect(cells(withArt(plan, tileLayer('Floor', only('.', plan))))).toEqual(only('W', plan));
  });

  test('may stand on other art than the floor', () => {
    const map = withArt(NORTH_FACE, tileLayer('Floor', only('.', NORTH_FACE)));
    (map.layers as Json[]).unshift(tileLayer('Grass', only(' ', NORTH_FACE)));
    expect(cells(map)).toEqual(only('W', NORTH_FACE));
  });

  test('are believed if they are a statement, unless the floor is one too', () => {
    const beside = (floor: Json) => () => cells(withArt(NORTH_FACE, floor, 'Collision'));
    expect(beside(tileLayer('Floor', only('.', NORTH_FACE)))()).toEqual(only('W', NORTH_FACE));
    expect(beside(objectLayer('Navmesh', [BOX]))).toThrow(/\[\{ outside: \{ layer: "Navmesh" \} \}, \{ layer: "Coll/);
  });

  test('are not troubled by scenery that is called passable, if they are a statement', () => {
    const layers = [tileLayer('Grass', ['1111']), tileLayer('Passable', ['.1..']), tileLayer('Collision', ['...1'])];
    expect(cells(tiledJson(layers))).toEqual(['...#']);
  });

  test('are doubted if their art hangs over a floor that is drawn as a shape', () => {
    expect(() => cells(withArt(WALLED, objectLayer('Floor', [{ ...BOX, height: 30 }])))).toThrow(/ambiguous/);
  });

  test('are doubted if an IntGrid holds more of them than its art has tags for', () => {
    expect(cells(paintedLdtk(NORTH_FACE, null, 'W'))).toEqual(only('W', NORTH_FACE));
    const map = paintedLdtk(NORTH_FACE, null, 'W ');
    expect(choicesFor(map).map(({ solid }) => cells(map, solid))).toContainEqual(CLOSED);
  });

  test('are asked for if the level has a value for walls but paints only its floor', () => {
    const level = ldtkLevel('Hall', [intGrid('Plan', only('.', WALLED))], { pxWid: 60, pxHei: 50 });
    expect(() => cells(ldtk([level], ['floor', 'wall']))).toThrow(/no walls stand round .*outside/);
  });

  test('are not troubled by a patch of floor that names a material', () => {
    const patch = { ...BOX, properties: properties({ material: 'wood' }) };
    expect(cells(withArt(NORTH_FACE, objectLayer('Floor', [patch])))).toEqual(only('W', NORTH_FACE));
  });
});

describe('the rule outside', () => {
  const blank = tileLayer('Art', only('', WALLED));
  const corners = [0, 1, 1, 0, 0].map((x, index) => ({ x: 40 * x, y: index === 2 || index === 3 ? 20 : 0 }));

  test.each(['polygon', 'polyline'])('takes all but the inside of a closed %s', (shape) => {
    const map = tiledJson([blank, objectLayer('Room', [{ x: 10, y: 20, [shape]: corners }])]);
    expect(cells(map, { outside: { layer: 'Room' } })).toEqual(CLOSED);
  });

  test('takes an LDtk entity for a floor', () => {
    const room = entityLayer([{ __identifier: 'Floor', px: [10, 20], width: 40, height: 20 }]);
    const project = ldtk([ldtkLevel('Hall', [room], { pxWid: 60, pxHei: 50 })]);
    expect(cells(project, choicesFor(project).at(-1)!.solid)).toEqual(CLOSED);
  });

  test('joins several floors, adds to other rules and leaves pits alone', () => {
    const tilesets = [tileset({ 2: { properties: properties({ pit: true }) } })];
    const rows = { Deck: '11...', Bridge: '..1..', Holes: '...2.', Crates: '1....' };
    const layers = Object.entries(rows).map(([name, row]) => tileLayer(name, [row]));
    const solid = [{ outside: [{ layer: 'Deck' }, { layer: 'Bridge' }] }, { layer: 'Crates' }];
    const level = parseLevel(tiledJson(layers, { tilesets }), { solid });
    expect([picture(level), level.solid]).toEqual([['#..o#'], solid]);
  });

  test('takes a floor that says it is not solid for a floor', () => {
    const tilesets = [tileset({ 1: { properties: properties({ solid: false }) } })];
    expect(cells(tiledJson([tileLayer('Deck', ['1.'])], { tilesets }), { outside: { layer: 'Deck' } })).toEqual(['.#']);
  });

  test('is refused if it is misspelt, empty, mixed, nested or for another option', () => {
    const read = (options: ParseLevelOptions) => () => parseLevel(tiledJson([tileLayer('Floor', ['1.'])]), options);
    const outside = { layer: 'Floor' };
    expect(read({ solid: { outside: { layer: 'Flor' } } })).toThrow(/matches solid: .*"Flor".*outside: .*"Floor"/);
    expect(read({ solid: { outside: [] } })).toThrow(/outside must be one rule for the floor/);
    expect(read({ solid: { outside, layer: 'Floor' } })).toThrow(/stands alone/);
    expect(read({ solid: { outside: { outside } } })).toThrow(/unknown option "outside"/);
    expect(read({ hazards: { outside } })).toThrow(/unknown option "outside"/);
  });
});
