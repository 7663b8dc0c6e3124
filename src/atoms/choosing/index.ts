export { Choose } from './choose.js';
export type { Chosen } from './choose.js';
export type { Choice } from './choice.js';
