export { AimAtPlayer } from './aim-at-player.js';
export { AimForward } from './aim-forward.js';
export { Face } from './face.js';
export { LookAround } from './look-around.js';
export type { LookAroundOptions } from './look-around.js';
