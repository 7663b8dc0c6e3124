export { testEnemy } from './test-enemy.js';
export type { EnemyTest, TestEnemyOptions } from './test-enemy.js';
export { testTask } from './test-task.js';
export type { TaskTest, TestTaskOptions } from './test-task.js';
