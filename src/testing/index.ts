export { testTask } from './test-task.js';
export type { TaskTest, TestTaskOptions } from './test-task.js';
