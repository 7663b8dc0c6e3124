import { distance, distanceToArea, isHidden, refuse, type Area, type Point, type World } from '../../index.js';
import type { Footing } from './footing.js';
import { checkArea, measure, type Placement } from './placement.js';

/** How good a place is to appear at. In plain sight, the grades from 1 to `FAR` go by distance. */
export const UNFIT = 0;
const FAR = 3;
/** It is out of sight, but a step of a player's might show it. */
export const UNSEEN = 4;
const BEHIND_WALLS = 5;
const OFF_SCREEN = 6;

/** In cells. Each grade in plain sight is this much further off than the last. */
const BAND = 4;
const FARTHEST = 40;
/** In units of the search budget: one ray, and all those that show a body to be hidden. */
const RAY_WORK = 3;
const BODY_WORK = 25;
const NO_VIEWS: readonly Area[] = [];

/** Grades places for one kind of body, with the players and the view as they are at one moment. */
export class Judge {
  /** Those whom an enemy may be sent to reach. */
  readonly goals: readonly Point[];
  /** The grade that nothing can beat. */
  readonly best: number;
  readonly apart: number;
  /** What its rays have cost so far, in units of the search budget. */
  work = 0;
  readonly #watchers: readonly Point[];
  readonly #views: readonly Area[];
  readonly #nearest: number;
  /** How far outside the view a place has to be to stay so until its enemy appears. */
  readonly #margin: number;
  readonly #joined = new Map<string, boolean>();

  /** @param delay The seconds that will pass before an enemy appears at the place. */
  constructor(
    owner: string,
    readonly world: World,
    readonly footing: Footing,
    team: string,
    private readonly placement: Placement,
    private readonly delay: number,
  ) {
    // In cells: the speed at which a camera is taken to move, and how far it goes while a survey is in use.
    const PANNING = 5;
    const DRIFT = 2;
    const { around, camera, hidden = true, nearest = { cells: 4 }, farthest, apart } = placement;
    const { players, unit } = world;
    this.goals = around ? [around] : players.filter((player) => player.team !== team);
    this.#watchers = around ? [around, ...players] : players;
    this.#views = hidden && camera ? [camera()].flat().map((area) => checkArea(`${owner}: camera()`, area)) : NO_VIEWS;
    this.#nearest = measure(world, nearest);
    this.#margin = footing.radius + (DRIFT + PANNING * delay) * unit;
    this.apart = apart === undefined ? Math.max(unit, 2 * footing.radius) : measure(world, apart);
    this.best = !hidden ? FAR : this.#views.length > 0 ? OFF_SCREEN : BEHIND_WALLS;
    if (farthest !== undefined && measure(world, farthest) <= this.#nearest)
      refuse(`${owner}: farthest`, `more than nearest, which is ${this.#nearest}`, measure(world, farthest));
  }

  /** How far from a goal a place may be. */
  reachFrom(goal: Point): number {
    const { world, placement } = this;
    if (placement.farthest !== undefined) return measure(world, placement.farthest);
    if (placement.area) return Infinity;
    const around = this.#views.filter((view) => distanceToArea(goal, view) === 0);
    const edges = around.map(({ left, top, right, bottom }) => Math.max(right - left, bottom - top) + this.#margin);
    return Math.max(FARTHEST * world.unit, ...[this.#nearest, ...edges].map((least) => least + 2 * BAND * world.unit));
  }

  /** The rectangle round a goal and all the places that are in reach of it. */
  boundsAbout(goal: Point): Area {
    const { x, y } = goal;
    const reach = this.reachFrom(goal);
    const near = { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
    const { left, top, right, bottom } = this.placement.area ?? near;
    return {
      left: Math.min(x, Math.max(left, near.left)),
      top: Math.min(y, Math.max(top, near.top)),
      right: Math.max(x, Math.min(right, near.right)),
      bottom: Math.max(y, Math.min(bottom, near.bottom)),
    };
  }

  /** Whether the body could get to a goal from where one was a moment ago. */
  leadsToGoal(old: Point): boolean {
    const { footing, goals } = this;
    const key = `${old.x} ${old.y}`;
    if (!this.#joined.has(key)) {
      const nearest = goals.reduce((best, goal) => (distance(old, goal) < distance(old, best) ? goal : best));
      const [start] = distance(old, nearest) > 0 && !footing.canWalk(old, nearest) ? footing.beside(old) : [];
      this.#joined.set(key, !start || footing.canReach(start, nearest));
    }
    return this.#joined.get(key)!;
  }

  /** To save rays, a place that cannot be as good as `wanted` may be given a lower grade than its own. */
  grade(place: Point, wanted = UNFIT): number {
    const { area } = this.placement;
    if (area && distanceToArea(place, area) > 0) return UNFIT;
    const grade = this.gradeOfSight(place, wanted);
    return grade >= wanted && this.footing.canStand(place) ? grade : UNFIT;
  }

  /** As `grade`, whatever the area and the ground. */
  gradeOfSight(place: Point, wanted = UNFIT): number {
    const { radius } = this.footing;
    const { unit } = this.world;
    let away = Infinity;
    for (const watcher of this.#watchers) away = Math.min(away, distance(watcher, place));
    if (away < this.#nearest) return UNFIT;
    const inSight = Math.max(1, Math.min(FAR, Math.floor(away / (BAND * unit))));
    if (this.best === FAR) return inSight;

    let outside = this.#views.length > 0 ? Infinity : 0;
    for (const view of this.#views) outside = Math.min(outside, distanceToArea(place, view));
    if (outside > this.#margin) return OFF_SCREEN;
    if (wanted <= BEHIND_WALLS && this.#isHidden(place, radius))
      return this.delay === 0 || this.#isHidden(place, radius + unit / 2) ? BEHIND_WALLS : UNSEEN;
    return outside > Math.SQRT2 * radius ? UNSEEN : inSight;
  }

  #isHidden(spot: Point, radius: number): boolean {
    const { terrain } = this.world;
    // One ray settles it for nearly every place that is in sight.
    this.work += RAY_WORK * this.#watchers.length;
    for (const threat of this.#watchers) if (terrain.raycast(threat, spot, 'sight') === 1) return false;
    this.work += BODY_WORK * this.#watchers.length;
    return this.#watchers.every((threat) => isHidden(terrain, { threat, spot, radius, channel: 'sight' }));
  }
}
