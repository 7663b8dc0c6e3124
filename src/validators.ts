/** The checks that the built-in atoms and presets put their arguments through. They are not public. */
export {
  checkBoolean,
  checkCount,
  checkFinite,
  checkFunction,
  checkNotNegative,
  checkOneOf,
  checkOptions,
  checkPositive,
  refuse,
} from './core/check.js';
export { checkFactory, checkTask } from './core/task.js';
export { checkSense } from './world/actors/contact.js';
export { checkBounded, checkDistance, checkPace } from './world/traits/units.js';
export { checkPoint } from './terrain/point.js';
