import type { Agent } from 'baddies';
import type { Bullets } from 'baddies/projectiles';
import type Phaser from 'phaser';
import { TILE } from './level.js';

/** Each figure's colour, width and height. Its Arcade body is the size of its texture. */
const FIGURES: Record<string, [colour: number, width: number, height: number]> = {
  hero: [0x4fe0b0, 20, 28],
  walker: [0x6ea8ff, 26, 20],
  hopper: [0xa6e05a, 22, 22],
  swooper: [0xc58cff, 26, 16],
  lobber: [0xffb454, 22, 28],
  rusher: [0xff7a6b, 24, 30],
};

/** The poses that have a texture, and the share of a figure's width and height that is drawn in each. */
const SHAPES: Record<string, [width: number, height: number]> = {
  stand: [1, 1],
  crouch: [1, 0.6],
  land: [1, 0.8],
  windup: [1, 0.75],
  jump: [0.8, 1],
  climb: [0.85, 1],
};

/** Draws every texture. The tiles are rock, a ledge, a ladder and a ladder's top. */
export function makeTextures(scene: Phaser.Scene): void {
  if (scene.textures.exists('tiles')) return;
  const pen = scene.make.graphics({}, false);
  const save = (key: string, width: number, height = width): unknown => pen.generateTexture(key, width, height).clear();

  pen.fillStyle(0x2c3650).fillRect(0, 0, TILE, TILE);
  pen.fillStyle(0x435178).fillRoundedRect(1, 0, TILE - 2, TILE - 4, 3);
  pen
    .fillStyle(0x8a6a45)
    .fillRect(TILE, 0, TILE, 7)
    .fillRect(3 * TILE, 0, TILE, 5);
  for (const left of [2 * TILE, 3 * TILE]) {
    pen.fillRect(left + 5, 0, 3, TILE).fillRect(left + TILE - 8, 0, 3, TILE);
    for (let y = 2; y < TILE; y += 8) pen.fillRect(left + 5, y, TILE - 10, 2);
  }
  save('tiles', 4 * TILE, TILE);

  for (const [name, [colour, width, height]] of Object.entries(FIGURES)) {
    for (const [pose, [wide, tall]] of Object.entries(SHAPES)) {
      const [left, top] = [(width * (1 - wide)) / 2, height * (1 - tall)];
      pen.fillStyle(pose === 'windup' ? 0xffffff : colour);
      if (name === 'swooper') pen.fillTriangle(0, 0, width, 0, width / 2, height);
      else pen.fillRoundedRect(left, top, width * wide, height * tall, { tl: 8, tr: 8, bl: 2, br: 2 });
      pen.fillStyle(0x0d1017);
      for (const x of [width / 2 - 1, width / 2 + 4]) pen.fillRect(x, top + 4, 3, 5);
      save(pose === 'stand' ? name : `${name}-${pose}`, width, height);
    }
  }

  pen.fillStyle(0xffd166, 0.2).fillCircle(16, 16, 16).fillStyle(0xffd166).fillCircle(16, 16, 9);
  pen.fillStyle(0xb9862a).fillRect(15, 11, 2, 10);
  save('gold', 32);
  pen.destroy();
}

/** Swaps textures, since scaling a sprite would resize its Arcade body too. */
export function showPose(sprite: Phaser.GameObjects.Sprite, { id, pose, facing }: Agent): void {
  const posed = `${id}-${pose}`;
  sprite.setTexture(sprite.scene.textures.exists(posed) ? posed : `${id}`);
  sprite.setFlipX(Math.cos(facing) < 0);
}

/** Flattens a sprite, fades it and destroys it. */
export function squash(sprite: Phaser.Physics.Arcade.Sprite): void {
  sprite.disableBody();
  const flat = { y: sprite.y + sprite.height / 2, scaleX: 1.6, scaleY: 0, alpha: 0 };
  sprite.scene.tweens.add({ targets: sprite, ...flat, duration: 250, onComplete: () => sprite.destroy() });
}

export function drawStones(pen: Phaser.GameObjects.Graphics, stones: Bullets): void {
  pen.clear().fillStyle(0xfff3c4);
  stones.forEach(({ x, y }) => pen.fillCircle(x, y, 4));
}
