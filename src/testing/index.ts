export { testEnemy } from './test-enemy.js';
export type { EnemyTest, TestEnemyOptions } from './test-enemy.js';
export { testTask } from './test-task.js';
export type { TaskTest, TestTaskOptions } from './test-task.js';
export { recordSaves, testSaves } from './old-saves.js';
export type { SavedGame, SaveRecording } from './old-saves.js';
export type { Stage } from './stage.js';
export type { StageOptions } from './stage.js';
