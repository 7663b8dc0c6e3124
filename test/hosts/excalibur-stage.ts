import { ExcaliburWorld } from 'baddies/excalibur';
import type * as Excalibur from 'excalibur';
import { loadEngine } from './blank-page.js';
import { HALL, settle } from './stage.js';
import type { Stage, StageOptions } from './stage.js';

export const ex = loadEngine<typeof Excalibur>('excalibur/build/esm/excalibur.js');
ex.Flags.useCanvasGraphicsContext();
ex.Logger.getInstance().defaultLevel = ex.LogLevel.Error;

const count = ({ events }: { events: any }) =>
  [events._listeners, events._listenersOnce].flatMap(Object.values).flat().filter(Boolean).length;

export async function excaliburStage(options: StageOptions = {}, physics?: Excalibur.PhysicsConfig) {
  const { fixed, at = { x: 0, y: 0 }, scale = 1, map = HALL } = options;
  const scene = new ex.Scene();
  const engine = new ex.Engine({
    width: 320,
    height: 240,
    fixedUpdateFps: fixed,
    physics: physics ?? true,
    scenes: { scene, menu: new ex.Scene() },
    garbageCollection: false,
    suppressConsoleBootMessage: true,
    suppressMinimumBrowserFeatureDetection: true,
    suppressPlayButton: true,
  });
  engine.onFatalException = (error) => {
    throw error;
  };
  const clock = engine.debug.useTestClock();
  // There is no screen to draw on.
  Object.assign(engine, { _draw() {} });
  await engine.start();
  await engine.goToScene('scene');

  // Larger tiles rather than `tilemap.scale`, with which Excalibur 1.0 puts the tiles' colliders in the wrong place.
  const size = { tileWidth: 32 * scale, tileHeight: 32 * scale, rows: map.length, columns: map[0]!.length };
  const tilemap = new ex.TileMap({ ...size, pos: ex.vec(at.x, at.y) });
  for (const tile of tilemap.tiles) tile.isSolid = map[tile.y]![tile.x] === '#';
  const yardstick = new ex.Actor({ y: -500, vel: ex.vec(1, 0) });
  scene.add(tilemap);
  scene.add(yardstick);

  const stage = {
    world: new ExcaliburWorld(scene, { tilemap }),
    makeWorld: (options) => new ExcaliburWorld(scene, options),
    tilemap,
    add({ x, y }, lopsided) {
      const shape = lopsided
        ? {
            x: x - 90,
            y: y + 44,
            scale: ex.vec(2, 2),
            collider: ex.Colliders.Box(10, 10, ex.vec(0, 1), ex.vec(80, -34)),
          }
        : { x, y, width: 20, height: 20 };
      const actor = new ex.Actor({ ...shape, collisionType: ex.CollisionType.Active });
      scene.add(actor);
      return {
        sprite: actor,
        centre: () => ({ x: actor.collider.bounds.center.x, y: actor.collider.bounds.center.y }),
        destroy: () => actor.kill(),
        toPool: () => scene.world.remove(actor),
        fromPool(to) {
          actor.pos = ex.vec(to.x, to.y);
          scene.add(actor);
        },
        listeners: () => count(actor),
      };
    },
    async frame(ms) {
      const before = yardstick.pos.x;
      clock.step(ms);
      await settle();
      return yardstick.pos.x - before;
    },
    adopt(actor, { x, y, scale, rotation }) {
      const parent = new ex.Actor({ x, y, scale: ex.vec(scale.x, scale.y), rotation });
      scene.add(parent.addChild(actor));
      return parent;
    },
    destroyTilemap: () => tilemap.kill(),
    setTile: (column, row, solid) => (tilemap.getTile(column, row)!.isSolid = solid),
    setPaused: (paused) => (paused ? scene.pause() : scene.resume()),
    setSpeed: (speed) => (engine.timescale = speed),
    leave: () => engine.goToScene('menu'),
    listeners: () => count(scene) + count(engine),
  } satisfies Stage as Stage;
  return { ...stage, scene, engine };
}
