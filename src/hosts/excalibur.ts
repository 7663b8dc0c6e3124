export { ExcaliburWorld } from './excalibur/excalibur-world.js';
export type { ExcaliburWorldOptions } from './excalibur/excalibur-world.js';
export type { SpriteBody } from './sprite-body.js';
export type { HostWorld } from './host-world.js';
export type { PlainBody } from './host-world.js';
