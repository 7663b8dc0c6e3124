export { ExcaliburWorld, type ExcaliburWorldOptions } from './excalibur/excalibur-world.js';
export type { SpriteBody } from './sprite-body.js';
export type { HostWorld, PlainBody } from './host-world.js';
