// The build links the atoms into this module. The entry point imports each folder, so as not to pass on its inner names.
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
