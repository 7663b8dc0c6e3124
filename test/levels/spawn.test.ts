import { Wait, World, cells } from 'baddies';
import type { WaypointGraph } from 'baddies';
import { creep, Flight } from 'baddies/encounters';
import { loadLevel, parseLevel, spawnLevel } from 'baddies/levels';
import type { Level } from 'baddies/levels';
import { guard, shooter, swarmer } from 'baddies/presets';
import { describe, expect, test, vi } from 'vitest';
import { type Json, entityLayer, fields, intGrid, ldtk, ldtkLevel } from './maps.js';
import { objectLayer, properties, tileLayer, tiledJson } from './maps.js';

const YARD = ['......', '..#...', '......'];
const idle = { brain: () => new Wait(1) };

const levelOf = (...objects: Json[]) =>
  parseLevel(tiledJson([tileLayer('Walls', YARD), objectLayer('People', objects)]));
const worldOf = (level: Level) => new World({ terrain: level.grid });
const enemy = (values: Json = {}, more: Json = {}) => ({
  name: 'Bob',
  type: 'Enemy',
  x: 5,
  y: 5,
  properties: properties(values),
  ...more,
});

/** The overrides with which the type of each enemy was last made. */
function overridesIn(level: Level, hostProperties: string[] = []) {
  const seen = new Map<unknown, Json>();
  const record = (overrides: object, { id }: { id: unknown }) => (seen.set(id, overrides as Json), idle);
  spawnLevel(worldOf(level), level, { types: { enemy: record }, hostProperties });
  return [...seen.values()];
}

test('objects are spawned by class, in the bodies that the host makes, and the rest are left to it', () => {
  const level = levelOf(
    enemy({ squad: 'red', loot: 'key' }, { rotation: 90 }),
    { type: 'Chest' },
    enemy({ facing: 1 }),
  );
  const world = worldOf(level);
  const { agents, others } = spawnLevel(world, level, {
    types: { enemy: shooter },
    hostProperties: ['loot'],
    body: ({ x, y, properties }) => ({ x, y, loot: properties['loot'] }),
  });
  expect(world.agents).toEqual(agents);
  expect(agents.map(({ id, facing, squad, body }) => [id, facing, squad?.name, body.loot])).toEqual([
    [1, Math.PI / 2, 'red', 'key'],
    [3, 1, undefined, undefined],
  ]);
  expect(others).toEqual([level.objects[1]]);
});

describe('properties become overrides', () => {
  test('of any name, so a height to jump can be given in cells', () => {
    const level = levelOf(enemy({ jumpHeight: '3 cells', 'jump.gap': '2.5 cells' }));
    expect(overridesIn(level)).toEqual([{ jumpHeight: cells(3), jump: { gap: cells(2.5) } }]);
  });

  test('of movement, with the doors as text and any name for a material', () => {
    const values = { 'movement.flies': true, 'movement.costs.lava.hot': 30, 'movement.opens': 'door, gate' };
    expect(overridesIn(levelOf(enemy(values), enemy({ 'movement.opens': '' })))).toEqual([
      { movement: { flies: true, costs: { 'lava.hot': 30 }, opens: ['door', 'gate'] } },
      {},
    ]);
  });

  test('nested by dots or by classes, with cells and degrees understood', () => {
    const values = { cover: true, 'sight.range': '12 cells', sight: { angle: '90 degrees' }, 'weapon.magazine': 3 };
    expect(overridesIn(levelOf(enemy({ ...values, 'loot.gold': 1, team: '7' })), ['Loot'])).toEqual([
      { cover: true, sight: { range: cells(12), angle: Math.PI / 2 }, weapon: { magazine: 3 }, team: '7' },
    ]);
  });

  test('in LDtk by underscores, with unset fields left out and points as a route', () => {
    const values = { name: 'Bob', sight_range: 50, runSpeed: null, waypoints: [], route: [{ cx: 1, cy: 2 }] };
    const entities = entityLayer([{ __identifier: 'Enemy', px: [0, 0], fieldInstances: fields(values) }]);
    const level = parseLevel(ldtk([ldtkLevel('Yard', [entities, intGrid('Map', YARD)], { pxWid: 60 })]));
    expect(overridesIn(level)).toEqual([{ sight: { range: 50 }, route: [{ x: 15, y: 25 }] }]);
  });

  test('a route is a polyline, by reference or by name, or a list of points', () => {
    const beat = { name: 'beat', x: 5, y: 25, polyline: [0, 30].map((x) => ({ x, y: 0 })) };
    const routed = (type: string, value: unknown) => enemy({}, { properties: [{ name: 'route', type, value }] });
    const list = [2, 3].map((value) => ({ type: 'object', value }));
    const stops = [5, 35].map((x) => ({ point: true, x, y: 25 }));
    const level = levelOf(beat, ...stops, routed('object', 1), routed('string', 'Beat'), routed('list', list));
    expect(overridesIn(level)).toEqual(Array(3).fill({ route: stops.map(({ x, y }) => ({ x, y })) }));
  });

  test('a lane or a flight’s curve is a polyline in Tiled, or a list of points in LDtk', async () => {
    const drawn = { name: 'swoop', x: 5, y: 25, polyline: [0, 30].map((x) => ({ x, y: 0 })) };
    const tiled = levelOf(drawn, enemy({ route: 'swoop' }));
    const fieldInstances = fields({ curve: [0, 3].map((cx) => ({ cx, cy: 2 })) });
    const entities = entityLayer([{ __identifier: 'Swoop', px: [0, 0], fieldInstances }]);
    const other = parseLevel(ldtk([ldtkLevel('Yard', [entities, intGrid('Map', YARD)], { pxWid: 60 })]));
    const world = worldOf(tiled);
    spawnLevel(world, tiled, { types: { enemy: creep } });
    for (const curve of [tiled.objects[0]!.points, other.objects[0]!.properties['curve']])
      world.run(() => new Flight({ type: idle, curve, makeBody: (place) => place }));
    const ends = [];
    world.on('arrived').subscribe(({ agent: { body } }) => ends.push(world.terrain.cellAt(body)));
    for (let frame = 0; frame < 150; frame++) await world.tick(1 / 30);
    expect(ends).toEqual(Array(3).fill({ column: 3, row: 2 }));
  });

  test('waypoints become one shared graph, linked where the body fits', () => {
    const marks = [5, 45].map((x) => ({ type: 'Waypoint', point: true, x, y: 8 }));
    const level = levelOf(...marks, enemy({ waypoints: 'waypoint' }), enemy({ waypoints: 'waypoint' }));
    const [first, second] = overridesIn(level).map(({ waypoints }) => waypoints as WaypointGraph);
    expect(first).toBe(second);
    expect(first!.points).toEqual(marks.map(({ x, y }) => ({ x, y })));
    expect(level.grid.lineOfSight(first!.points[0]!, first!.points[1]!)).toBe(true);
    expect(first!.hops(0, 1)).toBe(Infinity);
    expect(spawnLevel(worldOf(level), level, { types: { enemy: swarmer } }).agents).toHaveLength(2);
  });

  test('no name reaches a prototype', () => {
    overridesIn(levelOf(enemy({ '__proto__.polluted': true, 'constructor.prototype.polluted': true })));
    expect('polluted' in {}).toBe(false);
  });
});

describe('a wrong object is named, and nothing is spawned or made', () => {
  test.each<[string, Json, RegExp]>([
    ['a property of the wrong type', enemy({ runSpeed: 'fast' }), /runSpeed must be .*got "fast"/],
    ['a misspelt property', enemy({ covr: true }), /unknown option "covr".*hostProperties/],
    ['a property set twice', enemy({ sight: 3, 'sight.range': 4 }), /more than one property sets sight/],
    ['a route to a deleted object', enemy({ route: 99 }), /id 99, which is not in this level/],
    ['a route with an unknown name', enemy({ route: 'beat' }), /no object has that name/],
    ['a squad that is not a name', enemy({ squad: true }), /squad must be a string/],
    ['a place inside a wall', enemy({}, { x: 25, y: 15 }), /inside a wall/],
  ])('%s', (_, wrong, cause) => {
    const level = levelOf(enemy({}, { name: 'Ann' }), wrong);
    const world = worldOf(level);
    const [body, listener] = [vi.fn(), vi.fn()];
    world.events.subscribe(listener);
    const spawn = () => spawnLevel(world, level, { types: { enemy: shooter }, body });
    expect(spawn).toThrow('spawnLevel: Enemy "Bob" (id 2): ');
    expect(spawn).toThrow(cause);
    expect([world.agents, body.mock.calls, listener.mock.calls]).toEqual([[], [], []]);
  });
});

test('when the host fails to make a body, the agents before it are removed again', () => {
  const level = levelOf(enemy(), enemy());
  const world = worldOf(level);
  const body = vi.fn().mockReturnValueOnce({ x: 5, y: 5 });
  expect(() => spawnLevel(world, level, { types: { enemy: shooter }, body })).toThrow(/\(id 2\): spawn: body/);
  expect(world.agents).toEqual([]);
});

test("a brain and a health function meet only the host's real body", () => {
  const level = levelOf(enemy());
  const [brain, health] = [vi.fn(idle.brain), vi.fn((body: { life: { left: number } }) => body.life.left)];
  const body = () => ({ x: 5, y: 5, life: { left: 3 } });
  spawnLevel(worldOf(level), level, { types: { enemy: () => ({ brain, health }) }, body });
  expect(brain).toHaveBeenCalledTimes(1);
});

test('misuse is named, with the fix', () => {
  const level = levelOf(enemy());
  const world = worldOf(level);
  expect(() => spawnLevel(world, level, { types: { enemy: shooter() as never } })).toThrow(/a preset, not yet called/);
  expect(() => spawnLevel(world, Promise.resolve(level) as never, { types: {} })).toThrow(/await loadLevel/);
  expect(() => spawnLevel(world, level, { type: {} } as never)).toThrow(/unknown option "type"/);
  spawnLevel(world, level, { types: { enemy: shooter } });
  expect(() => spawnLevel(world, level, { types: { enemy: shooter } })).toThrow(/has that id already/);
});

test('a guard placed in the editor walks the route drawn for it', async () => {
  const level = await loadLevel('examples/levels/outpost.tmx');
  const world = worldOf(level);
  const [sentry] = spawnLevel(world, level, { types: { guard } }).agents;
  let ahead = level.objects.find(({ shape }) => shape === 'polygon')!.points;
  for (let frame = 0; frame < 30 * 30; frame++) {
    await world.tick(1 / 30);
    ahead = ahead.filter(({ x, y }) => Math.hypot(x - sentry!.x, y - sentry!.y) > 12);
  }
  expect(ahead).toEqual([]);
});

test('filter leaves hidden enemies to the host, and a hidden route still serves', () => {
  const path = {
    name: 'Beat',
    visible: false,
    polyline: [
      { x: 5, y: 5 },
      { x: 45, y: 5 },
    ],
  };
  const level = levelOf(enemy({ route: 'Beat' }), enemy({}, { visible: false }), path);
  const { agents, others } = spawnLevel(worldOf(level), level, {
    types: { enemy: guard },
    filter: ({ hidden }) => !hidden,
  });
  expect([agents, others].map((list) => list.map(({ id }) => id))).toEqual([[1], [2, 3]]);
  expect(() => spawnLevel(worldOf(level), level, { types: {}, filter: true as never })).toThrow(
    /filter must be a function/,
  );
});

test('an enemy that is flipped in Tiled faces the other way, unless it has a facing', () => {
  const [across, down] = [0x80000001, 0x40000001];
  const tiles = [{ gid: 1 }, { gid: across }, { gid: down }, { gid: across, rotation: 90 }];
  const level = levelOf(
    ...tiles.map((tile) => enemy({}, { y: 15, ...tile })),
    enemy({ facing: 1 }, { y: 15, gid: across }),
  );
  const { agents } = spawnLevel(worldOf(level), level, { types: { enemy: shooter } });
  expect(agents.map(({ facing }) => facing)).toEqual([0, -Math.PI, 0, -Math.PI / 2, 1]);
});

describe('a list of points in LDtk', () => {
  function drawnAs(editorDisplayMode: string, ...columns: number[]) {
    const fieldInstances = [{ __identifier: 'route', defUid: 7, __value: columns.map((cx) => ({ cx, cy: 0 })) }];
    const layers = [entityLayer([{ __identifier: 'Enemy', px: [0, 0], fieldInstances }]), intGrid('Map', YARD)];
    const project = ldtk([ldtkLevel('Yard', layers, { pxWid: 60 })]);
    Object.assign(project.defs!, { entities: [{ fieldDefs: [{ uid: 7, editorDisplayMode }] }] });
    const route = overridesIn(parseLevel(project))[0]!['route'] as { x: number }[] | undefined;
    return route?.map(({ x }) => x);
  }

  test.each(['PointPath', 'PointPathLoop'])('starts at its entity if it is drawn as a %s', (mode) => {
    expect([drawnAs(mode, 4), drawnAs(mode, 0, 4), drawnAs(mode)]).toEqual([[5, 45], [5, 45], undefined]);
  });

  test.each(['Points', 'PointStar'])('is just its points if it is drawn as %s', (mode) => {
    expect(drawnAs(mode, 4)).toEqual([45]);
  });
});
