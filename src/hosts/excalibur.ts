export { ExcaliburWorld } from './excalibur/excalibur-world.js';
export type { ExcaliburWorldOptions } from './excalibur/excalibur-world.js';
export type { SpriteBody } from './sprite-body.js';
