/** How a noise gets to a listener when something is in the way: through it, or round it. */
import { getOrMake } from '../../core/get-or-make.js';
import { distance, pointBetween, type Point } from '../../terrain/point.js';
import { Flood, type FloodCell } from '../../terrain/queries/flood.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Base } from '../../world/base/base.js';
import { advance, draftsField, newDraft, resume, type Draft } from '../../world/base/draft.js';
import type { Field } from '../../world/base/saved-state.js';
import type { Observer } from './observer.js';

/** What a listener needs to know of a noise. */
export interface Sound extends Point {
  readonly radius: number;
  readonly source: Actor | undefined;
}

/** A noise whose way round the walls is being worked out. All its listeners share the one flood. */
interface Echo extends Sound, Draft<Flood> {
  /** Those waiting for it, each with how much further it would have carried through the wall; below 0 if not to them. */
  listeners: readonly (readonly [agent: Observer, toSpare: number])[];
  /** When it is given up. */
  until: number;
}

export class Echoes {
  readonly #base: Base<Observer>;
  readonly #hear: (agent: Observer, sound: Sound, heardFrom?: Point) => void;
  all: Echo[] = [];
  readonly field: Field<void> = draftsField(this, 'all');

  constructor(base: Base<Observer>, hear: (agent: Observer, sound: Sound, heardFrom?: Point) => void) {
    this.#base = base;
    this.#hear = hear;
  }

  /** Takes a noise to a listener who has no clear line to it. */
  add(agent: Observer, sound: Sound): void {
    // A listener waits for at most this many seconds.
    const LONGEST_WAIT = 1;
    const toSpare = this.#toSpare(agent, sound);
    if (!agent.stats.hearing.roundCorners) return toSpare >= 0 ? this.#hear(agent, sound) : undefined;
    const base = this.#base;
    const { x, y, radius, source } = sound;
    let echo = this.all.findLast((old) => old.x === x && old.y === y && old.radius === radius && old.source === source);
    if (echo) this.#floodOf(echo);
    if (echo?.floodedOn !== base.frame.terrainVersion)
      this.all.push((echo = { x, y, radius, source, listeners: [], until: 0, ...newDraft(base) }));
    if (echo.listeners.length === 0) echo.until = base.frame.time + LONGEST_WAIT;
    echo.listeners = [...echo.listeners, [agent, toSpare]];
  }

  /** Its phase of the tick. */
  spread(): void {
    // The noises in each square of this many cells share a lane of the work queue, so a firefight holds up only itself.
    const DISTRICT = 16;
    if (this.all.length === 0) return;
    const { workQueue, frame, unit } = this.#base;
    const lanes = new Map<string, Echo[]>();
    const awaited = this.all.filter(({ listeners }) => listeners.length > 0);
    // First, so that if the terrain throws over an echo, that is not tried for ever.
    this.all = this.all.filter(({ until }) => frame.time < until);
    for (const echo of awaited) {
      const lane = `sound ${Math.floor(echo.x / unit / DISTRICT)} ${Math.floor(echo.y / unit / DISTRICT)}`;
      getOrMake(lanes, lane, () => []).push(echo);
    }
    for (const [lane, echoes] of lanes)
      workQueue.share(lane, (allowance) =>
        echoes.reduce((spent, echo) => spent + this.#flood(echo, allowance - spent), 0),
      );
    for (const echo of awaited) this.#answer(echo);
  }

  #floodOf(echo: Echo): Flood {
    const { terrain, unit } = this.#base;
    const isOpen = (from: Point, to: Point): boolean => terrain.raycast(from, to, 'sound') === 1;
    return resume(this.#base, echo, () => new Flood(terrain, echo, { range: echo.radius, spacing: unit, isOpen }));
  }

  /** The way round counts only if it is the louder, so the flood need go no further than that. */
  #flood(echo: Echo, allowance: number): number {
    const flood = this.#floodOf(echo);
    const longest = echo.listeners.reduce((most, [, toSpare]) => Math.max(most, longestWay(echo, toSpare)), 0);
    return advance(this.#base, echo, allowance, () => flood.front <= longest);
  }

  #answer(echo: Echo): void {
    const flood = this.#floodOf(echo);
    echo.listeners = echo.listeners.filter(([agent, toSpare]) => {
      const cell = flood.nearest(agent);
      const longest = longestWay(echo, toSpare);
      if (cell && cell.walked <= longest) this.#hear(agent, echo, this.#lastCorner(agent, cell));
      else if (flood.front <= longest && this.#base.frame.time < echo.until) return true;
      else if (toSpare >= 0) this.#hear(agent, echo);
      return false;
    });
  }

  /** Going back along the sound's way, the last place to which the listener has a clear line. */
  #lastCorner(agent: Observer, cell: FloodCell): Point {
    while (cell.previous && this.#base.terrain.raycast(agent, cell.previous, 'sound') === 1) cell = cell.previous;
    return { x: cell.x, y: cell.y };
  }

  /** How far past the listener a noise would carry in a straight line, losing a share in each cell that blocks it. */
  #toSpare(agent: Observer, sound: Sound): number {
    // A wall's thickness is measured at this many points in each cell, and taken to be no more than this many cells.
    const SAMPLES = 2;
    const THICKEST = 16;
    const { terrain, unit } = this.#base;
    const kept = 1 - agent.stats.hearing.muffling;
    const apart = distance(agent, sound);
    let carries = sound.radius * kept;
    if (carries < apart) return -1;
    const samples = Math.ceil((SAMPLES * apart) / unit);
    let blocked = 0;
    for (let i = 0; i < samples && blocked < SAMPLES * THICKEST; i++) {
      const point = pointBetween(sound, agent, (i + 0.5) / samples);
      if (terrain.raycast(point, point, 'sound') < 1) blocked++;
    }
    // Rounding down keeps a wall one cell thick at one cell, though the line crosses it at a slant.
    for (let cells = Math.floor(blocked / SAMPLES); cells > 1; cells--) carries *= kept;
    return carries - apart;
  }
}

function longestWay({ radius }: Sound, toSpare: number): number {
  return radius - Math.max(0, toSpare);
}
