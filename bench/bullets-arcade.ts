// The shooting gallery in Phaser's Arcade physics, with pooled bullets. Only the physics is stepped: nothing is drawn.
import type PhaserTypes from 'phaser';
import { RADIUS, SIDE, sway, type Contender, type Gallery } from './bullets-gallery.js';
import { headlessScene } from './headless-phaser.js';
import { DT } from './measure.js';
import { CELL } from './scenes.js';

type Sprite = PhaserTypes.Types.Physics.Arcade.ImageWithDynamicBody;

export async function arcadeGallery({ grid, homes, launchOf }: Gallery, count: number): Promise<Contender> {
  const scene = await headlessScene({ arcade: { fixedStep: false } });
  const { add, world } = scene.physics;
  scene.textures.addImage('blank', { width: 2 * CELL, height: CELL } as HTMLImageElement);
  const line = (row: number): number[] => Array.from({ length: SIDE }, (_, x) => (grid.isSolid(x, row) ? 1 : -1));
  const data = Array.from({ length: SIDE }, (_, row) => line(row));
  const map = scene.make.tilemap({ data, tileWidth: CELL, tileHeight: CELL });
  const walls = map.createLayer(0, map.addTilesetImage('blank')!);
  walls.setCollision(1);

  const [bullets, enemies] = [add.group(), add.group()];
  const make = (group: typeof bullets, radius: number): Sprite =>
    (group.create(0, 0, 'blank') as Sprite).setCircle(radius, CELL - radius, CELL / 2 - radius) as Sprite;
  const targets = homes.map(() => make(enemies, RADIUS.agent));
  const spent = new Set(Array.from({ length: count }, () => make(bullets, RADIUS.bullet)));
  const hits = { bodies: 0, walls: 0 };
  const spend = (bullet: unknown, on: keyof typeof hits): void => {
    if (!spent.has(bullet as Sprite)) hits[on]++;
    spent.add(bullet as Sprite);
  };
  // With the smaller group first, Arcade searches its tree 500 times and not 10,000.
  add.overlap(enemies, bullets, (_, bullet) => spend(bullet, 'bodies'));
  add.collider(bullets, walls, (bullet) => spend(bullet, 'walls'));

  let fired = 0;
  let time = 0;
  const frame = (): void => {
    targets.forEach((target, i) => sway(target, homes[i]!, time));
    for (const { body } of spent) {
      const { x, y, angle, speed } = launchOf(fired++);
      body.reset(x, y);
      body.setVelocity(speed * Math.cos(angle), speed * Math.sin(angle));
    }
    spent.clear();
    world.update(1000 * (time += DT), 1000 * DT);
    world.postUpdate();
  };
  return { frame, hits };
}
