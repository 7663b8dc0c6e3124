export type { Level, LevelObject, PropertyValue, SolidRule } from './level.js';
export { loadLevel, parseLevel } from './load-level.js';
export type { LoadLevelOptions, ParseLevelOptions } from './load-level.js';
