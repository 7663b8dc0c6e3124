// Each of these lists its exports by name.
export * from './time/index.js';
export * from './aiming/index.js';
export * from './attacking/index.js';
export * from './going/index.js';
export * from './bodies/index.js';
export * from './searching/index.js';
export * from './footwork/index.js';
export * from './together/index.js';
export * from './routines/index.js';
export * from './sensing/index.js';
export * from './choosing/index.js';
