import { expect, test } from 'vitest';
import { cells, FindPath, Grid, HoldToken, LieDormant, SearchArea, Sequence, TakeCover, Wait, World } from 'baddies';
import { drawOverlay } from 'baddies/debug';
import { testTask } from 'baddies/testing';

/** A context that lists what is drawn on it. */
function recorder({ zoom = 1, x = 0, y = 0 } = {}) {
  const shapes = [];
  const saved = [];
  const ignore = () => {};
  const context = {
    canvas: { width: 640, height: 480 },
    globalAlpha: 1,
    lineWidth: 1,
    getTransform: () => ({ a: zoom, b: 0, c: 0, d: zoom, e: -x * zoom, f: -y * zoom }),
    save: () => saved.push({ globalAlpha: context.globalAlpha, lineWidth: context.lineWidth }),
    restore: () => Object.assign(context, saved.pop()),
    beginPath: () => shapes.push({ points: [] }),
    lineTo: (x, y) => shapes.at(-1).points.push({ x, y }),
    arc: (x, y, radius) => Object.assign(shapes.at(-1), { x, y, radius }),
    rect: (x, y, side) => Object.assign(shapes.at(-1), { x: x + side / 2, y: y + side / 2, side }),
    stroke: () => (shapes.at(-1).width = context.lineWidth),
    fillText: (text) => shapes.push({ text }),
    closePath: ignore,
    fill: ignore,
    setLineDash: ignore,
    translate: ignore,
    scale: ignore,
  };
  return { context, shapes, saved };
}

function drawn(world, layer, view) {
  const { context, shapes } = recorder(view);
  drawOverlay(context, world, { layers: layer && [layer] });
  return shapes;
}

const map = ['#########', '#E..#...#', '#...#.P.#', '#.......#', '#########'];
const idle = () => new Wait(Infinity);

test('a cone is drawn from the agent as far as the wall, unless it sees through walls', () => {
  const reach = (throughWalls) => {
    const { world } = testTask(idle(), { map, traits: { sight: { range: 200, angle: 0.2, throughWalls } } });
    const [{ points }] = drawn(world, 'sight');
    expect(points[0]).toEqual({ x: 48, y: 48 });
    return Math.max(...points.map(({ x }) => x));
  };
  expect(reach(false)).toBeCloseTo(128);
  expect(reach(true)).toBeGreaterThan(246);
});

test('endless senses are drawn with finite numbers', () => {
  const { world } = testTask(idle(), { traits: { sight: { range: Infinity }, hearing: { running: Infinity } } });
  const shapes = drawn(world);
  expect(shapes).toHaveLength(1);
  expect(shapes[0].points.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
});

test('each range of hearing is a circle', () => {
  const { world } = testTask(idle(), { traits: { hearing: { walking: cells(2), running: 100 }, presence: 20 } });
  expect(drawn(world, 'hearing').map(({ radius }) => radius)).toEqual([64, 100, 20]);
});

test('a noise is a ring as far as it has grown', async () => {
  const t = testTask(idle());
  t.world.noise({ x: 5, y: 6, radius: 100, duration: 1 });
  await t.advance(0.5);
  expect(drawn(t.world, 'noises')).toMatchObject([{ x: 5, y: 6, radius: expect.closeTo(50) }]);
});

test('a door that stayed shut is marked from when the agent gives up on it until it forgets', async () => {
  const legend = { d: { blocksWalking: true, material: 'door' } };
  const terrain = Grid.fromRows(['...#...', '...d...', '...#...', '.......'], { legend });
  const world = new World({ terrain });
  const walk = () => new Sequence([new FindPath({ x: 208, y: 48 }), idle()]);
  world.spawn({ x: 16, y: 48 }, { movement: { opens: ['door'] }, brain: walk });
  const marksAt = async (time) => {
    while (world.time < time) await world.tick(0.05);
    return drawn(world, 'doors').filter(({ side }) => side);
  };
  expect(await marksAt(2)).toEqual([]);
  expect(await marksAt(5)).toMatchObject([{ x: 112, y: 48, side: 32 }]);
  expect(await marksAt(70)).toEqual([]);
});

test('a path runs from the agent round the wall to its goal, and is gone on arrival', async () => {
  const t = testTask(new FindPath({ x: 240, y: 48 }), { map });
  await t.advance(0.1);
  const [{ points }] = drawn(t.world, 'paths');
  expect(points[0]).toEqual({ x: t.agent.x, y: t.agent.y });
  expect(points.some(({ y }) => y > 96)).toBe(true);
  expect(points.at(-1)).toEqual({ x: 240, y: 48 });
  await t.advance(5);
  expect(drawn(t.world, 'paths')).toEqual([]);
});

test('the cover spot that is drawn is the one that the agent ends up in', async () => {
  const t = testTask(new TakeCover({ from: { x: 16, y: 80 } }), {
    map: ['...E.....', '.....#...', '.....#...', '.....#...', '.........'],
  });
  await t.advance(0.1);
  const [spot] = drawn(t.world, 'cover');
  await t.advance(5);
  expect(t.result.arrived).toBe(true);
  expect(Math.hypot(spot.x - t.agent.x, spot.y - t.agent.y)).toBeLessThan(t.agent.radius);
});

test('a search area covers the cells within a walk, and none behind the wall', async () => {
  const t = testTask(new SearchArea({ x: 112, y: 48 }, { range: cells(2) }), { map });
  await t.advance(0.1);
  const squares = drawn(t.world, 'searches').filter(({ side }) => side);
  expect(squares).toContainEqual(expect.objectContaining({ x: expect.closeTo(80), y: expect.closeTo(80) }));
  expect(squares.filter(({ x }) => x > 128)).toEqual([]);
});

test('a last known position and an alert mark are shown once there are any', () => {
  const { world, agent } = testTask(idle(), { map });
  expect([...drawn(world, 'contacts'), ...drawn(world, 'alerts')]).toEqual([]);
  agent.tell({ x: 200, y: 50 });
  expect(drawn(world, 'contacts').at(-1)).toMatchObject({ x: 200, y: 50 });
  agent.setAlert('suspicious');
  expect(drawn(world, 'alerts')).toEqual([{ text: '?' }]);
  agent.setAlert('combat');
  expect(drawn(world, 'alerts')).toEqual([{ text: '!' }]);
});

test('only the holder of a token is ringed', async () => {
  const world = new World();
  for (const x of [10, 100]) world.spawn({ x, y: 0 }, { brain: () => new HoldToken(idle()) }, { squad: 'red' });
  world.spawn({ x: 200, y: 0 }, { brain: idle });
  await world.tick(0.1);
  expect(drawn(world, 'tokens').map(({ x }) => x)).toEqual([10]);
});

test('of a crowd it draws those awake and nearest the middle of the view, unless told whom', async () => {
  const world = new World();
  for (let x = 0; x < 200; x++)
    world.spawn({ x: 10 * x, y: 240 }, { brain: x % 2 ? idle : () => new LieDormant(1), presence: 5 });
  await world.tick(0.1);
  const places = drawn(world, 'hearing', { x: 680 }).map(({ x }) => x);
  expect([places.length, Math.min(...places), Math.max(...places)]).toEqual([32, 690, 1310]);

  const { context, shapes } = recorder();
  const agents = [world.agents[1], world.agents[3]];
  world.remove(agents[0]);
  drawOverlay(context, world, { agents, layers: ['hearing'] });
  expect(shapes.map(({ x }) => x)).toEqual([30]);
});

test('lines are a pixel wide at any zoom, and the context is left as it was', () => {
  const world = new World({ terrain: Grid.fromRows(['...'], { cellSize: 1 }) });
  world.spawn({ x: 0.5, y: 0.5 }, { brain: idle });
  const { context, shapes, saved } = recorder({ zoom: 40 });
  drawOverlay(context, world);
  expect(shapes[0].width).toBe(1 / 40);
  expect([context.globalAlpha, context.lineWidth, saved]).toEqual([1, 1, []]);
  expect(drawn(world, undefined, { zoom: 0 })).toEqual([]);
});

test('a canvas in place of its context, or an unknown layer, is refused', () => {
  const { context } = recorder();
  expect(() => drawOverlay(context.canvas, new World())).toThrow("context must be canvas.getContext('2d')");
  expect(() => drawOverlay(context, new World(), { layers: ['cones'] })).toThrow(/one of .*"sight".*got "cones"/);
  expect(() => drawOverlay(context, new World(), { agents: [{ x: 0, y: 0 }] })).toThrow('an array of agents');
});
