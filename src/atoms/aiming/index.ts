export { AimAtPlayer } from './aim-at-player.js';
export { AimForward } from './aim-forward.js';
export { Face } from './face.js';
export { LookAround, type LookAroundOptions } from './look-around.js';
