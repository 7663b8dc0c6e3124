import type { Actor, Agent, Point, Vector, World } from '../../index.js';
import { Box, BoxGrid } from './box-grid.js';
import type { State } from './state.js';
import { timeToTouch } from './touch.js';

/** The numbers of a body's track: where it began the tick, how far it has moved since, and its radius. */
const START_X = 0;
const START_Y = 1;
const MOVE_X = 2;
const MOVE_Y = 3;
const RADIUS = 4;
const TRACK = 5;

/** In cells a second. A body that goes faster, and more than a cell, has been put there and has not passed between. */
const TELEPORT_ABOVE = 50;
/** In cells: the side of a cell of the index. */
const INDEX_CELL = 1.5;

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

/** The players and agents, each as a circle that moves evenly through the tick. */
export class Bodies {
  /** The players, and then the agents. */
  readonly actors: Actor[] = [];
  /** The world's time as the tick began, and its length. */
  began = 0.5;
  dt = 0.5;
  #tracks = new Float64Array(0);
  readonly #grid: BoxGrid;
  #isIndexed = false;
  readonly #box = new Box();

  constructor(
    private readonly world: World,
    private readonly state: State,
  ) {
    this.#grid = new BoxGrid(INDEX_CELL * world.unit);
  }

  /** Takes in how everyone has moved since the last tick ended. Call it once the tick's time has moved on. */
  look(dt: number): void {
    const { actors } = this;
    const { players, agents, unit, time } = this.world;
    const { bodies: before, places } = this.state;
    this.began = time - dt;
    this.dt = dt;
    this.#isIndexed = false;
    actors.length = players.length + agents.length;
    if (this.#tracks.length < TRACK * actors.length) this.#tracks = new Float64Array(2 * TRACK * actors.length);
    const tracks = this.#tracks;
    const furthest = unit * Math.max(1, TELEPORT_ABOVE * dt);
    // Both lists are in the same order, but for those who have come and gone.
    for (let i = 0, old = 0; i < actors.length; i++) {
      const actor = (actors[i] = i < players.length ? players[i]! : agents[i - players.length]!);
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
      tracks[TRACK * i + RADIUS] = actor.radius;
    }
  }

  /** Keeps where everyone is, for the next tick's `look`. */
  remember(): void {
    const { actors, state } = this;
    if (state.places.length !== 2 * actors.length) state.places = new Float64Array(2 * actors.length);
    const { bodies, places } = state;
    bodies.length = actors.length;
    for (let i = 0; i < actors.length; i++) {
      const actor = (bodies[i] = actors[i]!);
      places[2 * i] = actor.x;
      places[2 * i + 1] = actor.y;
    }
  }

  /** Writes where someone was at a time in this tick. */
  placeOf(actor: Actor, time: number, place: Vector): Point {
    const index = this.actors.indexOf(actor);
    if (index < 0) return actor;
    const share = this.#shareOfTick(time);
    place.x = this.#tracks[TRACK * index + START_X]! + this.#tracks[TRACK * index + MOVE_X]! * share;
    place.y = this.#tracks[TRACK * index + START_Y]! + this.#tracks[TRACK * index + MOVE_Y]! * share;
    return place;
  }

  /** Whoever a sweep touches first, of those whom `accepts` is true of. It leaves how soon in `sweep.share`. */
  firstMet(sweep: Sweep, accepts: (actor: Actor) => boolean): Actor | undefined {
    const count = this.#search(this.#box.around(sweep.x0, sweep.y0, sweep.x1, sweep.y1, sweep.radius));
    return count === 0 ? undefined : this.#firstOfFound(count, sweep, accepts);
  }

  /** Everyone who may be within a distance of a point at some time in this tick, and perhaps others, in order. */
  around({ x, y }: Point, distance: number): Actor[] {
    const count = this.#search(this.#box.around(x, y, x, y, distance));
    return Array.from(this.#grid.found.slice(0, count).sort(), (index) => this.actors[index]!);
  }

  #firstOfFound(count: number, sweep: Sweep, accepts: (actor: Actor) => boolean): Actor | undefined {
    const tracks = this.#tracks;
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
      const share = timeToTouch(x, y, dx, dy, sweep.radius + tracks[track + RADIUS]!);
      if (share > 1 || share >= soonest || !accepts(this.actors[index]!)) continue;
      first = this.actors[index];
      sweep.share = soonest = share;
    }
    return first;
  }

  #shareOfTick(time: number): number {
    return time >= this.began + this.dt ? 1 : time > this.began ? (time - this.began) / this.dt : 0;
  }

  #search(box: Box): number {
    if (!this.#isIndexed) this.#index();
    return this.#grid.search(box);
  }

  /** It is put off until a bullet needs it, so a tick with none costs little. */
  #index(): void {
    const tracks = this.#tracks;
    const box = new Box();
    this.#isIndexed = true;
    this.#grid.reset(this.actors.length);
    for (let track = 0; track < TRACK * this.actors.length; track += TRACK) {
      const x = tracks[track + START_X]!;
      const y = tracks[track + START_Y]!;
      this.#grid.add(
        box.around(x, y, x + tracks[track + MOVE_X]!, y + tracks[track + MOVE_Y]!, tracks[track + RADIUS]!),
      );
    }
  }
}
