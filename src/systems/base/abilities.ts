import type { Distance } from './units.js';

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
}

export interface Hearing {
  /** The share of its radius that a noise loses when something blocks sound, from 0 to 1. Default 0. */
  readonly muffling?: number;
  /** Whether players' footsteps count as noises. Default false. */
  readonly footsteps?: boolean;
  /** Within these ranges a target is heard without making a noise, by its gait. Walls block them. Default 0. */
  readonly still?: Distance;
  readonly walking?: Distance;
  readonly running?: Distance;
}

export interface Weapon {
  /** Default `cells(8)`. */
  readonly range?: Distance;
  /** Shots a second. Default 4. */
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
}

/** The traits that say how an enemy moves, senses and shoots. An agent's `stats` are worked out from them. */
export interface Abilities {
  /** Half the side of its square body. Default `cells(0.35)`. */
  readonly radius?: Distance;
  /** Default `cells(2)`. */
  readonly walkSpeed?: Distance;
  /** Also its top speed. Default `cells(4)`. */
  readonly runSpeed?: Distance;
  /** Default `cells(40)`. */
  readonly acceleration?: Distance;
  /** Radians a second. Default 8. */
  readonly turnRate?: number;
  /** The distance that it tries to keep, centre to centre, from other agents that have one. Default 0: none. */
  readonly separation?: Distance;
  readonly sight?: Cone | readonly Cone[];
  readonly hearing?: Hearing;
  /** A target this close is felt, even behind. Default 0. */
  readonly presence?: Distance;
  /** Seconds between looks, staggered across agents. Default 0: every tick. */
  readonly senseInterval?: number;
  readonly weapon?: Weapon;
}
