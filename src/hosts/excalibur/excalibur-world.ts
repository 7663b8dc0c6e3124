import type { Actor, IsometricMap, Scene, Subscription, TileMap } from 'excalibur';
import { checkBoolean, checkOptions, refuse } from '../../core/check.js';
import { WORLD_OPTIONS } from '../../world/world.js';
import type { Host } from '../host.js';
import { HostWorld, type HostWorldOptions } from '../host-world.js';
import { readGround } from '../read-ground.js';
import type { TileLayer } from '../tile-mirror.js';
import { mapOfScene } from '../walls/map-of-scene.js';
import { actorHost } from './actor-host.js';
import { actorScenery } from './actor-scenery.js';
import { readLayer } from './read-layer.js';

export interface ExcaliburWorldOptions extends HostWorldOptions {
  /** A tile map, or several that line up, in place of `terrain`. Solid tiles are walls, as they change. */
  readonly tilemap?: TileMap | IsometricMap | readonly (TileMap | IsometricMap)[];
  /** Whether it waits for the game to return to the scene, and is yours to dispose. Default false. */
  readonly persistent?: boolean;
}

/**
 * A world in an Excalibur scene. It ticks after each frame by the time that the scene played, so it pauses and slows
 * with that, and it is disposed when the game leaves the scene. Make it in `onActivate`. Name the class of
 * your actors, as in `new ExcaliburWorld<Goblin | Hero>(this)`, and `spriteOf` gives that.
 *
 * @example
 * const world = new ExcaliburWorld(this, { tilemap: walls });
 * world.addPlayer(hero);
 * world.spawn(actor, shooter());
 */
export class ExcaliburWorld<Sprite extends Actor = Actor> extends HostWorld<Sprite> {
  readonly #subscriptions: Subscription[];

  constructor(scene: Scene, options: ExcaliburWorldOptions = {}) {
    if (!scene?.world?.systemManager) refuse('ExcaliburWorld: scene', 'an Excalibur scene', scene);
    checkOptions('ExcaliburWorld', options, ['tilemap', 'projection', 'persistent', ...WORLD_OPTIONS]);
    const { tilemap, projection, persistent = false, ...rest } = options;
    checkBoolean('ExcaliburWorld: persistent', persistent);
    const { terrain } = rest;
    const read = (layer: TileMap | IsometricMap): TileLayer => readLayer(layer, scene);
    const ground = readGround('ExcaliburWorld', { tilemap, terrain, projection }, read);
    const map = terrain ? undefined : mapOfScene('ExcaliburWorld: tilemap', actorScenery(scene), ground);
    super(actorHost(scene) as Host<Sprite>, { map, projection: ground.projection }, rest);

    // A paused scene still updates, and only its pause system knows.
    const pausing = scene.world.systemManager.systems.find((system) => 'isPaused' in system);
    this.#subscriptions = [
      scene.on('postupdate', ({ elapsed }) => this.stepped(pausing?.isPaused ? 0 : elapsed / 1000)),
      scene.on('postupdate', () => this.beforeDrawing()),
      scene.on('pause', () => this.#stopUnpausable()),
      ...(persistent ? [] : [scene.on('deactivate', () => this.dispose())]),
    ];
  }

  /** Removes everyone and stops listening to the scene. Leaving the scene does this for you, unless `persistent`. */
  override dispose(): void {
    for (const subscription of this.#subscriptions) subscription.close();
    super.dispose();
  }

  /** An actor that ignores a pause would drift on, with its brain stopped. */
  #stopUnpausable(): void {
    for (const agent of this.agents) {
      const actor = this.spriteOf(agent);
      if (actor?.canPause === false) actor.vel.setTo(0, 0);
    }
  }
}
