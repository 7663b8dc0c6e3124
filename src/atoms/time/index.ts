export { Do, type DoOptions } from './do.js';
export { Until } from './until.js';
export { WaitFor } from './wait-for.js';
export { Wait } from './wait.js';
