export { PhaserWorld, type PhaserWorldOptions } from './phaser/phaser-world.js';
export type { PhaserSprite } from './phaser/phaser-host.js';
export type { PhaserLayer } from './phaser/read-layer.js';
export type { Box } from './phaser/matter-shapes.js';
export type { SpriteBody } from './sprite-body.js';
export type { HostWorld, HostWorldOptions, PlainBody } from './host-world.js';
export type { Projection } from '../terrain/isometric.js';
