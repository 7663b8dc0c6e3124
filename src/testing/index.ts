export { testEnemy, type EnemyTest, type TestEnemyOptions } from './test-enemy.js';
export { testTask, type TaskTest, type TestTaskOptions } from './test-task.js';
export { recordSaves, testSaves, type SaveRecording } from './old-saves.js';
export type { Stage, StageOptions } from './stage.js';
export type { GameSave, SavedGame } from './saved-game.js';
