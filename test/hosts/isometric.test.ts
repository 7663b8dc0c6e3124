import { Dash, FindPath, Grid, Task, Wait, type Agent } from 'baddies';
import { describe, expect, test } from 'vitest';
import { ex } from './excalibur-stage.js';
import { PHASERS } from './phaser-stage.js';
import { draw } from './stage.js';
import { arcadeYard, excaliburYard, matterYard } from './yards.js';

const MAP = ['.......', '...#...', '...#...', '...#...', '.......'];
const idler = { brain: () => new Wait(Infinity) };
const near = ({ x, y }, digits = 5) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });

/** Diamonds of 96 by 48. `tileAt` is the engine's own account of which tile is at a place. */
function phaserLayer(Phaser, { scene }, x, y) {
  const orientation = Phaser.Tilemaps.Orientation.ISOMETRIC;
  const size = { tileWidth: 96, tileHeight: 48, width: MAP[0]!.length, height: MAP.length };
  const map = new Phaser.Tilemaps.Tilemap(scene, new Phaser.Tilemaps.MapData({ ...size, orientation }));
  const tilemap = map.createBlankLayer('walls', map.addTilesetImage('blank', 'blank', 32, 32), x, y);
  tilemap.putTilesAt(
    MAP.map((row) => Array.from(row, (cell) => Number(cell === '#'))),
    0,
    0,
  );
  return { tilemap: tilemap.setCollision(1), tileAt: ({ x, y }) => tilemap.getIsoTileAtWorldXY(x, y, true, true) };
}

function excaliburLayer({ scene }, x, y) {
  const size = { tileWidth: 96, tileHeight: 48, columns: MAP[0]!.length, rows: MAP.length };
  const tilemap = new ex.IsometricMap({ ...size, pos: ex.vec(x, y) });
  for (const tile of tilemap.tiles) tile.isSolid = MAP[tile.y]![tile.x] === '#';
  scene.add(tilemap);
  return { tilemap, tileAt: ({ x, y }) => tilemap.getTileByPoint(ex.vec(x, y)) };
}

describe.each<any[]>([
  ...PHASERS.map((Phaser) => [`Arcade ${Phaser.VERSION}`, () => arcadeYard(Phaser), phaserLayer.bind(null, Phaser)]),
  ['Matter', () => matterYard(PHASERS[2]), phaserLayer.bind(null, PHASERS[2])],
  ['Excalibur', excaliburYard, excaliburLayer],
])('an isometric map under %s', (_, openYard, addLayer) => {
  async function open() {
    const yard = await openYard();
    const { tilemap, tileAt } = addLayer(yard, 400, 100);
    const world = yard.makeWorld({ tilemap, saveable: true });
    const drawnAt = (column, row) => world.toScreen(world.grid.centreOf(column, row));
    const figureOn = (column, row) => yard.figure(drawnAt(column, row).x, drawnAt(column, row).y);
    return { ...yard, flat: yard.tilemap, tilemap, tileAt, world, drawnAt, figureOn };
  }
  const placeOf = (sprite) => ({ x: (sprite.pos ?? sprite).x, y: (sprite.pos ?? sprite).y });

  test("has square cells of the diamond's height, whose corners are drawn where the engine has that tile's", async () => {
    const { world, tileAt } = await open();
    expect([draw(world.grid), world.grid.cellWidth, world.grid.cellHeight]).toEqual([MAP, 48, 48]);
    for (const x of [5 * 48 + 1, 6 * 48 - 1]) {
      for (const y of [2 * 48 + 1, 3 * 48 - 1]) {
        const { x: column, y: row } = tileAt(world.toScreen({ x, y }));
        expect([column, row, world.toWorld(world.toScreen({ x, y }))]).toEqual([5, 2, near({ x, y })]);
      }
    }
  });

  test('an enemy walks round a wall, and its sprite is drawn where it is', async () => {
    const { world, figureOn, drawnAt, play, tileAt } = await open();
    const sprite = figureOn(1, 2);
    const agent = world.spawn(sprite, { brain: () => new FindPath(world.grid.centreOf(5, 2)) });
    expect([placeOf(agent), agent.radius]).toEqual([near({ x: 72, y: 120 }), expect.closeTo(15)]);
    const visited = new Set();
    await play(240, () => void visited.add(MAP[tileAt(placeOf(sprite)).y]![tileAt(placeOf(sprite)).x]));
    expect([agent.run.result?.arrived, visited, placeOf(sprite)]).toEqual([
      true,
      new Set('.'),
      near(drawnAt(5, 2), -1.3),
    ]);
  });

  test('a dash goes as far along either axis, and neither a dash nor a push goes through a wall', async () => {
    const { world, figureOn, play } = await open();
    const dash = (angle, seconds) => ({ brain: () => new Dash(angle, { speed: 480, seconds }) });
    const agents = [
      world.spawn(figureOn(0, 0), dash(0, 0.2)),
      world.spawn(figureOn(6, 0), dash(Math.PI / 2, 0.2)),
      world.spawn(figureOn(0, 2), dash(0, 1)),
      world.spawn(figureOn(5, 3), idler),
    ];
    agents[3].push({ x: -4000, y: 0 });
    await play(90);
    const ends = [
      { x: 120, y: 24 },
      { x: 312, y: 120 },
      { x: 129, y: 120 },
      { x: 207, y: 168 },
    ];
    expect([agents.map(placeOf), agents[2].run.result]).toEqual([ends.map((end) => near(end, 0)), { hitWall: true }]);
  });

  test('one that is steered blindly at a wall stops there, though the engine has no wall', async () => {
    class March extends Task<never, Agent> {
      protected start() {
        this.agent.steer(this, { x: 200, y: 0 });
      }
    }
    const { world, figureOn, play } = await open();
    const agent = world.spawn(figureOn(1, 2), { brain: () => new March() });
    await play(90);
    expect(placeOf(agent)).toEqual(near({ x: 129, y: 120 }, 0));
  });

  test('a restore puts a sprite back where it was drawn', async () => {
    const { world, figureOn, drawnAt, play } = await open();
    const sprite = figureOn(1, 2);
    world.spawn(sprite, { brain: () => new FindPath(world.grid.centreOf(5, 2)) });
    const saved = world.save();
    await play(30);
    await world.restore(saved);
    expect(placeOf(sprite)).toEqual(near(drawnAt(1, 2), 3));
  });

  test('a static body is a wall on the cell where it is drawn', async () => {
    const { world, block, drawnAt, play } = await open();
    block(drawnAt(5, 1).x, drawnAt(5, 1).y, 20, 10);
    await play(3);
    expect(draw(world.grid)).toEqual(MAP.with(1, '...#.#.'));
  });

  test('layers that are whole diamonds apart share a grid, and a square layer is refused beside them', async () => {
    const yard = await open();
    const { makeWorld, tilemap, flat } = yard;
    const { grid } = makeWorld({ tilemap: [tilemap, addLayer(yard, 400 - 48, 100 - 24).tilemap] });
    expect([grid.origin, draw(grid)[1]]).toEqual([{ x: -48, y: 0 }, '...##...']);
    expect(() => makeWorld({ tilemap: [flat, tilemap] })).toThrow(/got diamonds of 96×48 and squares of 32×32/);
  });

  test('a terrain is drawn by its projection, and with none the picture is the world', async () => {
    const { world, makeWorld, figureOn, tilemap } = await open();
    const terrain = Grid.fromRows(MAP, { cellSize: 48 });
    const player = makeWorld({ terrain, projection: world }).addPlayer(figureOn(1, 2));
    expect(placeOf(player)).toEqual(near({ x: 72, y: 120 }));
    expect(makeWorld({ terrain }).toScreen({ x: 3, y: 4 })).toEqual({ x: 3, y: 4 });
    expect(() => makeWorld({ tilemap, projection: world })).toThrow(/a projection goes with a terrain/);
    expect(() => makeWorld({ terrain, projection: {} })).toThrow(/projection.toScreen must be a function/);
    expect(() => world.toWorld({ x: 1 })).toThrow(/toWorld: point/);
  });
});
