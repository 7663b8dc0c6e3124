export { bulletsOf, projectiles } from './projectiles.js';
export type { BulletEnd, BulletEvent, BulletHit, Bullets, BulletView, Launch, ProjectilesOptions } from './types.js';
export { defineBullet, definePattern } from './language/define.js';
export type { Amount, AngleOrigin, Blast, Bullet, Pattern, SpeedOrigin, Step } from './language/types.js';
export type { DriftStep, FireStep, RepeatStep, SpeedStep, TurnStep, VanishStep, WaitStep } from './language/types.js';
export { FirePattern, type FirePatternOptions } from './tasks/fire-pattern.js';
export { SpotBullet, type SpotBulletOptions } from './tasks/spot-bullet.js';
export type { Threat } from './tasks/lookout.js';
export { Dodge, type DodgeOptions, type Incoming } from './tasks/dodge.js';
