import { Grid, Wait } from 'baddies';
import { parseLevel, spawnLevel } from 'baddies/levels';
import { PhaserWorld } from 'baddies/phaser';
import { shooter } from 'baddies/presets';
import type PhaserTypes from 'phaser';
import { describe, expect, test } from 'vitest';
import { PHASERS, phaserStage } from './phaser-stage.js';
import { draw, play } from './stage.js';

const idler = { brain: () => new Wait(Infinity) };

const tiledMap = () => ({
  orientation: 'orthogonal',
  width: 3,
  height: 1,
  tilewidth: 32,
  tileheight: 32,
  tilesets: [
    { firstgid: 1, name: 'blank', image: 'blank.png', tilewidth: 32, tileheight: 32, imagewidth: 64, imageheight: 32 },
  ],
  layers: [
    { type: 'tilelayer', name: 'Walls', x: 0, y: 0, width: 3, height: 1, encoding: 'base64', data: 'AQAAAAAAAAABAAAA' },
    { type: 'objectgroup', name: 'Enemies', objects: [{ id: 1, type: 'shooter', point: true, x: 48, y: 16 }] },
  ],
});

describe.each(PHASERS)('in Phaser $VERSION', (Phaser) => {
  function load(scene: PhaserTypes.Scene, tiled: object) {
    new Phaser.Loader.FileTypes.TilemapJSONFile(scene.load, 'town', tiled).addToCache();
    return scene.make.tilemap({ key: 'town' });
  }

  test("a level is read from Phaser's cache, and spawned into sprites", async () => {
    const { scene } = await phaserStage(Phaser);
    const map = load(scene, tiledMap());
    const tilemap = map.createLayer('Walls', map.addTilesetImage('blank')!).setCollision(1);
    const world = new PhaserWorld(scene, { tilemap });

    const level = parseLevel(scene.cache.tilemap.get('town').data);
    const sprite = scene.physics.add.sprite(0, 0, 'blank').setBodySize(20, 20);
    const body = ({ x, y }: { x: number; y: number }) => world.bodyOf(sprite.setPosition(x, y));
    const { agents } = spawnLevel(world, level, { types: { shooter }, body });
    for (const { grid } of [level, world])
      expect([0, 1, 2].map((x) => grid.isSolid(x, 0))).toEqual([true, false, true]);
    expect([agents[0]!.x, agents[0]!.radius, agents[0]!.body.sprite === sprite]).toEqual([48, 10, true]);
  });

  test('the clock runs in a scene with no dynamic body, unless physics is paused', async () => {
    const stage = await phaserStage(Phaser);
    stage.yardstick.destroy();
    await play(stage, 1);
    const { time } = stage.world;
    await stage.frame(20);
    stage.setPaused(true);
    await stage.frame(20);
    expect(stage.world.time - time).toBeCloseTo(0.02);
  });

  test('a paused or sleeping scene keeps its world, and plays no time', async () => {
    const stage = await phaserStage(Phaser);
    const agent = stage.world.spawn(stage.add({ x: 80, y: 80 }).sprite, idler);
    stage.scene.sys.pause();
    await play(stage, 3);
    stage.scene.sys.resume().sleep();
    await play(stage, 3);
    stage.scene.sys.wake();
    await stage.frame(20);
    expect([stage.world.time, agent.removed]).toEqual([0.02, false]);
  });

  test('a scene that is removed without shutting down disposes its world', async () => {
    const { scene, world } = await phaserStage(Phaser);
    const agent = world.spawn({ x: 80, y: 80 }, idler);
    scene.scene.remove();
    expect(agent.removed).toBe(true);
  });

  test('a sprite in a container is read and placed in world coordinates', async () => {
    const stage = await phaserStage(Phaser);
    const prop = stage.add({ x: 10, y: 20 });
    stage.scene.add.container(100, 40, [prop.sprite]).setScale(2);
    const agent = stage.world.spawn(prop.sprite, idler);
    await play(stage, 1);
    expect([agent.x, agent.y, agent.radius, prop.centre()]).toEqual([120, 80, 20, { x: 120, y: 80 }]);
    agent.body.x = 300;
    await play(stage, 1);
    expect(prop.centre()).toEqual({ x: 300, y: 80 });
  });

  test("health can be the sprite's own", async () => {
    const stage = await phaserStage(Phaser);
    const world = new PhaserWorld(stage.scene);
    const sprite = stage.scene.physics.add.image(80, 80, 'blank').setData('hp', 3);
    const agent = world.spawn(sprite, shooter({ health: (body) => body.sprite.getData('hp') }));
    sprite.setData('hp', 0);
    await play(stage, 1);
    expect([agent.maxHealth, agent.removed]).toEqual([3, true]);
    // @ts-expect-error: an agent's body is not the sprite itself.
    expect(() => world.spawn(sprite, shooter({ health: (body: typeof sprite) => body.getData('hp') }))).toThrow(
      TypeError,
    );
  });

  test('what Arcade cannot move or a grid cannot hold is refused, with the fix', async () => {
    const { scene, world, tilemap } = await phaserStage(Phaser);
    expect(() => world.spawn(scene.add.image(80, 80, 'blank'), idler)).toThrow(/physics.add.existing/);
    expect(() => world.spawn(scene.physics.add.staticImage(80, 80, 'blank'), idler)).toThrow(
      /body is static.*physics.add.sprite/,
    );
    expect(() => new PhaserWorld(scene, { tilemap: tilemap.tilemap })).toThrow(/map.createLayer/);
    tilemap.layer.orientation = Phaser.Tilemaps.Orientation.HEXAGONAL;
    expect(() => new PhaserWorld(scene, { tilemap })).toThrow(/hexagonal/);
    tilemap.layer.orientation = Phaser.Tilemaps.Orientation.STAGGERED;
    expect(() => new PhaserWorld(scene, { tilemap })).toThrow(/staggered/);
    expect(() => new PhaserWorld(new Phaser.Scene())).toThrow(/default: 'arcade'/);
  });

  test("an infinite map's layers are read where their chunks lie", async () => {
    const { scene } = await phaserStage(Phaser);
    const chunked = (name: string, x: number, y: number, data: number[]) => ({
      type: 'tilelayer',
      name,
      x: 0,
      y: 0,
      startx: x,
      starty: y,
      width: 2,
      height: 2,
      chunks: [{ x, y, width: 2, height: 2, data }],
    });
    const layers = [chunked('West', -2, -2, [1, 0, 0, 1]), chunked('East', 0, 0, [0, 1, 1, 0])];
    const map = load(scene, { ...tiledMap(), infinite: true, layers });
    const tileset = map.addTilesetImage('blank')!;
    const tilemap = layers.map(({ name }) => map.createLayer(name, tileset).setCollision(1));
    const { grid } = new PhaserWorld(scene, { tilemap });
    expect([grid.origin, draw(grid)]).toEqual([{ x: -64, y: -64 }, ['#...', '.#..', '...#', '..#.']]);
  });

  test.each([
    [16, ['......', '.##...', '.##...', '......', '......', '......']],
    [8, ['......', '.##...', '.##...', '......', '......', '......']],
    [32, ['......', '.#....', '......', '......', '......', '......']],
  ])('a tile of 32 units on cells of %i blocks the cells that it does in Arcade', async (size, walls) => {
    const { scene } = await phaserStage(Phaser);
    const data = Array.from({ length: 36 }, (_, i) => Number(i === 7));
    const layers = [{ type: 'tilelayer', name: 'Walls', x: 0, y: 0, width: 6, height: 6, data }];
    const map = load(scene, { ...tiledMap(), width: 6, height: 6, tilewidth: size, tileheight: size, layers });
    const tilemap = map.createLayer('Walls', map.addTilesetImage('blank')!).setCollision(1);
    const { grid } = new PhaserWorld(scene, { tilemap });

    const probe = scene.physics.add.image(0, 0, 'blank').setBodySize(2, 2);
    const collides = (column: number, row: number) => {
      const { x, y } = grid.centreOf(column, row);
      probe.setPosition(x, y).body.updateFromGameObject();
      return scene.physics.overlap(probe, tilemap, undefined, (_, tile: any) => tile.collides);
    };
    expect(draw(Grid.from({ columns: 6, rows: 6, cell: collides }))).toEqual(walls);
    expect(draw(grid)).toEqual(walls);
  });

  test('a static player is read and placed by its body', async () => {
    const { scene, world } = await phaserStage(Phaser);
    const statue = scene.physics.add.staticImage(100, 50, 'blank').setOrigin(0).refreshBody();
    const player = world.addPlayer(statue);
    expect([player.x, player.y, player.radius]).toEqual([132, 66, 32]);
    world.bodyOf(statue).x = 332;
    expect([statue.x, statue.body.center.x]).toEqual([300, 332]);
    expect(scene.physics.overlapRect(330, 60, 4, 4, false, true).length).toBe(1);
  });

  test('a shape that was scaled before it got its body has the size that Arcade gives it', async () => {
    const stage = await phaserStage(Phaser);
    const shape = stage.scene.physics.add.existing(stage.scene.add.rectangle(80, 80, 10, 10).setScale(2));
    const agent = stage.world.spawn(shape, idler);
    await play(stage, 1);
    const { center, halfWidth } = shape.body as PhaserTypes.Physics.Arcade.Body;
    expect([agent.x, agent.radius]).toEqual([center.x, halfWidth]);
  });
});
