/** How a noise gets to a listener when something is in the way: through it, or round it. */
import { distance, pointBetween } from '../../terrain/point.js';
import type { Point } from '../../terrain/point.js';
import { Flood, FLOOD_STEP_WORK } from '../../terrain/queries/flood.js';
import type { FloodCell } from '../../terrain/queries/flood.js';
import type { Actor } from '../../world/actors/actor.js';
import type { Base } from '../../world/base/base.js';
import { field } from '../../world/base/saved-state.js';
import type { Observer } from './observer.js';
import { withoutCaches } from '../stealth/stealth.js';

/** What a listener needs to know of a noise. */
export interface Sound extends Point {
  readonly radius: number;
  readonly source: Actor | undefined;
}

/** A noise whose way round the walls is being worked out. All its listeners share the one flood. */
interface Echo extends Sound {
  /** Those waiting for it, each with how much further it would have carried through the wall; below 0 if not to them. */
  listeners: readonly (readonly [agent: Observer, toSpare: number])[];
  /** When it is given up. */
  until: number;
  /** How many steps the flood has taken, and on which version of the map. The flood follows from those. */
  steps: number;
  floodedOn: number;
  cache?: Flood;
}

/** Sound takes at most this share of a tick's search budget, and a listener waits for at most this many seconds. */
const BUDGET_SHARE = 1 / 3;
const LONGEST_WAIT = 1;
/** A wall's thickness is measured at this many points in each cell, and taken to be no more than this many cells. */
const SAMPLES = 2;
const THICKEST = 16;

export class Echoes {
  #echoes: Echo[] = [];

  readonly field = field<void, Echo[]>({
    read: () => withoutCaches(this.#echoes),
    write: (_, echoes) => void (this.#echoes = withoutCaches(echoes)),
    absent: [],
  });

  constructor(
    private readonly base: Base<Observer>,
    private readonly hear: (agent: Observer, sound: Sound, heardFrom?: Point) => void,
  ) {}

  /** Takes a noise to a listener who has no clear line to it. */
  add(agent: Observer, sound: Sound): void {
    const toSpare = this.#toSpare(agent, sound);
    if (!agent.stats.hearing.roundCorners) return toSpare >= 0 ? this.hear(agent, sound) : undefined;
    const { x, y, radius, source } = sound;
    const { time, terrainVersion } = this.base.frame;
    let echo = this.#echoes.find((old) => old.x === x && old.y === y && old.radius === radius && old.source === source);
    if (!echo)
      this.#echoes.push(
        (echo = { x, y, radius, source, listeners: [], until: 0, steps: 0, floodedOn: terrainVersion }),
      );
    if (echo.listeners.length === 0) echo.until = time + LONGEST_WAIT;
    echo.listeners = [...echo.listeners, [agent, toSpare]];
  }

  /** Its phase of the tick. */
  spread(): void {
    if (this.#echoes.length === 0) return;
    const { budget, frame } = this.base;
    let steps = Math.ceil((BUDGET_SHARE * budget.perTick) / FLOOD_STEP_WORK);
    for (const echo of this.#echoes) {
      try {
        if (echo.listeners.length > 0) steps -= this.#advance(echo, steps);
      } catch (error) {
        this.base.reportFault(echo.listeners[0]![0], error);
        echo.listeners = [];
      }
    }
    this.#echoes = this.#echoes.filter(({ until }) => frame.time < until);
  }

  /** Floods for at most so many steps, and answers the listeners that it can. Returns the steps that it took. */
  #advance(echo: Echo, most: number): number {
    const { terrain, frame, unit, budget } = this.base;
    const isOpen = (from: Point, to: Point): boolean => terrain.raycast(from, to, 'sound') === 1;
    if (echo.floodedOn !== frame.terrainVersion) Object.assign(echo, { steps: 0, cache: undefined });
    echo.floodedOn = frame.terrainVersion;
    const flood = (echo.cache ??= new Flood(terrain, echo, { range: echo.radius, spacing: unit, isOpen }));
    while (flood.reached.length < echo.steps && flood.step());

    // The way round counts only if it is the louder, so the flood need go no further than that.
    const longestFor = (toSpare: number): number => echo.radius - Math.max(0, toSpare);
    const longest = echo.listeners.reduce((most, [, toSpare]) => Math.max(most, longestFor(toSpare)), 0);
    const before = echo.steps;
    let front = flood.reached.at(-1)?.walked ?? 0;
    while (front <= longest && flood.reached.length - before < most) front = flood.step()?.walked ?? Infinity;
    echo.steps = flood.reached.length;
    budget.spend((echo.steps - before) * FLOOD_STEP_WORK);

    echo.listeners = echo.listeners.filter(([agent, toSpare]) => {
      const cell = flood.nearest(agent);
      if (cell && cell.walked <= longestFor(toSpare)) this.hear(agent, echo, this.#lastCorner(agent, cell));
      else if (front <= longestFor(toSpare) && frame.time < echo.until) return true;
      else if (toSpare >= 0) this.hear(agent, echo);
      return false;
    });
    return echo.steps - before;
  }

  /** Going back along the sound's way, the last place to which the listener has a clear line. */
  #lastCorner(agent: Observer, cell: FloodCell): Point {
    while (cell.previous && this.base.terrain.raycast(agent, cell.previous, 'sound') === 1) cell = cell.previous;
    return { x: cell.x, y: cell.y };
  }

  /** How far past the listener a noise would carry in a straight line, losing a share in each cell that blocks it. */
  #toSpare(agent: Observer, sound: Sound): number {
    const { terrain, unit } = this.base;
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
