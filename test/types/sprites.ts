// An adapter that is told the class of its sprites gives that class back, and takes no other.
import { PhaserWorld } from 'baddies/phaser';
import { shooter } from 'baddies/presets';
import type Phaser from 'phaser';

export function animate(scene: Phaser.Scene, image: Phaser.GameObjects.Image): void {
  const world = new PhaserWorld<Phaser.Physics.Arcade.Sprite>(scene);
  for (const agent of world.agents) world.spriteOf(agent)?.play(agent.gait);
  // @ts-expect-error An image has no animations.
  world.spawn(image, shooter());
  new PhaserWorld(scene).spawn(image, shooter());
}
