import type { Actor, Agent, Point, Vector, World } from '../../index.js';
import { BoxGrid } from '../search/box-grid.js';
import { Box } from '../search/box.js';
import { NearMap } from '../search/near-map.js';
import { timeToTouch, timeToTouchTall } from '../search/touch.js';
import { PackedNumbers } from './packed-numbers.js';
import type { State } from './state.js';

/** The numbers of a body's track: where it began the tick, how far it has moved since, and how far it reaches. */
export const START_X = 0;
export const START_Y = 1;
export const MOVE_X = 2;
export const MOVE_Y = 3;
export const RADIUS = 4;
/** How much of that reach is only up and down. */
const STRETCH = 5;
export const TRACK = 6;

/** In cells a second. A body that goes faster, and more than a cell, has been put there and has not passed between. */
const TELEPORT_ABOVE = 50;
/** In cells: the side of a cell of the index, and of the map of what is near a body. */
const INDEX_CELL = 1.5;
const NEAR_CELL = 0.5;
/** The search for the nearest body looks so many cells of the index to each side, and then so many times as far. */
const FIRST_LOOK = 3;
const WIDENING = 3;

/** A bullet's straight flight through some part of a tick. One is used again and again. */
export class Sweep {
  x0 = 0.5;
  y0 = 0.5;
  x1 = 0.5;
  y1 = 0.5;
  /** The world's times at which it is at those two places. */
  time0 = 0.5;
  time1 = 0.5;
  radius = 0.5;
  /** After `firstMet` has found someone: how far along it that was, from 0 to 1. */
  share = 0.5;
}

export function isAgent(actor: Actor): actor is Agent {
  return 'stats' in actor;
}

/** How far above and below its centre a body's circle is drawn out, if a side view has made it taller than wide. */
export function stretchOf(actor: Actor): number {
  const { height = 0 } = (isAgent(actor) ? actor.stats : {}) as { height?: number };
  return height > 2 * actor.radius ? height / 2 - actor.radius : 0;
}

/** The players and agents, each as a circle that moves evenly through the tick. */
export class Bodies {
  /** The players, and then the agents. */
  readonly all: Actor[] = [];
  /** The world's time as the tick began, and its length. */
  tickStart = 0.5;
  dt = 0.5;
  tracks: Float64Array = new Float64Array(0);
  readonly #grid: BoxGrid;
  #isIndexed = false;
  readonly #near: NearMap;
  /** How far from every body `#near` reaches, or less than 0 if it has not been made in this tick. */
  #margin = -0.5;
  readonly #places: PackedNumbers;
  readonly #box = new Box();
  /** Where each was in `all` when that was last listed, and whether that was in this tick. */
  readonly #indexes = new WeakMap<Actor, number>();
  #isListed = false;

  constructor(
    private readonly world: World,
    private readonly state: State,
  ) {
    this.#grid = new BoxGrid(INDEX_CELL * world.unit);
    this.#near = new NearMap(NEAR_CELL * world.unit);
    this.#places = new PackedNumbers(state, 'places');
  }

  /** Takes in how everyone has moved since the last tick ended. Call it once the tick's time has moved on. */
  look(dt: number): void {
    const { all } = this;
    const { players, agents, unit, time } = this.world;
    const before = this.state.bodies;
    const places = this.#places.array;
    this.tickStart = time - dt;
    this.dt = dt;
    this.#isIndexed = this.#isListed = false;
    this.#margin = -1;
    all.length = players.length + agents.length;
    if (this.tracks.length < TRACK * all.length) this.tracks = new Float64Array(2 * TRACK * all.length);
    const tracks = this.tracks;
    const furthest = unit * Math.max(1, TELEPORT_ABOVE * dt);
    // Both lists are in the same order, but for those who have come and gone.
    for (let i = 0, old = 0; i < all.length; i++) {
      const actor = (all[i] = i < players.length ? players[i]! : agents[i - players.length]!);
      while (old < before.length && before[old] !== actor && before[old]!.removed) old++;
      let moveX = 0;
      let moveY = 0;
      if (old < before.length && before[old] === actor) {
        moveX = actor.x - places[2 * old]!;
        moveY = actor.y - places[2 * old++ + 1]!;
        if (moveX * moveX + moveY * moveY > furthest * furthest) moveX = moveY = 0;
      }
      tracks[TRACK * i + START_X] = actor.x - moveX;
      tracks[TRACK * i + START_Y] = actor.y - moveY;
      tracks[TRACK * i + MOVE_X] = moveX;
      tracks[TRACK * i + MOVE_Y] = moveY;
      tracks[TRACK * i + RADIUS] = actor.radius + (tracks[TRACK * i + STRETCH] = stretchOf(actor));
    }
  }

  /** Keeps where everyone is, for the next tick's `look`. */
  remember(): void {
    const { all, state } = this;
    this.#places.resize(2 * all.length);
    const { bodies } = state;
    const places = this.#places.array;
    bodies.length = all.length;
    for (let i = 0; i < all.length; i++) {
      const actor = (bodies[i] = all[i]!);
      places[2 * i] = actor.x;
      places[2 * i + 1] = actor.y;
    }
  }

  /** Writes where someone was at a time in this tick. */
  whereWas(actor: Actor, time: number, place: Vector): Point {
    const index = this.#indexOf(actor);
    if (index < 0) return actor;
    const share = this.#shareOfTick(time);
    place.x = this.tracks[TRACK * index + START_X]! + this.tracks[TRACK * index + MOVE_X]! * share;
    place.y = this.tracks[TRACK * index + START_Y]! + this.tracks[TRACK * index + MOVE_Y]! * share;
    return place;
  }

  /** Makes `isFarFromAll` of use in this tick, for a reach of up to `margin`. */
  mapNearness(margin: number): void {
    this.#margin = margin;
    this.#fill(this.#near, margin);
  }

  /**
   * True only if no body comes within `reach` of a point, along either axis, in this tick. False may mean "not sure".
   */
  isFarFromAll(x: number, y: number, reach: number): boolean {
    return reach <= this.#margin && !this.#near.mayHave(x, y);
  }

  /** Whoever a sweep touches first, of those whom `accepts` is true of. It leaves how soon in `sweep.share`. */
  firstMet(sweep: Sweep, accepts: (actor: Actor) => boolean): Actor | undefined {
    const { x0, y0, x1, y1, radius } = sweep;
    if (this.isFarFromAll((x0 + x1) / 2, (y0 + y1) / 2, (Math.abs(x1 - x0) + Math.abs(y1 - y0)) / 2 + radius))
      return undefined;
    const count = this.#search(this.#box.around(x0, y0, x1, y1, radius));
    return count === 0 ? undefined : this.#firstOfFound(count, sweep, accepts);
  }

  /** Everyone who may be within a distance of a point at some time in this tick, and perhaps others, in order. */
  around({ x, y }: Point, distance: number): Actor[] {
    const count = this.#search(this.#box.around(x, y, x, y, distance));
    const found: number[] = [];
    for (let i = 0; i < count; i++) found.push(this.#grid.found[i]!);
    return found.sort((a, b) => a - b).map((index) => this.all[index]!);
  }

  /** The nearest of whom `accepts` is true, by where they are now. Of two that are as near, it is the earlier in `all`. */
  nearest(from: Point, accepts: (actor: Actor) => boolean): Actor | undefined {
    const { all, world } = this;
    let nearest = -1;
    // These are squared distances: that of the nearest so far, and that within which all have been considered.
    let least = Infinity;
    let searched = 0;
    const consider = (index: number): void => {
      const actor = all[index]!;
      const apart = (actor.x - from.x) * (actor.x - from.x) + (actor.y - from.y) * (actor.y - from.y);
      if (apart < searched || apart > least || (apart === least && index >= nearest) || !accepts(actor)) return;
      nearest = index;
      least = apart;
    };
    // A player is the likeliest answer, and nobody further off than that need be looked at.
    for (let index = 0; index < Math.min(world.players.length, all.length); index++) consider(index);
    // It looks further and further, until it would be quicker to measure to everyone.
    const cell = INDEX_CELL * world.unit;
    for (let widest = FIRST_LOOK * cell; ; widest *= WIDENING) {
      const reach = Math.min(widest, Math.sqrt(least));
      if ((reach * reach) / (cell * cell) >= all.length / 4) break;
      const count = this.#search(this.#box.around(from.x, from.y, from.x, from.y, reach));
      for (let i = 0; i < count; i++) consider(this.#grid.found[i]!);
      if (Math.sqrt(least) <= reach) return all[nearest];
      searched = reach * reach;
    }
    for (let index = 0; index < all.length; index++) consider(index);
    return nearest < 0 ? undefined : all[nearest];
  }

  #indexOf(actor: Actor): number {
    const index = this.#indexes.get(actor) ?? 0;
    if (this.all[index] === actor) return index;
    if (this.#isListed) return -1;
    this.all.forEach((each, i) => this.#indexes.set(each, i));
    this.#isListed = true;
    return this.#indexOf(actor);
  }

  #firstOfFound(count: number, sweep: Sweep, accepts: (actor: Actor) => boolean): Actor | undefined {
    const tracks = this.tracks;
    const share0 = this.#shareOfTick(sweep.time0);
    const share1 = this.#shareOfTick(sweep.time1);
    let first: Actor | undefined;
    let soonest = Infinity;
    for (let i = 0; i < count; i++) {
      const index = this.#grid.found[i]!;
      const track = TRACK * index;
      // As the body sees it, the bullet begins at (x, y) and goes by (dx, dy).
      const x = sweep.x0 - tracks[track + START_X]! - tracks[track + MOVE_X]! * share0;
      const y = sweep.y0 - tracks[track + START_Y]! - tracks[track + MOVE_Y]! * share0;
      const dx = sweep.x1 - sweep.x0 - tracks[track + MOVE_X]! * (share1 - share0);
      const dy = sweep.y1 - sweep.y0 - tracks[track + MOVE_Y]! * (share1 - share0);
      const stretch = tracks[track + STRETCH]!;
      const reach = sweep.radius + tracks[track + RADIUS]! - stretch;
      const share = stretch > 0 ? timeToTouchTall(x, y, dx, dy, reach, stretch) : timeToTouch(x, y, dx, dy, reach);
      if (share > 1 || share >= soonest || !accepts(this.all[index]!)) continue;
      first = this.all[index];
      sweep.share = soonest = share;
    }
    return first;
  }

  #shareOfTick(time: number): number {
    return time >= this.tickStart + this.dt ? 1 : time > this.tickStart ? (time - this.tickStart) / this.dt : 0;
  }

  /** The index is put off until a bullet needs it, so a tick with none costs little. */
  #search(box: Box): number {
    if (!this.#isIndexed) this.#fill(this.#grid, 0);
    this.#isIndexed = true;
    return this.#grid.search(box);
  }

  /** Gives an index the box that each body stays within in this tick, with a margin. */
  #fill(index: BoxGrid | NearMap, margin: number): void {
    const tracks = this.tracks;
    const box = new Box();
    index.empty(this.all.length);
    for (let track = 0; track < TRACK * this.all.length; track += TRACK) {
      const x = tracks[track + START_X]!;
      const y = tracks[track + START_Y]!;
      const radius = tracks[track + RADIUS]! + margin;
      index.add(box.around(x, y, x + tracks[track + MOVE_X]!, y + tracks[track + MOVE_Y]!, radius));
    }
  }
}
