export { Choose, type Chosen } from './choose.js';
export type { Choice } from './choice.js';
