export { LevelError, type LevelErrorDetails, type SolidChoice } from './level-error.js';
export type { Level, LevelObject, Properties, PropertyValue, SolidRule } from './level.js';
export { loadLevel, parseLevel } from './load-level.js';
export type { LevelOptions, LoadLevelOptions, ParseLevelOptions } from './load-level.js';
export { spawnLevel, type SpawnLevelOptions, type TypeMaker } from './spawn/spawn-level.js';
export type { FileContent } from './files/document.js';
