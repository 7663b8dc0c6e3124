import type Phaser from 'phaser';
import { checkOneOf, checkOptions, refuse } from '../../core/check.js';
import { WORLD_OPTIONS } from '../../world/world.js';
import type { Host } from '../host.js';
import { HostWorld, type HostWorldOptions } from '../host-world.js';
import { readGround, type Ground } from '../read-ground.js';
import { layoutAround } from '../tile-layout.js';
import { mapOfScene } from '../walls/map-of-scene.js';
import type { SceneMap } from '../walls/scene-map.js';
import { StandingBodies } from '../walls/standing-bodies.js';
import { arcadeHost } from './arcade-host.js';
import { arcadeScenery } from './arcade-scenery.js';
import { matterHost } from './matter-host.js';
import { matterLayout } from './matter-layout.js';
import { MatterMap } from './matter-map.js';
import { matterScenery } from './matter-scenery.js';
import type { Box } from './matter-shapes.js';
import type { PhaserSprite } from './phaser-host.js';
import { readLayer, type PhaserLayer } from './read-layer.js';

export interface PhaserWorldOptions extends HostWorldOptions {
  /** A tilemap layer, or several that line up, in place of `terrain`. Tiles that collide are walls, as they change. */
  readonly tilemap?: PhaserLayer | readonly PhaserLayer[];
  /** Which physics moves the enemies. Default: the one that the scene runs, or Arcade if it runs both. */
  readonly physics?: 'arcade' | 'matter';
  /** Under Matter with no tilemap or terrain: the side of the cells that static bodies are drawn on. Default 8. */
  readonly cellSize?: number;
  /** Under Matter with no tilemap or terrain: where enemies may go. Default: every wall, and all the camera may show. */
  readonly bounds?: Box;
}

/** What `cells(1)` measures where the cells are only as fine as the walls need. It is the same as on open ground. */
const MATTER_UNIT = 32;

/**
 * A world in a Phaser scene. It ticks after each frame by the time that Arcade or Matter played, so it pauses and
 * slows with that, and it is disposed when the scene shuts down. Make it in `create`. Name the class of your
 * sprites, as in `new PhaserWorld<Phaser.Physics.Arcade.Sprite>(this)`, and `spriteOf` gives that.
 *
 * @example
 * const world = new PhaserWorld(this, { tilemap: walls });
 * world.addPlayer(hero);
 * world.spawn(sprite, shooter());
 */
export class PhaserWorld<Sprite extends PhaserSprite = PhaserSprite> extends HostWorld<Sprite> {
  readonly #leaveScene: () => void;

  constructor(scene: Phaser.Scene, options: PhaserWorldOptions = {}) {
    if (!scene?.sys) refuse('PhaserWorld: scene', 'a Phaser scene', scene);
    checkOptions('PhaserWorld', options, ['tilemap', 'projection', 'physics', 'cellSize', 'bounds', ...WORLD_OPTIONS]);
    const { tilemap, projection, physics, cellSize, bounds, ...rest } = options;
    const { terrain } = rest;
    const isMatter = choosePhysics(scene, physics) === 'matter';
    const host = isMatter ? matterHost(scene) : arcadeHost(scene);

    const ground = readGround('PhaserWorld', { tilemap, terrain, projection }, readLayer);
    const hasOwnCells = isMatter && !ground.layers && !terrain;
    if (!hasOwnCells && (cellSize !== undefined || bounds !== undefined)) {
      throw new TypeError('PhaserWorld: cellSize and bounds are for Matter with no tilemap or terrain; leave them out');
    }
    const map = terrain ? undefined : isMatter ? mapOfMatter(scene, ground, options) : mapOfArcade(scene, ground);
    super(
      host as Host<PhaserSprite> as Host<Sprite>,
      { map, projection: ground.projection },
      hasOwnCells ? { ...rest, unit: rest.unit ?? MATTER_UNIT } : rest,
    );

    const { events } = scene.sys;
    const stopListening = host.listen((seconds) => this.stepped(seconds));
    const onEnd = (): void => this.dispose();
    const onMoved = (): void => this.beforeDrawing();
    events.on('shutdown', onEnd).on('destroy', onEnd).on('postupdate', onMoved);
    this.#leaveScene = (): void => {
      stopListening();
      events.off('shutdown', onEnd).off('destroy', onEnd).off('postupdate', onMoved);
    };
  }

  /** Removes everyone and stops listening to the scene. The scene's shutdown does this for you. */
  override dispose(): void {
    this.#leaveScene();
    super.dispose();
  }
}

function mapOfArcade(scene: Phaser.Scene, ground: Ground): SceneMap {
  return mapOfScene('PhaserWorld: tilemap', arcadeScenery(scene.physics.world), ground);
}

function mapOfMatter(scene: Phaser.Scene, { layers, projection }: Ground, options: PhaserWorldOptions): SceneMap {
  const layouts = layers?.map(({ layout }) => layout) ?? [matterLayout(scene, options.bounds, options.cellSize)];
  const bodies = new StandingBodies(matterScenery(scene.matter.world), projection?.toWorld);
  return new MatterMap(layers ?? [], layoutAround('PhaserWorld: tilemap', layouts), bodies);
}

function choosePhysics(scene: Phaser.Scene, asked: PhaserWorldOptions['physics']): 'arcade' | 'matter' {
  const running = { arcade: scene.physics?.world, matter: scene.matter?.world };
  const fallback = running.matter && !running.arcade ? 'matter' : 'arcade';
  const physics = checkOneOf('PhaserWorld: physics', asked ?? fallback, ['arcade', 'matter'] as const);
  if (running[physics]) return physics;
  throw new Error(
    `PhaserWorld: the scene has no ${physics === 'matter' ? 'Matter' : 'Arcade'} physics running; put ` +
      `physics: { default: '${physics}' } in the game's config, and make the world in create()`,
  );
}
