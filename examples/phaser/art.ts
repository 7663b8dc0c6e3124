import { conePolygon } from 'baddies';
import type { Alert, World } from 'baddies';
import type { Bullets } from 'baddies/projectiles';
import type Phaser from 'phaser';
import { TILE } from '../shared/level.js';

const MOODS: Record<Alert, number> = { calm: 0x9fc5ff, suspicious: 0xffd166, searching: 0xff9f43, combat: 0xff5c5c };

/** Draws every texture. The tiles are two floors and a wall. */
export function makeTextures(scene: Phaser.Scene): void {
  if (scene.textures.exists('tiles')) return;
  const pen = scene.make.graphics({}, false);
  const save = (key: string, width: number, height = width): unknown => pen.generateTexture(key, width, height).clear();

  pen.fillStyle(0x1b2130).fillRect(0, 0, TILE, TILE);
  pen.fillStyle(0x1e2536).fillRect(TILE, 0, TILE, TILE);
  pen.fillStyle(0x2c3650).fillRect(2 * TILE, 0, TILE, TILE);
  pen.fillStyle(0x435178).fillRoundedRect(2 * TILE + 1, 1, TILE - 2, TILE - 5, 3);
  save('tiles', 3 * TILE, TILE);
  for (const [key, colour] of Object.entries({ hero: 0x4fe0b0, guard: 0x6ea8ff, shooter: 0xff7a6b })) {
    pen.fillStyle(0xe8edf5).fillRect(24, 18, 15, 4);
    pen.fillStyle(0x0d1017).fillCircle(20, 20, 12).fillStyle(colour).fillCircle(20, 20, 10);
    pen.fillStyle(0x0d1017).fillRoundedRect(22, 15, 5, 10, 2);
    save(key, 40);
  }
  pen.fillStyle(0xffd166, 0.2).fillCircle(16, 16, 16).fillStyle(0xffd166).fillCircle(16, 16, 9);
  pen.fillStyle(0xb9862a).fillRect(15, 11, 2, 10);
  save('gold', 32);
  pen.destroy();
}

/** Draws what enemies can see, how hurt they are, and the noises in the air. */
export function drawSenses(pen: Phaser.GameObjects.Graphics, world: World): void {
  pen.clear();
  for (const { x, y, facing, alert, stats, health, maxHealth } of world.agents) {
    const { angle, range } = stats.sight[0]!;
    pen.fillStyle(MOODS[alert], 0.13).beginPath();
    for (const point of conePolygon(world.terrain, { x, y, facing, angle, range })) pen.lineTo(point.x, point.y);
    pen.closePath().fillPath();
    pen.fillStyle(MOODS[alert]).fillRect(x - 12, y - 20, (24 * health) / maxHealth, 3);
  }
  for (const { x, y, radius, age, duration } of world.noises) {
    pen.lineStyle(2, 0xffffff, 0.4 * (1 - age / duration)).strokeCircle(x, y, (radius * age) / duration);
  }
}

export function drawBullets(pen: Phaser.GameObjects.Graphics, bullets: Bullets): void {
  pen.fillStyle(0xfff3c4);
  bullets.forEach(({ x, y }) => pen.fillCircle(x, y, 3));
}
