import { angleTo, checkPoint, distance, pointAt, turnBetween, type Point } from '../../terrain/point.js';
import { hides } from '../../terrain/queries/cover.js';
import type { Path } from '../../terrain/terrain.js';
import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';
import { friendsNear, traceShot, type Bystander } from './line-of-fire.js';
import { closestApproach, gapAt, stepsAlong } from '../../terrain/queries/routes.js';
import type { LineOfFire, Spot } from './spot.js';

/** The work that one ray is charged as. */
export const RAY = 3;

/** What the spots that one agent weighs at one moment share. */
export class Survey {
  /** The work that their tests have done, beside path searches. */
  work = 0;
  #allies: Bystander[] | undefined;

  constructor(
    readonly base: Base,
    readonly agent: Resident,
    readonly findPath: (goal: Point) => Path | undefined,
  ) {}

  /** Whether the agent fits at a point, on ground that costs it no more than plain floor or than where it is. */
  canStandAt(point: Point): boolean {
    const { terrain, radius } = this.agent;
    if (!terrain.canWalk(point, point, radius)) return false;
    const cost = this.costAt(point);
    return cost <= 1 || cost <= this.costAt(this.agent);
  }

  /** It is rounded, as it comes from the cost of a very short step. */
  costAt({ x, y }: Point): number {
    const { terrain, radius } = this.agent;
    const step = this.base.unit / 1000;
    return Math.round(((terrain.costOfWalk?.({ x, y }, { x: x + step, y }, radius) ?? step) / step) * 1000) / 1000;
  }

  /** Each where it is going, if it has booked a spot. */
  get allies(): readonly Bystander[] {
    // In cells: how far off an ally counts.
    const ALLY_RANGE = 12;
    const { base, agent } = this;
    this.#allies ??= friendsNear(base, agent, agent, ALLY_RANGE * base.unit).map((friend) => {
      const { x, y } = base.reservations.spotOf(friend as Resident) ?? friend;
      return { x, y, radius: friend.radius };
    });
    this.work += this.#allies.length;
    return this.#allies;
  }
}

export class Candidate implements Spot {
  readonly x: number;
  readonly y: number;
  /** Whether a test wanted its path and could not have it yet, so that what the test said is worthless. */
  isWaiting = false;
  readonly #survey: Survey;
  #path: Path | undefined;

  constructor(survey: Survey, { x, y }: Point) {
    this.#survey = survey;
    this.x = x;
    this.y = y;
  }

  lineOfFire(to: Point): LineOfFire {
    // In cells: how far from its spot an agent may come to rest.
    const SLACK = 0.2;
    const { agent, base, allies } = this.#charge(3, 'lineOfFire', to);
    return traceShot(agent, base.unit, {
      from: this,
      to,
      friends: agent.stats.weapon.sparesFriends ? allies : [],
      slack: SLACK * base.unit,
    });
  }

  isHiddenFrom(threat: Point): boolean {
    const { agent } = this.#charge(4, 'isHiddenFrom', threat);
    return hides(agent.terrain, threat, this, agent.radius);
  }

  get allyDistance(): number {
    return this.#survey.allies.reduce((least, ally) => Math.min(least, distance(this, ally)), Infinity);
  }

  elbowRoom(target: Point): number {
    const { allies } = this.#charge(1, 'elbowRoom', target);
    const bearing = angleTo(target, this);
    const range = distance(target, this);
    let least = Infinity;
    for (const ally of allies) {
      const away = distance(target, ally);
      const radius = Math.min(range, away);
      // An arc is longer than its sine, which is far quicker to work out.
      const cross = (this.x - target.x) * (ally.y - target.y) - (this.y - target.y) * (ally.x - target.x);
      if (Math.abs(cross) * radius > least * range * away) continue;
      least = Math.min(least, Math.abs(turnBetween(bearing, angleTo(target, ally))) * radius);
    }
    return least;
  }

  get openness(): number {
    // In cells: the length of each ray.
    const VIEW = 8;
    const { agent, base } = this.#charge(8);
    let sum = 0;
    for (let i = 0; i < 8; i++)
      sum += agent.terrain.raycast(this, pointAt(this, (i * Math.PI) / 4, VIEW * base.unit), 'walking');
    return sum / 8;
  }

  get cost(): number {
    return this.#charge(1).costAt(this);
  }

  get isInDoorway(): boolean {
    // In cells: the widest gap that counts as one.
    const DOORWAY = 2.5;
    const { agent, base } = this.#charge(8);
    const { terrain } = agent;
    return [0, Math.PI / 2].some((angle) =>
      [0, 1, -1].some((cells) => {
        const point = pointAt(this, angle + Math.PI / 2, cells * base.unit);
        return terrain.raycast(this, point, 'walking') === 1 && gapAt(terrain, point, angle, DOORWAY * base.unit);
      }),
    );
  }

  get path(): Path | undefined {
    if (!this.isWaiting) this.#path ??= this.#survey.findPath(this);
    this.isWaiting = !this.#path;
    return this.#path;
  }

  get walkingDistance(): number {
    const { path } = this;
    const { terrain, radius } = this.#survey.agent;
    if (!path?.found) return Infinity;
    if (!terrain.costOfWalk) return path.length;
    return path.points.reduce((sum, to, i) => sum + terrain.costOfWalk!(path.points[i - 1] ?? to, to, radius), 0);
  }

  exposureTo(threat: Point): number {
    const stride = this.#survey.base.unit / 2;
    const steps = stepsAlong(this.path?.points ?? [], stride);
    const { terrain } = this.#charge(steps.length, 'exposureTo', threat).agent;
    return stride * steps.filter(({ at }) => terrain.raycast(threat, at, 'shots') === 1).length;
  }

  passes(threat: Point): boolean {
    // In cells: the room that a route should give a threat.
    const BERTH = 2.5;
    const { agent, base } = this.#charge(1, 'passes', threat);
    const berth = Math.min(BERTH * base.unit, 0.8 * distance(agent, threat));
    return !!this.path?.found && closestApproach(this.path.points, threat) < berth;
  }

  #charge(rays: number, test?: string, point?: Point): Survey {
    if (test) checkPoint(`spot.${test}: point`, point!);
    this.#survey.work += rays * RAY;
    return this.#survey;
  }
}
