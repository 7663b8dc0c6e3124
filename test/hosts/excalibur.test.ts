import { FindPath, Sequence, Wait } from 'baddies';
import { ExcaliburWorld } from 'baddies/excalibur';
import { expect, test } from 'vitest';
import { ex, excaliburStage } from './excalibur-stage.js';
import { play } from './stage.js';

const walker = { brain: () => new FindPath({ x: 900, y: 80 }) };

test('a persistent world waits while the game is in another scene', async () => {
  const stage = await excaliburStage();
  const world = new ExcaliburWorld(stage.scene, { persistent: true });
  const agent = world.spawn(stage.add({ x: 80, y: 80 }).sprite, walker);
  await stage.leave();
  await play(stage, 5);
  await stage.engine.goToScene('scene');
  await stage.frame(20);
  expect([world.time, agent.removed]).toEqual([0.02, false]);
});

test('a world made in a paused scene starts paused', async () => {
  const stage = await excaliburStage();
  stage.setPaused(true);
  const world = new ExcaliburWorld(stage.scene);
  await play(stage, 3);
  expect(world.time).toBe(0);
});

test('an actor that ignores a pause does not drift through it', async () => {
  const stage = await excaliburStage();
  const prop = stage.add({ x: 80, y: 80 });
  prop.sprite.canPause = false;
  stage.world.spawn(prop.sprite, walker);
  await play(stage, 20);
  const { x } = prop.centre();
  stage.setPaused(true);
  await play(stage, 5);
  expect([x > 80, prop.centre().x]).toEqual([true, x]);
});

test('a body that the realistic solver has put to sleep wakes to walk', async () => {
  const stage = await excaliburStage({}, { solver: ex.SolverStrategy.Realistic });
  const prop = stage.add({ x: 80, y: 80 });
  stage.world.spawn(prop.sprite, { brain: () => new Sequence([new Wait(0.2), walker.brain()]) });
  await play(stage, 2);
  prop.sprite.body.isSleeping = true;
  await play(stage, 60);
  expect(prop.centre().x).toBeGreaterThan(150);
});

test('a child actor with no collider is read and placed in world coordinates', async () => {
  const { scene } = await excaliburStage();
  const [parent, child] = [new ex.Actor({ x: 100, y: 40, scale: ex.vec(2, 2) }), new ex.Actor({ x: 10, y: 20 })];
  scene.add(parent.addChild(child));
  const agent = new ExcaliburWorld(scene).spawn(child, walker);
  expect([agent.x, agent.y, agent.radius]).toEqual([120, 80, 0.35 * 32]);
  agent.body.x = 300;
  expect([child.pos.x, child.pos.y]).toEqual([100, 20]);
});

test('the grid of a scaled map is where its tiles are drawn, and a rotated map or an actor is refused', async () => {
  const { scene, tilemap } = await excaliburStage({ at: { x: 5, y: 8 } });
  tilemap.scale = ex.vec(2, 3);
  const { x, y } = tilemap.getTile(4, 1).bounds.center;
  expect(new ExcaliburWorld(scene, { tilemap }).grid.centreOf(4, 1)).toEqual({ x, y });
  tilemap.rotation = 1;
  expect(() => new ExcaliburWorld(scene, { tilemap })).toThrow(/rotation must be 0, got 1/);
  expect(() => new ExcaliburWorld(scene, { tilemap: new ex.Actor() as never })).toThrow(/must be a TileMap/);
});

test('a collider made in onInitialize gives the size, unless the game has given one', async () => {
  const stage = await excaliburStage();
  class Ogre extends ex.Actor {
    override onInitialize() {
      this.collider.useBoxCollider(60, 40);
    }
  }
  const [ogre, runt, hero, child] = [100, 200, 300, 400].map((x) => new Ogre({ x, y: 96 }));
  for (const actor of [ogre, runt, hero, child]) stage.scene.add(actor);
  const { world } = stage;
  const agents = [world.spawn(ogre, walker), world.spawn(runt, { ...walker, radius: 5 })];
  const players = [world.addPlayer(hero), world.addPlayer(child, { size: 8 })];
  await play(stage, 1);
  expect([...agents, ...players].map(({ radius }) => radius)).toEqual([30, 5, 30, 4]);
  expect(agents[0]!.stats.radius).toBe(30);
});

test('an actor that grows in onInitialize is not sent through a gap that it does not fit', async () => {
  const stage = await excaliburStage({ map: ['....#....', '.........', '....#....'] });
  const ogre = new ex.Actor({ x: 48, y: 48 });
  ogre.onInitialize = () => void ogre.collider.useBoxCollider(40, 40);
  stage.scene.add(ogre);
  const agent = stage.world.spawn(ogre, { brain: () => new FindPath({ x: 240, y: 48 }) });
  await play(stage, 180, () => agent.run.status !== 'running');
  expect(agent.run.result).toMatchObject({ arrived: false });
  expect(agent.x).toBeLessThan(128);
});

test('a round actor is as wide however it is turned', async () => {
  const { scene, world } = await excaliburStage();
  const actor = new ex.Actor({ x: 80, y: 80, radius: 6, scale: ex.vec(2, 2), rotation: Math.PI / 4 });
  scene.add(actor);
  expect(world.spawn(actor, walker).radius).toBeCloseTo(12);
});

test('after its body is written to, the game can still move an actor', async () => {
  const stage = await excaliburStage();
  const { sprite } = stage.add({ x: 80, y: 80 });
  const body = stage.world.bodyOf(sprite);
  body.x = 200;
  expect(body.x).toBe(200);
  sprite.pos.x = 300;
  expect([body.x, sprite.globalPos.x]).toEqual([300, 300]);
});

test("a tilemap's walls are where its parent puts them, and a turned parent is refused", async () => {
  const stage = await excaliburStage({ at: { x: 5, y: 8 }, map: ['...#'] });
  const { scene, tilemap } = stage;
  const parent = new ex.Actor({ x: 100, y: 200, scale: ex.vec(2, 2) });
  scene.add(parent.addChild(tilemap));
  await play(stage, 1);
  const { x, y } = tilemap.collider.bounds.center;
  expect([x, y]).toEqual([334, 248]);
  expect(new ExcaliburWorld(scene, { tilemap }).grid.centreOf(3, 0)).toEqual({ x, y });
  parent.rotation = 1;
  expect(() => new ExcaliburWorld(scene, { tilemap })).toThrow(/tilemap.parent.rotation must be 0/);
});

test('a tilemap is a wall only while it is in its scene', async () => {
  const stage = await excaliburStage({ map: ['#'] });
  const isWallAfter = async (change: () => void) => {
    change();
    await play(stage, 1);
    return stage.world.grid.isSolid(0, 0);
  };
  expect(await isWallAfter(() => stage.scene.remove(stage.tilemap))).toBe(false);
  expect(await isWallAfter(() => stage.scene.add(stage.tilemap))).toBe(true);
  expect(await isWallAfter(() => new ex.Scene().transfer(stage.tilemap))).toBe(false);
});

test('a tilemap whose tiles are those of Excalibur 0.32 is refused, not read as having no walls', async () => {
  const { scene, tilemap } = await excaliburStage({ map: ['#'] });
  tilemap.tiles[0] = { solid: true };
  expect(() => new ExcaliburWorld(scene, { tilemap })).toThrow(/needs Excalibur 1.0 or later/);
});
