export { ExcaliburWorld, type ExcaliburWorldOptions } from './excalibur/excalibur-world.js';
export type { SpriteBody } from './sprite-body.js';
export type { HostWorld, HostWorldOptions, PlainBody } from './host-world.js';
export type { Projection } from '../terrain/isometric.js';
