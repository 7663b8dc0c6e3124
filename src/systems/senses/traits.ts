import { checkAmount, checkBoolean, refuse } from '../../core/check.js';
import type { Rule } from '../../world/traits/rule.js';
import type { Distance } from '../../world/traits/units.js';

/** One field of view, centred on the way the agent faces. */
export interface Cone {
  /** Default `cells(12)`. */
  readonly range?: Distance;
  /** The whole opening, up to 2π for all round. Default 2π/3. */
  readonly angle?: number;
  /** A target here is only glimpsed: it leaves a lead, and `seesPlayer` stays false. Default false. */
  readonly peripheral?: boolean;
  /** It notices only a target that is moving. Default false. */
  readonly movementOnly?: boolean;
  /** Three of five rays, to the target's corners and centre, must be clear. Default false: one, to its centre. */
  readonly fivePoint?: boolean;
  /** Nothing blocks it. Default false. */
  readonly throughWalls?: boolean;
  /**
   * The seconds that it takes to be sure of a target that stands straight ahead at the full range. A later cone that
   * is left at 0 takes the first cone's. Default 0: sight is instant.
   */
  readonly noticeTime?: number;
}

export interface Hearing {
  /** The share of its radius that a noise loses in each cell that blocks sound, from 0 to 1. Default 0. */
  readonly muffling?: number;
  /** Whether a muffled noise is also heard by the way round, if that is within its radius. Default true. */
  readonly roundCorners?: boolean;
  /** Whether players' footsteps count as noises. Default false. */
  readonly footsteps?: boolean;
  /** Within these ranges a target is heard without making a noise, by its gait. Walls block them. Default 0. */
  readonly still?: Distance;
  readonly walking?: Distance;
  readonly running?: Distance;
}

/** @internal */
export const CONE: Record<keyof Cone, Rule> = {
  range: [{ cells: 12 }],
  angle: [(2 * Math.PI) / 3, checkOpening],
  peripheral: [false, checkBoolean],
  movementOnly: [false, checkBoolean],
  fivePoint: [false, checkBoolean],
  throughWalls: [false, checkBoolean],
  noticeTime: [0, checkAmount],
};

/** @internal */
export const HEARING: Record<keyof Hearing, Rule> = {
  muffling: [0, checkShare],
  roundCorners: [true, checkBoolean],
  footsteps: [false, checkBoolean],
  still: [{ cells: 0 }],
  walking: [{ cells: 0 }],
  running: [{ cells: 0 }],
};

function checkOpening(subject: string, angle: unknown): number {
  const fits = typeof angle === 'number' && angle >= 0 && angle <= 2 * Math.PI + 0.01;
  return fits ? Math.min(angle, 2 * Math.PI) : refuse(subject, 'from 0 to 2π, in radians', angle);
}

function checkShare(subject: string, share: unknown): number {
  return typeof share === 'number' && share >= 0 && share <= 1 ? share : refuse(subject, 'from 0 to 1', share);
}
