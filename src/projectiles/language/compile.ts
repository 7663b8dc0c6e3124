/**
 * Turns checked definitions into the form in which they are flown: defaults filled in, and distances in world units.
 */
import type { Distance } from '../../index.js';
import { inUnits } from './checks.js';
import type { Amount, AngleOrigin, Bullet, Pattern, SpeedOrigin, Step } from './types.js';

/** What an amount is worked out from. */
export interface Dice {
  readonly difficulty: number;
  roll(): number;
}

type Figure = (dice: Dice) => number;

export interface FireOp {
  readonly verb: 'fire';
  readonly kind: Kind;
  readonly angle: Figure;
  readonly from: AngleOrigin;
  readonly speed: Figure;
  readonly speedFrom: SpeedOrigin;
  readonly damage: Figure | undefined;
  readonly count: Figure;
  readonly arc: Figure;
}

/** A step. A repeat becomes a `loop` before its steps and an `again` after them, which share a counter. */
export type Op =
  | FireOp
  | { readonly verb: 'wait'; readonly seconds: Figure }
  | { readonly verb: 'loop'; readonly counter: number; readonly times: Figure; readonly length: number }
  | { readonly verb: 'again'; readonly counter: number; readonly length: number }
  | { readonly verb: 'turn'; readonly angle: Figure; readonly from: AngleOrigin; readonly seconds: Figure }
  | { readonly verb: 'speed'; readonly speed: Figure; readonly speedFrom: SpeedOrigin; readonly seconds: Figure }
  | { readonly verb: 'drift'; readonly x: Figure; readonly y: Figure; readonly seconds: Figure }
  | { readonly verb: 'vanish' };

/** In cells: the range of an instant bullet that was given none. */
const INSTANT_RANGE = 100;
/** Begins the text of the emitter that a bullet leaves as it splits. The rest is that bullet's text. */
const SPLIT = 'split of ';

/** A kind of bullet, for one size of cell. See `Bullet` for what the figures mean. */
export class Kind {
  /** All that defines it. A save holds this, so it opens in a world that has never met the bullet. */
  readonly text: string;
  readonly name: string;
  readonly radius: number;
  readonly lifetime: number;
  readonly range: number;
  readonly instant: boolean;
  readonly pierce: number;
  readonly bounces: number;
  readonly hitsFriends: boolean;
  readonly throughWalls: boolean;
  readonly throughBodies: boolean;
  readonly acceleration: number;
  readonly topSpeed: number;
  readonly curve: number;
  readonly homing: number;
  readonly gravity: number;
  readonly blastRadius: number;
  readonly blastDamage: number | undefined;
  readonly ops: readonly Op[];
  /** How many loop counters its steps need. */
  readonly counters: number;
  /** The emitter that it leaves. */
  readonly split: Kind | undefined;
  /** An emitter only takes steps. It stays where it is, is not drawn, and ends with its last step. */
  readonly isEmitter: boolean;
  /** Whether it has the columns for steering and steps. */
  readonly isSteered: boolean;
  #asInstant: Kind | undefined;
  #thrown: Kind | undefined;

  /** @param splitOf The bullet that leaves it, if it is an emitter. */
  constructor(
    private readonly bullet: Bullet,
    private readonly unit: number,
    splitOf?: Kind,
  ) {
    const { steps = [], split, blast } = bullet;
    this.text = splitOf ? SPLIT + splitOf.text : JSON.stringify(bullet);
    this.isEmitter = splitOf !== undefined;
    this.name = bullet.name ?? 'bullet';
    this.radius = inUnits(bullet.radius ?? 0, unit);
    this.lifetime = bullet.lifetime ?? 10;
    this.instant = bullet.instant ?? false;
    this.range = inUnits(bullet.range ?? (this.instant ? { cells: INSTANT_RANGE } : Infinity), unit);
    this.pierce = bullet.pierce ?? 0;
    this.bounces = bullet.bounces ?? 0;
    this.hitsFriends = bullet.hitsFriends ?? false;
    this.throughWalls = bullet.throughWalls ?? false;
    this.throughBodies = bullet.throughBodies ?? false;
    this.acceleration = inUnits(bullet.acceleration ?? 0, unit);
    this.topSpeed = inUnits(bullet.topSpeed ?? Infinity, unit);
    this.curve = bullet.curve ?? 0;
    this.homing = bullet.homing ?? 0;
    this.gravity = inUnits(bullet.gravity ?? 0, unit);
    this.blastRadius = inUnits(blast?.radius ?? 0, unit);
    this.blastDamage = blast?.damage;
    this.ops = compileSteps(steps, unit, splitOf ?? this);
    this.counters = this.ops.reduce((most, op) => (op.verb === 'loop' ? Math.max(most, op.counter + 1) : most), 0);
    this.split = split && new Kind({ throughWalls: true, throughBodies: true, steps: split }, unit, this);
    this.isSteered = this.isEmitter || this.isAlwaysChanging || this.ops.length > 0 || this.split !== undefined;
  }

  static fromText(text: string, unit: number): Kind {
    if (text.startsWith(SPLIT)) return Kind.fromText(text.slice(SPLIT.length), unit).split!;
    // JSON has null for Infinity, and a checked definition has no other null.
    return new Kind(JSON.parse(text, (_, value: unknown) => value ?? Infinity) as Bullet, unit);
  }

  /** Whether its velocity changes without any step to say so. */
  get isAlwaysChanging(): boolean {
    return this.acceleration !== 0 || this.curve !== 0 || this.homing !== 0 || this.gravity !== 0;
  }

  /** The same bullet, as it is when it is thrown under this gravity. */
  thrownIn(gravity: number): Kind {
    if (this.#thrown?.gravity !== gravity) this.#thrown = new Kind({ ...this.bullet, gravity }, this.unit);
    return this.#thrown;
  }

  /** The same bullet, as it is when it is fired at an infinite speed. */
  get asInstant(): Kind {
    return this.instant ? this : (this.#asInstant ??= new Kind({ ...this.bullet, instant: true }, this.unit));
  }
}

/** @param same What `fire: 'same'` fires. */
export function compileSteps(steps: Pattern, unit: number, same?: Kind, counter = 0): Op[] {
  const figure = (amount: Amount<Distance> = 0): Figure => figureOf(amount, unit);
  const compile = (step: Step): Op | Op[] => {
    if ('fire' in step) {
      const { fire, from = 'heading', speedFrom = step.speed === undefined ? 'own' : 'zero' } = step;
      return {
        verb: 'fire',
        kind: fire === 'same' ? same! : new Kind(fire, unit),
        angle: figure(step.angle),
        from,
        speed: figure(step.speed),
        speedFrom,
        damage: step.damage === undefined ? undefined : figure(step.damage),
        count: figure(step.count ?? 1),
        arc: figure(step.arc ?? 2 * Math.PI),
      };
    }
    if ('repeat' in step) {
      const body = compileSteps(step.steps, unit, same, counter + 1);
      const length = body.length + 1;
      return [
        { verb: 'loop', counter, times: figure(step.repeat), length },
        ...body,
        { verb: 'again', counter, length },
      ];
    }
    if ('wait' in step) return { verb: 'wait', seconds: figure(step.wait) };
    if ('vanish' in step) return { verb: 'vanish' };
    const seconds = figure(step.seconds);
    if ('turn' in step) return { verb: 'turn', angle: figure(step.turn), from: step.from ?? 'heading', seconds };
    if ('drift' in step) return { verb: 'drift', x: figure(step.drift.x), y: figure(step.drift.y), seconds };
    return { verb: 'speed', speed: figure(step.speed), speedFrom: step.speedFrom ?? 'zero', seconds };
  };
  return steps.flatMap(compile);
}

function figureOf(amount: Amount<Distance>, unit: number): Figure {
  if (typeof amount === 'number' || 'cells' in amount) {
    const value = inUnits(amount, unit);
    return () => value;
  }
  const isRandom = 'random' in amount;
  const ends = isRandom ? amount.random : amount.difficulty;
  const [first, second] = [figureOf(ends[0], unit), figureOf(ends[1], unit)];
  return (dice) => {
    const start = first(dice);
    return start + (second(dice) - start) * (isRandom ? dice.roll() : dice.difficulty);
  };
}
