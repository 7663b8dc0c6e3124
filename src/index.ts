// Each of these lists its exports by name.
export * from './foundation.js';
export * from './atoms/time/index.js';
export * from './atoms/aiming/index.js';
export * from './atoms/attacking/index.js';
export * from './atoms/going/index.js';
export * from './atoms/bodies/index.js';
export * from './atoms/searching/index.js';
export * from './atoms/footwork/index.js';
export * from './atoms/together/index.js';
export * from './atoms/routines/index.js';
export * from './atoms/sensing/index.js';
export * from './atoms/choosing/index.js';
