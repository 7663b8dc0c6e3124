import type Phaser from 'phaser';
import { checkOptions, refuse } from '../../core/check.js';
import type { WorldOptions } from '../../world/world.js';
import { WORLD_OPTIONS } from '../../world/world.js';
import { HostWorld } from '../host-world.js';
import { arcadeHost } from './arcade-host.js';
import type { PhaserSprite } from './arcade-host.js';
import { readLayer } from './read-layer.js';

export interface PhaserWorldOptions extends WorldOptions {
  /** A tilemap layer, or several that line up, in place of `terrain`. Tiles that collide are walls, as they change. */
  readonly tilemap?: Phaser.Tilemaps.TilemapLayerBase | readonly Phaser.Tilemaps.TilemapLayerBase[];
}

/**
 * A world in a Phaser scene. It ticks after each frame by the time that Arcade physics played, so it pauses and slows
 * with that, and it is disposed when the scene shuts down. Make it in `create`.
 *
 * @example
 * const world = new PhaserWorld(this, { tilemap: walls });
 * world.addPlayer(hero);
 * world.spawn(sprite, shooter());
 */
export class PhaserWorld extends HostWorld<PhaserSprite> {
  readonly #leaveScene: () => void;

  constructor(scene: Phaser.Scene, options: PhaserWorldOptions = {}) {
    if (!scene?.sys) refuse('PhaserWorld: scene', 'a Phaser scene', scene);
    const physics = scene.physics?.world;
    if (!physics) {
      throw new Error(
        "PhaserWorld: the scene has no Arcade physics running; put physics: { default: 'arcade' } in the game's " +
          'config, and make the world in create()',
      );
    }
    checkOptions('PhaserWorld', options, ['tilemap', ...WORLD_OPTIONS]);
    const { tilemap, ...rest } = options;
    super(arcadeHost, tilemap === undefined ? undefined : [tilemap].flat().map(readLayer), rest);

    const { events } = scene.sys;
    const onStep = (seconds: number): void => this.stepped(seconds);
    // With no dynamic body Arcade takes no steps, and yet the world's clock must go on.
    const onFrame = (_time: number, ms: number): void => {
      if (physics.isPaused || physics.bodies.size > 0) return;
      this.stepped(ms / 1000 / (physics.fixedStep ? physics.timeScale : 1));
    };
    const onEnd = (): void => this.dispose();
    physics.on('worldstep', onStep);
    events.on('preupdate', onFrame).on('shutdown', onEnd).on('destroy', onEnd);
    this.#leaveScene = (): void => {
      physics.off('worldstep', onStep);
      events.off('preupdate', onFrame).off('shutdown', onEnd).off('destroy', onEnd);
    };
  }

  /** Removes everyone and stops listening to the scene. The scene's shutdown does this for you. */
  override dispose(): void {
    this.#leaveScene();
    super.dispose();
  }
}
