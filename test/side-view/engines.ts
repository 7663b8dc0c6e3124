// Real engines with their own gravity, each on a text map of 32-unit tiles.
import { ExcaliburWorld } from 'baddies/excalibur';
import { PhaserWorld } from 'baddies/phaser';
import { sideView } from 'baddies/side-view';
import { ex, excaliburStage } from '../hosts/excalibur-stage.js';
import { openScene, PHASERS } from '../hosts/phaser-stage.js';
import { settle } from '../hosts/stage.js';

export const TILE = 32;

/** Ladders and slopes are nothing to an engine, and are set on the grid. */
function addThinCells(world, map, letters) {
  const materials = { H: 'ladder', '-': 'ledge', '/': 'slope-up', '`': 'slope-down' };
  map.forEach((line, row) =>
    Array.from(line).forEach((letter: any, column) => {
      if (letters.includes(letter)) world.grid.set(column, row, { material: materials[letter] });
    }),
  );
}

export async function arcade(map, { gravity, fixed, Phaser = PHASERS[2]! }: any) {
  const physics = { arcade: { gravity: { x: 0, y: gravity }, fixedStep: !!fixed, fps: fixed ?? 60 } };
  const { scene, tilemap } = await openScene(Phaser, physics, { map: map.map((line) => line.replaceAll('-', '#')) });
  tilemap.forEachTile((tile) => map[tile.y][tile.x] === '-' && tile.setCollision(false, false, true, false, false));
  // Phaser takes a face that two colliding tiles share for hidden, even if one of them is only a ledge.
  tilemap.forEachTile((tile) => {
    const isOpen = (dx, dy) => map[tile.y + dy]?.[tile.x + dx] !== '#';
    if (map[tile.y][tile.x] === '-')
      Object.assign(tile, { faceTop: true, faceLeft: false, faceRight: false, faceBottom: false });
    if (map[tile.y][tile.x] === '#')
      Object.assign(tile, {
        faceTop: isOpen(0, -1),
        faceBottom: isOpen(0, 1),
        faceLeft: isOpen(-1, 0),
        faceRight: isOpen(1, 0),
      });
  });
  const errors: unknown[] = [];
  const world = new PhaserWorld(scene, { tilemap, onError: (error) => errors.push(error) });
  const side = world.use(sideView({ gravity }));
  addThinCells(world, map, 'H/`');
  const sprites = scene.physics.add.group();
  scene.physics.add.collider(sprites, tilemap);
  let now = 0;
  return {
    world,
    side,
    scene,
    errors,
    add: ({ x, y }, width, height) => {
      const sprite = sprites.create(x, y, 'blank');
      sprite.body.setSize(width, height);
      return sprite;
    },
    /** A block that the map does not have. `move` sets its velocity. */
    addBlock: ({ x, y }, width, height) => {
      const block = scene.physics.add.image(x, y, 'blank');
      block.body.setSize(width, height).setAllowGravity(false).setImmovable(true);
      scene.physics.add.collider(sprites, block);
      return { move: (vx, vy) => block.setVelocity(vx, vy), centre: () => block.body.center };
    },
    frame: async (ms) => {
      scene.game.headlessStep((now += ms), ms);
      await settle();
      if (errors.length > 0) throw errors[0];
    },
    close: () => world.dispose(),
  };
}

/** Its ledges are plain fixed actors, with no code of the game's to make them one-way. */
export async function excalibur(map, { gravity, fixed }: any) {
  const stage = await excaliburStage({ map, fixed }, { gravity: ex.vec(0, gravity) });
  const { scene, tilemap } = stage;
  stage.world.dispose();
  const errors: unknown[] = [];
  const world = new ExcaliburWorld(scene, { tilemap, onError: (error) => errors.push(error) });
  const side = world.use(sideView({ gravity }));
  addThinCells(world, map, 'H/`-');
  const actor = (x, y, width, height, collisionType) => {
    const made = new ex.Actor({ x, y, width, height, collisionType });
    scene.add(made);
    return made;
  };
  map.forEach((line, row) => {
    for (const { 0: run, index } of line.matchAll(/-+/g))
      actor((index + run.length / 2) * TILE, row * TILE + 4, run.length * TILE, 8, ex.CollisionType.Fixed);
  });
  return {
    world,
    side,
    scene,
    errors,
    add: ({ x, y }, width, height) => actor(x, y, width, height, ex.CollisionType.Active),
    addBlock: ({ x, y }, width, height) => {
      const block = actor(x, y, width, height, ex.CollisionType.Fixed);
      return { move: (vx, vy) => block.vel.setTo(vx, vy), centre: () => block.pos };
    },
    frame: async (ms) => {
      await stage.frame(ms);
      if (errors.length > 0) throw errors[0];
    },
    close: () => world.dispose(),
  };
}
