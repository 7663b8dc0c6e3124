export { Dash } from './dash.js';
export { FindPath } from './find-path.js';
export { FollowPath } from './follow-path.js';
export { PathFollower } from './path-follower.js';
export type { Arrival } from './path-follower.js';
export { Pursue } from './pursue.js';
export { ReturnTo } from './return-to.js';
export { RunToAlly } from './run-to-ally.js';
