export { LevelError } from './level-error.js';
export type { SolidChoice } from './level-error.js';
export type { Level, LevelObject, PropertyValue, SolidRule } from './level.js';
export { loadLevel, parseLevel } from './load-level.js';
export type { LoadLevelOptions, ParseLevelOptions } from './load-level.js';
export { spawnLevel } from './spawn/spawn-level.js';
export type { SpawnLevelOptions } from './spawn/spawn-level.js';
