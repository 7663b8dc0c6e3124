export * from './foundation.js';
export * from './atoms/index.js';
