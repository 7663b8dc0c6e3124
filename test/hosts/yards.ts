// A scene of each engine in which static bodies can be put, with the same handles.
import { ExcaliburWorld } from 'baddies/excalibur';
import { PhaserWorld } from 'baddies/phaser';
import { ex, excaliburStage } from './excalibur-stage.js';
import { openScene, PHASERS } from './phaser-stage.js';
import { settle } from './stage.js';

/** Each tick's errors are thrown, and a figure is 20 units square. Categories are bits, and a mask is their sum. */
function yardOf(Host, scene, frame, parts) {
  const errors: unknown[] = [];
  return {
    ...parts,
    scene,
    makeWorld: (options = {}): any => new Host(scene, { ...options, onError: (error) => errors.push(error) }),
    async play(frames: number, each = () => {}) {
      for (let i = 0; i < frames; i++) {
        await frame(1000 / 60);
        if (errors.length > 0) throw errors[0];
        each();
      }
    },
  };
}

async function phaserYard(Phaser, physics, map, partsFor) {
  const { scene, tilemap } = await openScene(Phaser, physics, { map });
  let now = 0;
  const frame = (ms) => (scene.game.headlessStep((now += ms), ms), settle());
  const setTile = (column, row, isSolid) => tilemap.putTileAt(Number(isSolid), column, row);
  return yardOf(PhaserWorld, scene, frame, { tilemap, setTile, ...partsFor(scene, tilemap) });
}

export function arcadeYard(Phaser, { map = ['.'], gravity = 0 } = {}) {
  return phaserYard(Phaser, { arcade: { gravity: { x: 0, y: gravity } } }, map, (scene, tilemap) => {
    const [figures, blocks] = [scene.add.group(), scene.add.group()];
    scene.physics.add.collider(figures, tilemap);
    const collider = scene.physics.add.collider(figures, blocks);
    const box = (group, isStatic, [x, y, width, height]) => {
      const made = scene.physics.add.existing(scene.add.zone(x, y, width, height), isStatic);
      made.body.collisionMask = -1;
      group.add(made);
      return made;
    };
    return {
      collider,
      figure: (x, y) => box(figures, false, [x, y, 20, 20]),
      block: (...place: any) => box(blocks, true, place),
      filter: ({ body }, collisionCategory, collisionMask) => Object.assign(body, { collisionCategory, collisionMask }),
      move: (block, x, y) => block.setPosition(x, y).body.updateFromGameObject(),
      destroy: (sprite) => sprite.destroy(),
    };
  });
}

export function matterYard(Phaser, { map = ['.'], gravity = 0 } = {}) {
  return phaserYard(Phaser, { matter: { gravity: { x: 0, y: gravity / 1000 } } }, map, (scene, tilemap) => {
    scene.matter.world.convertTilemapLayer(tilemap);
    const box = (isStatic, [x, y, width, height]) =>
      scene.matter.add.image(x, y, 'blank', undefined, { isStatic, shape: { type: 'rectangle', width, height } });
    return {
      figure: (x, y) => box(false, [x, y, 20, 20]).setFixedRotation(),
      block: (...place: any) => box(true, place),
      filter: (sprite, category, mask) => Object.assign(sprite.body.collisionFilter, { category, mask }),
      move: (block, x, y) => block.setPosition(x, y),
      destroy: (sprite) => sprite.destroy(),
    };
  });
}

export async function excaliburYard({ map = ['.'], gravity = 0 } = {}) {
  const stage = await excaliburStage({ map }, { gravity: ex.vec(0, gravity) });
  const { scene, tilemap } = stage;
  stage.world.dispose();
  const box = (collisionType, [x, y, width, height]) => {
    const actor = new ex.Actor({ x, y, width, height, collisionType });
    scene.add(actor);
    return actor;
  };
  return yardOf(ExcaliburWorld, scene, (ms) => stage.frame(ms), {
    tilemap,
    setTile: (column, row, isSolid) => stage.setTile(column, row, isSolid),
    figure: (x, y) => box(ex.CollisionType.Active, [x, y, 20, 20]),
    block: (...place: any) => box(ex.CollisionType.Fixed, place),
    filter: (actor, category, mask) => (actor.body.group = new ex.CollisionGroup('some', category, mask)),
    move: (block, x, y) => block.pos.setTo(x, y),
    destroy: (actor) => actor.kill(),
  });
}

type Yards = [string, (options?: { map?: string[]; gravity?: number }) => Promise<any>][];

export const BOX_YARDS: Yards = [
  ...PHASERS.map((Phaser): Yards[0] => [`Arcade ${Phaser.VERSION}`, (options) => arcadeYard(Phaser, options)]),
  ['Excalibur', excaliburYard],
];

export const YARDS: Yards = [
  ...BOX_YARDS,
  ...PHASERS.map((Phaser): Yards[0] => [`Matter ${Phaser.VERSION}`, (options) => matterYard(Phaser, options)]),
];
