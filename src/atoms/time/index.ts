export { Do, type DoOptions } from './do.js';
export { Until } from './until.js';
export { Wait } from './wait.js';
