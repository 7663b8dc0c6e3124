import { checkNotNegative, checkOneOf, checkOptions, checkString } from '../../core/check.js';
import { exp, hypot } from '../../core/math.js';
import { checkPoint, type Point } from '../../terrain/point.js';
import type { Terrain } from '../../terrain/terrain.js';
import { checkDistance, toUnits, type Distance } from '../traits/units.js';
import type { Actor, Gait } from './actor.js';

export interface Footsteps {
  /** How far a step is heard at each gait. Defaults `cells(2.5)` and `cells(7)`. */
  readonly walking?: Distance;
  readonly running?: Distance;
  /** What those are multiplied by on each floor material, such as `{ carpet: 0.3, gravel: 2 }`. Others count as 1. */
  readonly materials?: Readonly<Record<string, number>>;
}

export interface PlayerOptions<Body extends Point = Point> {
  /** What a save knows it by. Default `'player-0'`, `'player-1'` and so on. */
  readonly id?: string | number;
  /** Default `'players'`. */
  readonly team?: string;
  /** The side of its square box. Default `cells(0.7)`. */
  readonly size?: Distance;
  /** Default: it follows from the body's speed. */
  readonly gait?: Gait | ((body: Body) => Gait);
  /** The speed above which it counts as running, unless `gait` is given. Default `cells(4.5)`. */
  readonly runsAbove?: Distance;
  /** Multiplies the range at which it is seen: 0.5 in shadow, 0 when invisible. Default 1. */
  readonly visibility?: number | ((body: Body) => number);
  readonly footsteps?: Footsteps;
}

/** @internal What the host says of a player's body at one moment. */
export interface Sample extends Point {
  /** Undefined if it is to follow from the body's speed. */
  readonly gait: Gait | undefined;
  readonly visibility: number;
}

interface Surroundings {
  readonly terrain: Terrain;
  readonly unit: number;
}

/** A player's fields are readonly to games, but its own methods keep them up to date. */
type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

const GAITS: readonly Gait[] = ['still', 'walking', 'running'];

/** A body that the host moves and enemies hunt. It is read once a tick. */
export class Player<Body extends Point = Point> implements Actor {
  declare readonly id: string | number;
  declare readonly body: Body;
  declare team: string;
  declare readonly radius: number;
  readonly x: number = 0;
  readonly y: number = 0;
  readonly gait: Gait = 'still';
  readonly visibility: number = 1;
  readonly removed: boolean = false;
  /** @internal */ speed = 0;
  /** @internal Its velocity, smoothed as its speed is. */
  vx = 0;
  /** @internal */ vy = 0;
  /** @internal The distance gone since the last footstep. */
  stride = 0;
  /** @internal Whether its last reading failed. It is not sensed until one succeeds. */
  faulty = false;
  /** @internal Taken when a tick that had to wait was asked for. The next `read` uses it in place of the body. */
  queued: Sample | undefined;
  readonly #options: PlayerOptions;
  readonly #terrain: Terrain;
  readonly #unit: number;
  /** In world units. These are copies, so that a later change to the host's options cannot get past the checks. */
  readonly #runsAbove: number;
  readonly #loudness: { readonly walking: number; readonly running: number };
  readonly #materials = new Map<string | undefined, number>();

  /** @internal */
  constructor(body: Body, options: PlayerOptions<Body> & { id: string | number }, { terrain, unit }: Surroundings) {
    const { team = 'players', size = { cells: 0.7 }, runsAbove = { cells: 4.5 }, footsteps = {} } = options;
    const measure = (name: string, distance: Distance): number =>
      toUnits(checkDistance(`addPlayer: ${name}`, distance), unit);
    this.id = options.id;
    this.body = body;
    this.team = checkString('addPlayer: team', team);
    this.#runsAbove = measure('runsAbove', runsAbove);
    checkOptions('addPlayer: footsteps', footsteps, ['walking', 'running', 'materials']);
    this.#loudness = {
      walking: measure('footsteps.walking', footsteps.walking ?? { cells: 2.5 }),
      running: measure('footsteps.running', footsteps.running ?? { cells: 7 }),
    };
    for (const [name, factor] of Object.entries(footsteps.materials ?? {})) {
      this.#materials.set(name, checkNotNegative(`addPlayer: footsteps.materials.${name}`, factor));
    }
    this.radius = measure('size', size) / 2;
    this.#options = { ...options } as PlayerOptions;
    this.#terrain = terrain;
    this.#unit = unit;
    this.read(0);
  }

  /** What `JSON.stringify` gives for it, so that events can be logged or sent. */
  toJSON(): { id: string | number } {
    return { id: this.id };
  }

  /** @internal It throws if the body or one of the host's functions gives a bad value. */
  sample(): Sample {
    const { body } = this;
    const { gait, visibility = 1 } = this.#options;
    checkPoint('player: body', body);
    const seen = typeof visibility === 'function' ? visibility(body) : visibility;
    return {
      x: body.x,
      y: body.y,
      visibility: checkNotNegative('player: visibility', seen),
      gait:
        gait === undefined ? gait : checkOneOf('player: gait', typeof gait === 'function' ? gait(body) : gait, GAITS),
    };
  }

  /** @internal Takes in the body as it now is. Returns how far the footstep that it just made carries, or 0. */
  read(dt: number): number {
    // In cells: the length of a stride, and the speed below which a body is still and above which it has teleported.
    const STRIDE = 1.2;
    const STILL_BELOW = 0.25;
    const TELEPORT_ABOVE = 50;
    // Speed is averaged over about this long, as a host may move a body only every other tick.
    const SMOOTHING = 0.05;
    const body = this.queued ?? this.sample();
    const unit = this.#unit;
    this.queued = undefined;

    const moved = hypot(body.x - this.x, body.y - this.y);
    if (dt > 0 && (moved < TELEPORT_ABOVE * unit * dt || moved < unit / 2)) {
      const share = 1 - exp(-dt / SMOOTHING);
      this.speed += (moved / dt - this.speed) * share;
      this.vx += ((body.x - this.x) / dt - this.vx) * share;
      this.vy += ((body.y - this.y) / dt - this.vy) * share;
      // An average never quite gets to 0, and one who stands still should be seen to.
      if (moved === 0 && this.speed < STILL_BELOW * unit) this.vx = this.vy = 0;
      this.stride += moved;
    }
    const state = this as Writable<Player>;
    state.x = body.x;
    state.y = body.y;
    state.visibility = body.visibility;
    if (body.gait) state.gait = body.gait;
    else if (this.speed < STILL_BELOW * unit) state.gait = 'still';
    else state.gait = this.speed > this.#runsAbove ? 'running' : 'walking';

    if (this.stride < STRIDE * unit) return 0;
    this.stride %= STRIDE * unit;
    if (this.gait === 'still') return 0;
    return (this.#materials.get(this.#terrain.materialAt?.(this)) ?? 1) * this.#loudness[this.gait];
  }
}
