import type Phaser from 'phaser';
import { describe, expect, test } from 'vitest';
import type { Yard } from '../../examples/phaser/yard.js';
import { openPage } from './harness.js';
import { playExample } from './play-example.js';

const makeProbe = (game: Phaser.Game) => {
  const yard = () => game.scene.scenes[0] as Yard;
  const count = (emitter: Phaser.Events.EventEmitter) =>
    emitter.eventNames().reduce((sum, name) => sum + emitter.listenerCount(name), 0);
  return {
    world: () => yard()?.world,
    pooled: () => yard()['enemies'].getLength(),
    census: () => ({
      sprites: yard().children.length,
      bodies: yard().physics.world.bodies.size,
      textures: game.textures.getTextureKeys().length,
      sceneListeners: count(yard().events),
      inputListeners: count(yard().input) + count(yard().input.keyboard!),
      gameListeners: count(game.events),
    }),
  };
};

describe.each([
  ['phaser', /^4\./],
  ['phaser3', /^3\.80\./],
])('/%s/', (name, version) => {
  test(`runs on a Phaser that matches ${version}`, async () => {
    const { page } = await openPage(`/${name}/`);
    expect(await page.evaluate('Phaser.VERSION')).toMatch(version);
  });

  playExample(name, makeProbe);
});
