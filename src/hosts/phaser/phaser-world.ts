import type Phaser from 'phaser';
import { checkOptions, refuse } from '../../core/check.js';
import type { WorldOptions } from '../../index.js';
import { WORLD_OPTIONS } from '../../world/world.js';
import { HostWorld } from '../host-world.js';
import { arcadeHost } from './arcade-host.js';
import type { PhaserSprite } from './phaser-host.js';
import { readLayer } from './read-layer.js';
import type { PhaserLayer } from './read-layer.js';

export interface PhaserWorldOptions extends WorldOptions {
  /** A tilemap layer, or several that line up, in place of `terrain`. Tiles that collide are walls, as they change. */
  readonly tilemap?: PhaserLayer | readonly PhaserLayer[];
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
    if (!scene.physics?.world) {
      throw new Error(
        "PhaserWorld: the scene has no Arcade physics running; put physics: { default: 'arcade' } in the game's " +
          'config, and make the world in create()',
      );
    }
    checkOptions('PhaserWorld', options, ['tilemap', ...WORLD_OPTIONS]);
    const { tilemap, ...rest } = options;
    const host = arcadeHost(scene);
    super(host, tilemap === undefined ? undefined : [tilemap].flat().map(readLayer), rest);

    const { events } = scene.sys;
    const stopListening = host.listen((seconds) => this.stepped(seconds));
    const onEnd = (): void => this.dispose();
    events.on('shutdown', onEnd).on('destroy', onEnd);
    this.#leaveScene = (): void => {
      stopListening();
      events.off('shutdown', onEnd).off('destroy', onEnd);
    };
  }

  /** Removes everyone and stops listening to the scene. The scene's shutdown does this for you. */
  override dispose(): void {
    this.#leaveScene();
    super.dispose();
  }
}
