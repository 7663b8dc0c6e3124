export { chaser } from './chaser.js';
export { coward } from './coward.js';
export { guard } from './guard.js';
export { orbiter } from './orbiter.js';
export { shooter } from './shooter.js';
export { swarmer } from './swarmer.js';
export { trooper } from './trooper.js';
