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

test('the grid of a scaled map is where its tiles are drawn, and a rotated or isometric map is refused', async () => {
  const { scene, tilemap } = await excaliburStage({ at: { x: 5, y: 8 } });
  tilemap.scale = ex.vec(2, 3);
  const { x, y } = tilemap.getTile(4, 1).bounds.center;
  expect(new ExcaliburWorld(scene, { tilemap }).grid.centreOf(4, 1)).toEqual({ x, y });
  tilemap.rotation = 1;
  expect(() => new ExcaliburWorld(scene, { tilemap })).toThrow(/rotation must be 0, got 1/);
  const slanted = new ex.IsometricMap({ tileWidth: 32, tileHeight: 16, rows: 1, columns: 1 });
  expect(() => new ExcaliburWorld(scene, { tilemap: slanted as never })).toThrow(/must be a TileMap/);
});
