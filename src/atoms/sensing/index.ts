export { hasClearShot } from './clear-shot.js';
export { HearPlayer } from './hear-player.js';
export { InRange } from './in-range.js';
export { LieDormant } from './lie-dormant.js';
export { LosePlayer } from './lose-player.js';
export { Notice } from './notice.js';
export { OutOfRange } from './out-of-range.js';
export { SpotPlayer } from './spot-player.js';
