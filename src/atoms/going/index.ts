export { Dash, type DashOptions, type DashResult } from './dash.js';
export { FindPath, type FindPathOptions } from './find-path.js';
export { FollowPath, type FollowPathOptions, type Planner } from './follow-path.js';
export { PathFollower, type Arrival } from './path-follower.js';
export { Pursue } from './pursue.js';
export { ReturnTo, type ReturnToOptions } from './return-to.js';
export { RunToAlly, type RunToAllyOptions } from './run-to-ally.js';
export type { GoAndFace } from './go-and-face.js';
