import {
  checkAmount,
  checkAtMost,
  checkBoolean,
  checkCount,
  checkNotNegative,
  checkPositive,
  checkSize,
} from '../../core/check.js';
import type { Rule } from '../../world/traits/rule.js';
import { checkBounded, checkDistance, toUnits, type Distance } from '../../world/traits/units.js';

export interface Weapon {
  /** Default `cells(8)`. */
  readonly range?: Distance;
  /** Shots a second, up to 10,000. Default 4. */
  readonly rate?: number;
  /** Shots between reloads. Default 12. */
  readonly magazine?: number;
  /** Default 1.5. */
  readonly reloadTime?: number;
  /** How far a shot may stray to either side. Default 0.05. */
  readonly spread?: number;
  /** How long a target is in sight before `AimAndShoot` fires. Default 0.3. */
  readonly reactionTime?: number;
  /** Passed on in `shot` and `strike` events. Default 10. */
  readonly damage?: number;
  /** How far a shot is heard. Default `cells(12)`. */
  readonly loudness?: Distance;
  /** The `shot` events for each round, scattered over the spread. Each carries the whole `damage`. Default 1, up to 1,000. */
  readonly pellets?: number;
  /** How fast the host's bullets fly. With it, the agent leads a moving target. Default Infinity: it does not. */
  readonly bulletSpeed?: Distance;
  /** Whether the built-in atoms hold fire while anyone who is not hostile is in the way. Default true. */
  readonly sparesFriends?: boolean;
  /** What its bullets do: what `defineBullet` in `baddies/projectiles` gives, or plain data for bullets of your own. */
  readonly bullet?: object | undefined;
}

/** @internal */
export const WEAPON: Record<keyof Weapon, Rule> = {
  range: [{ cells: 8 }],
  rate: [4, (subject, rate) => checkAtMost(subject, checkSize(subject, rate), 10_000)],
  magazine: [12, (subject, shots) => checkCount(subject, shots, 0)],
  reloadTime: [1.5, checkNotNegative],
  spread: [0.05, checkAmount],
  reactionTime: [0.3, checkNotNegative],
  damage: [10, checkNotNegative],
  loudness: [{ cells: 12 }, checkBounded],
  pellets: [1, (subject, pellets) => checkCount(subject, pellets, 1, 1000)],
  bulletSpeed: [{ cells: Infinity }, checkSpeed],
  sparesFriends: [true, checkBoolean],
  bullet: [undefined, (_, bullet) => bullet],
};

function checkSpeed(subject: string, speed: unknown): unknown {
  checkPositive(subject, toUnits(checkDistance(subject, speed), 1));
  return speed;
}
