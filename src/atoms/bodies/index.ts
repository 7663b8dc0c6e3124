export { Leap, type LeapOptions } from './leap.js';
export { Teleport } from './teleport.js';
export { Vanish } from './vanish.js';
