import type { Distance } from '../../index.js';

/**
 * A figure in a step, which is worked out each time that the step is taken. `random` is anywhere between its two ends.
 * `difficulty` is at its first end when `bullets.difficulty` is 0, and at its second when that is 1.
 */
export type Amount<Value = number> =
  | Value
  | { readonly random: readonly [Amount<Value>, Amount<Value>] }
  | { readonly difficulty: readonly [Amount<Value>, Amount<Value>] };

/**
 * What an angle is measured from: the way that it is heading, the way to its target, its last `fire`, or the x axis.
 */
export type AngleOrigin = 'heading' | 'target' | 'last' | 'world';

/** What a speed is added to: nothing, its own speed, or that of its last `fire`. */
export type SpeedOrigin = 'zero' | 'own' | 'last';

/** Fires bullets from where it is. `'same'` fires more of the bullet whose step this is. */
export interface FireStep {
  readonly fire: Bullet | 'same';
  /** Default 0. */
  readonly angle?: Amount;
  /** Default `'heading'`. */
  readonly from?: AngleOrigin;
  /** Default: its own speed, or with `speedFrom: 'last'` the last bullet's. */
  readonly speed?: Amount<Distance>;
  /** Default `'zero'`. */
  readonly speedFrom?: SpeedOrigin;
  /** Default: its own damage. */
  readonly damage?: Amount;
  /** How many bullets. Default 1. */
  readonly count?: Amount;
  /** The angle from the first of them to the last. Default 2π, which makes an even ring. */
  readonly arc?: Amount;
}

/** The only step that takes time: this many seconds. */
export interface WaitStep {
  readonly wait: Amount;
}

/** Takes some steps this many times. With Infinity they must include a wait. */
export interface RepeatStep {
  readonly repeat: Amount;
  readonly steps: Pattern;
}

/**
 * Turns by an angle from its heading, or else the shorter way round to an angle. The next step does not wait for it.
 */
export interface TurnStep {
  readonly turn: Amount;
  /** Default `'heading'`. */
  readonly from?: AngleOrigin;
  /** Default 0. */
  readonly seconds?: Amount;
}

/** Changes its speed evenly. The next step does not wait for it. */
export interface SpeedStep {
  readonly speed: Amount<Distance>;
  /** Default `'zero'`. */
  readonly speedFrom?: SpeedOrigin;
  /** Default 0. */
  readonly seconds?: Amount;
}

/** Adds this much to a velocity that it has beside its heading and speed. The next step does not wait for it. */
export interface DriftStep {
  readonly drift: { readonly x?: Amount<Distance>; readonly y?: Amount<Distance> };
  /** Default 0. */
  readonly seconds?: Amount;
}

/** Ends it, with no blast and no split. */
export interface VanishStep {
  readonly vanish: true;
}

export type Step = FireStep | WaitStep | RepeatStep | TurnStep | SpeedStep | DriftStep | VanishStep;

/** Steps that are taken in order, by a bullet or by `FirePattern`. */
export type Pattern = readonly Step[];

export interface Blast {
  /** It hits every body that is this near, unless a wall is between. */
  readonly radius: Distance;
  /** Default: the bullet's damage. */
  readonly damage?: number;
}

/** What a kind of bullet does. Its speed and damage come from whatever fires it. */
export interface Bullet {
  /** For the game to draw it by. Default `'bullet'`. */
  readonly name?: string;
  /** How near it has to come to a body's edge. Walls meet its centre. Default 0. */
  readonly radius?: Distance;
  /** In seconds. Default 10. */
  readonly lifetime?: number;
  /** How far it flies. Default: no limit, or `cells(100)` if it is instant. */
  readonly range?: Distance;
  /** Whether it goes all the way at once, whatever its speed. Default false. */
  readonly instant?: boolean;
  /** How many bodies it goes through. It hits each only once. Default 0. */
  readonly pierce?: number;
  /** How many times it bounces off walls. Default 0. */
  readonly bounces?: number;
  /** Whether it also hits those to whom its source is not hostile. It never hits its source. Default false. */
  readonly hitsFriends?: boolean;
  /** Default false. */
  readonly throughWalls?: boolean;
  /** Whether it passes through every body, as a lobbed shell does. Its blast still hurts. Default false. */
  readonly throughBodies?: boolean;
  /** The speed that it gains each second, up to `topSpeed`. Default 0. */
  readonly acceleration?: Distance;
  /** Default: no limit. */
  readonly topSpeed?: Distance;
  /** How fast it turns, in radians a second. Default 0. */
  readonly curve?: number;
  /** How fast it can turn towards its target, in radians a second. Default 0. */
  readonly homing?: number;
  /** The speed down the screen that it gains each second. Default 0. */
  readonly gravity?: Distance;
  /** It explodes when it is stopped or spent. */
  readonly blast?: Blast;
  /** What it does as it flies. */
  readonly steps?: Pattern;
  /** A pattern that is fired from the place where it is stopped or spent. */
  readonly split?: Pattern;
}
