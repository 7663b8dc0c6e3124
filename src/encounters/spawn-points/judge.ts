import { distance, distanceToArea, isHidden, pointAt, refuse, type Area, type Point, type World } from '../../index.js';
import { MOST_LOOKS, WIDEST_BODY } from '../limits.js';
import { between } from '../points.js';
import type { Footing } from './footing.js';
import { BARELY_HIDDEN, BEHIND_WALLS, CLOSE, FAR, OFF_SCREEN, UNFIT } from './grades.js';
import { checkArea, measure, type Placement } from './placement.js';

/** What a judge is asked on behalf of. */
export interface Brief {
  /** Its name in errors. */
  readonly owner: string;
  readonly world: World;
  readonly placement: Placement;
  /** The seconds that will pass before an enemy appears at a place. */
  readonly delay: number;
  /** While a player is moving, hiding places up to this grade are to be rated as if they were in sight. */
  readonly distrusted: number;
}

/** In cells. Each grade in plain sight is this much further off than the last. The lowest is for a room that has no other. */
const BAND = 4;
const AT_A_PINCH = 2;
const FARTHEST = 40;
/** In cells: how fast a player or a camera is taken to move, and how far a camera goes while a survey is in use. */
const PACE = 5;
const DRIFT = 2;
/** In units of the search budget: one ray, and all those that show a body to be hidden. */
const RAY_WORK = 3;
const BODY_WORK = 25;

/** Grades places for one kind of body, with the players and the camera as they are at one moment. */
export class Judge {
  readonly world: World;
  /** Those whom an enemy may be sent to reach. */
  readonly goals: readonly Point[];
  /** The rating that nothing can beat. */
  readonly best: number;
  readonly apart: number;
  /** What its rays have cost so far, in units of the search budget. */
  work = 0;
  #looks = 0;
  readonly #owner: string;
  readonly #placement: Placement;
  readonly #watchers: readonly Point[];
  /** Where the players who are moving could be when the enemy appears. Undefined if that is at once. */
  readonly #lookouts: readonly Point[] | undefined;
  readonly #screens: readonly Area[];
  /** How far off screen a place has to be to stay so until its enemy appears. */
  readonly #margin: number;
  readonly #nearest: number;
  readonly #distrusted: number;

  constructor(
    { owner, world, placement, delay, distrusted }: Brief,
    readonly footing: Footing,
    team = 'enemies',
  ) {
    const { around, camera, hidden = true, nearest = { cells: AT_A_PINCH }, farthest, apart } = placement;
    const { players, unit } = world;
    const foes = players.filter((player) => player.team !== team);
    const moving = players.filter(({ gait }) => gait !== 'still');
    this.world = world;
    this.#owner = owner;
    this.goals = around ? [around] : foes.length > 0 ? foes : players;
    this.#placement = placement;
    this.#watchers = around ? [around, ...players] : players;
    this.#lookouts = delay > 0 ? moving.flatMap((player) => stepsFrom(player, PACE * delay * unit, world)) : undefined;
    this.#screens = hidden && camera ? [camera()].flat().map((area) => checkArea(`${owner}: camera()`, area)) : [];
    this.#margin = footing.radius + (DRIFT + PACE * delay) * unit;
    this.#nearest = measure(world, nearest);
    this.#distrusted = !hidden ? OFF_SCREEN : moving.length > 0 ? distrusted : UNFIT;
    this.apart = apart === undefined ? Math.max(unit, 2 * footing.radius) : measure(world, apart);
    this.best = this.#screens.length > 0 ? OFF_SCREEN : this.#distrusted < BEHIND_WALLS ? BEHIND_WALLS : FAR;
    if (farthest !== undefined && measure(world, farthest) <= this.#nearest)
      refuse(`${owner}: farthest`, `more than nearest, which is ${this.#nearest}`, measure(world, farthest));
    if (footing.radius > WIDEST_BODY * unit)
      refuse(
        `${owner}: the type's radius`,
        `at most ${WIDEST_BODY} cells, which is ${WIDEST_BODY * unit}`,
        footing.radius,
      );
  }

  /** Throws once it has looked at too many places. Open ground has no end, and a search of it may have none either. */
  countLooks(count: number, { left, top, right, bottom }: Area): void {
    if ((this.#looks += count) <= MOST_LOOKS) return;
    const across = Math.round(Math.max(right - left, bottom - top) / this.world.unit);
    const problem = `a search ${across} cells across has passed the limit of ${MOST_LOOKS} places at once`;
    throw new RangeError(`${this.#owner}: ${problem}; give a smaller farthest, nearest, area or camera`);
  }

  /** How far from a goal a place may be. */
  reachFrom(goal: Point): number {
    const { world } = this;
    const { farthest, area } = this.#placement;
    if (farthest !== undefined) return measure(world, farthest);
    if (area) return Infinity;
    const around = this.#screens.filter((screen) => distanceToArea(goal, screen) === 0);
    const edges = around.map(({ left, top, right, bottom }) => Math.max(right - left, bottom - top) + this.#margin);
    return Math.max(FARTHEST * world.unit, ...[this.#nearest, ...edges].map((least) => least + 2 * BAND * world.unit));
  }

  /** The rectangle round a goal and all the places that are in reach of it. */
  boundsAbout(goal: Point): Area {
    const { x, y } = goal;
    const reach = this.reachFrom(goal);
    const near = { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
    const { left, top, right, bottom } = this.#placement.area ?? near;
    return {
      left: Math.min(x, Math.max(left, near.left)),
      top: Math.min(y, Math.max(top, near.top)),
      right: Math.max(x, Math.min(right, near.right)),
      bottom: Math.max(y, Math.min(bottom, near.bottom)),
    };
  }

  /** Whether a place is in the area, on ground where the body can stand. */
  allows(place: Point): boolean {
    const { area } = this.#placement;
    return !(area && distanceToArea(place, area) > 0) && this.footing.canStand(place);
  }

  /** How well a place is hidden now, or else how far off it is. */
  grade(place: Point): number {
    return this.#gradeAbove(place, this.#placement.hidden === false ? OFF_SCREEN : UNFIT);
  }

  /** Its grade as a place to choose, if that is at least `wanted`, and otherwise `UNFIT`. */
  rate(place: Point, wanted: number): number {
    const grade = this.#gradeAbove(place, Math.max(this.#distrusted, wanted - 1));
    return grade >= wanted && this.allows(place) ? grade : UNFIT;
  }

  /** A hiding place counts as one only if it is better than `least`, which saves rays. */
  #gradeAbove(place: Point, least: number): number {
    const { radius } = this.footing;
    const { unit } = this.world;
    let away = Infinity;
    for (const watcher of this.#watchers) away = Math.min(away, distance(watcher, place));
    if (away < this.#nearest) return UNFIT;
    if (away < BAND * unit && this.#placement.nearest === undefined) return CLOSE;

    let outside = this.#screens.length > 0 ? Infinity : 0;
    for (const screen of this.#screens) outside = Math.min(outside, distanceToArea(place, screen));
    if (outside > this.#margin) return OFF_SCREEN;
    const isBehindWalls = least < BEHIND_WALLS && this.#isHidden(place, radius);
    if (isBehindWalls && this.#staysHidden(place)) return BEHIND_WALLS;
    if (least < BARELY_HIDDEN && (isBehindWalls || outside > Math.SQRT2 * radius)) return BARELY_HIDDEN;
    return Math.max(CLOSE + 1, Math.min(FAR, CLOSE + Math.floor(away / (BAND * unit))));
  }

  #isHidden(spot: Point, radius: number): boolean {
    const { terrain } = this.world;
    // One ray settles it for nearly every place that is in sight.
    if (this.#isSeenFrom(this.#watchers, spot)) return false;
    this.work += BODY_WORK * this.#watchers.length;
    return this.#watchers.every((threat) => isHidden(terrain, { threat, spot, radius, channel: 'sight' }));
  }

  #staysHidden(place: Point): boolean {
    const lookouts = this.#lookouts;
    const radius = this.footing.radius + this.world.unit / 2;
    return !lookouts || (!this.#isSeenFrom(lookouts, place) && this.#isHidden(place, radius));
  }

  #isSeenFrom(eyes: readonly Point[], place: Point): boolean {
    this.work += RAY_WORK * eyes.length;
    return eyes.some((eye) => this.world.terrain.raycast(eye, place, 'sight') === 1);
  }
}

/** How far a player could get in each of six directions. */
function stepsFrom(player: Point, length: number, { terrain }: World): Point[] {
  return [0, 1, 2, 3, 4, 5].map((sixth) => {
    const end = pointAt(player, (sixth * Math.PI) / 3, length);
    return between(player, end, 0.9 * terrain.raycast(player, end, 'walking'));
  });
}
