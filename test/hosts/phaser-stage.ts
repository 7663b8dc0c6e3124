import { PhaserWorld } from 'baddies/phaser';
import type PhaserTypes from 'phaser';
import { loadEngine } from './blank-page.js';
import { HALL, settle } from './stage.js';
import type { Stage, StageOptions } from './stage.js';

/** The oldest Phaser that is supported, the last Phaser 3, and Phaser 4. */
export const PHASERS = ['phaser-3.80', 'phaser-3.90', 'phaser'].map((name) =>
  loadEngine<typeof PhaserTypes>(`${name}/dist/phaser.min.js`),
);

export const count = (emitter: PhaserTypes.Events.EventEmitter) =>
  emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0);

/** A running scene with these physics, and a layer of tiles in it. */
export async function openScene(
  Phaser: typeof PhaserTypes,
  physics: PhaserTypes.Types.Core.PhysicsConfig,
  { at = { x: 0, y: 0 }, scale = 1, map = HALL }: StageOptions,
) {
  const scene = await new Promise<PhaserTypes.Scene>((created) => {
    new Phaser.Game({
      type: Phaser.HEADLESS,
      audio: { noAudio: true },
      scene: {
        physics,
        create(this: PhaserTypes.Scene) {
          created(this);
        },
      },
    });
  });
  scene.textures.addImage('blank', { width: 64, height: 32 } as HTMLImageElement);
  const data = map.map((row) => row.split('').map((cell) => Number(cell === '#')));
  const tiles = scene.make.tilemap({ data, tileWidth: 32, tileHeight: 32 });
  const tilemap = tiles.createLayer(0, tiles.addTilesetImage('blank')!, at.x, at.y).setScale(scale);
  tilemap.setCollision(1);
  return { scene, tilemap };
}

export async function phaserStage(Phaser: typeof PhaserTypes, options: StageOptions = {}) {
  const { fixed } = options;
  const config = { arcade: { fixedStep: fixed !== undefined, fps: fixed ?? 60 } };
  const { scene, tilemap } = await openScene(Phaser, config, options);
  const { game, physics } = scene;
  const arcade = physics.world;
  const pool = physics.add.group();
  const collider = physics.add.collider(pool, tilemap);
  const yardstick = physics.add.image(0, -500, 'blank').setVelocityX(1);
  let now = 0;

  const stage = {
    world: new PhaserWorld(scene, { tilemap }),
    makeWorld: (options) => new PhaserWorld(scene, options),
    tilemap,
    add({ x, y }, lopsided) {
      const sprite: PhaserTypes.Types.Physics.Arcade.SpriteWithDynamicBody = pool.create(x, y, 'blank');
      if (lopsided)
        sprite
          .setOrigin(0, 1)
          .setScale(2)
          .setPosition(x - 90, y + 44);
      if (lopsided) sprite.body.setSize(10, 10).setOffset(40, 5);
      else sprite.body.setSize(20, 20);
      return {
        sprite,
        centre: () => ({ x: sprite.body.center.x, y: sprite.body.center.y }),
        destroy: () => sprite.destroy(),
        toPool: () => pool.killAndHide(sprite),
        fromPool: (to) => sprite.enableBody(true, to.x, to.y, true, true),
        listeners: () => count(sprite),
      };
    },
    async frame(ms) {
      const before = yardstick.x;
      game.headlessStep((now += ms), ms);
      await settle();
      return yardstick.x - before;
    },
    adopt: (sprite, { x, y, scale, rotation }) =>
      scene.add.container(x, y, [sprite]).setScale(scale.x, scale.y).setRotation(rotation),
    destroyTilemap() {
      collider.destroy();
      tilemap.destroy();
    },
    setTile: (column, row, solid) => (solid ? tilemap.putTileAt(1, column, row) : tilemap.removeTileAt(column, row)),
    setPaused: (paused) => (paused ? physics.pause() : physics.resume()),
    setSpeed: (speed) => (arcade.timeScale = 1 / speed),
    async leave() {
      scene.scene.stop();
      await stage.frame(16);
    },
    listeners: () => count(scene.events) + count(arcade),
  } satisfies Stage as Stage;
  return { ...stage, scene, yardstick };
}
