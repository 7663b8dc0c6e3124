export { PhaserWorld } from './phaser/phaser-world.js';
export type { PhaserWorldOptions } from './phaser/phaser-world.js';
export type { SpriteBody } from './sprite-body.js';
