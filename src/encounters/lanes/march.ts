import { angleTo, checkDistance, checkPace, distance, doorAhead, findFlow, guardOptions } from '../../index.js';
import { hasRoom, pointAt, postOf, setPost, Task, turnBetween } from '../../index.js';
import type { Agent, Distance, Pace, Point, Sketch, Vector } from '../../index.js';
import { checkPoints } from '../points.js';
import { footholdFor, isAt } from './lane-end.js';

export interface MarchOptions {
  /** Default `'walk'`. */
  readonly speed?: Pace;
  /** How near its body has to get to the last point. Default `cells(0.25)`. */
  readonly within?: Distance;
}

/** It looks again when it has gone this many cells, but within these limits of seconds. */
const STRIDE = 0.2;
const SHORTEST = 0.02;
const LONGEST = 0.1;
/** In cells: how near it gets to a point on the way, and how much further off will do when it is making no headway. */
const AT_CORNER = 0.3;
const IN_CROWD = 1.5;
/** The seconds for which it stands at something before it strikes or steps aside. New routes may come meanwhile. */
const SECOND_THOUGHT = 0.4;
/** In radians. */
const SIDESTEP = 1.2;
/** A shared route weaves from cell to cell by up to this angle, and its gaze follows only the drift of that. */
const WEAVING = 0.9;

const STILL: Point = { x: 0, y: 0 };
/** Reused by every marcher. It holds nothing between calls. */
const way: Vector = { x: 0.5, y: 0.5 };

/**
 * Goes to each point in turn, by routes that it shares with all who go there. It heeds every change to the map, breaks
 * what its `movement` lets it, and with no way at all goes up to what bars it and waits. Claims steering and aim. It
 * sends `arrived` and ends at the last point.
 *
 * @example
 * await s.start(new March([bend, gate]));
 */
export class March extends Task<void, Agent> {
  static label = 'March';
  static savedFields = ['nextStop', 'nearest', 'haltedFor', 'stalledFor', 'mark'];
  /** The index of the point that it is making for, and the nearest that it has been to that. */
  private nextStop = 0;
  private nearest = Infinity;
  /** The seconds for which it has stood at a door or a barricade. */
  private haltedFor = 0;
  /** The seconds for which bodies have kept it near one place, and that place. */
  private stalledFor = 0;
  private mark: Point | undefined = undefined;
  private readonly speed: Pace;
  private readonly within: Distance;
  readonly #points: readonly Point[];

  constructor(points: readonly Point[], options: MarchOptions = {}) {
    super();
    guardOptions('March', options, { speed: checkPace, within: checkDistance });
    this.#points = checkPoints('March: points', points, 1);
    this.speed = options.speed ?? 'walk';
    this.within = options.within ?? { cells: 0.25 };
  }

  protected start(): void {
    const post = postOf(this.agent);
    const point = this.#points[post.stop!];
    this.#makeFor(point && distance(post, point) === 0 ? post.stop! : 0);
    this.setAlarm(this.#look() * this.random.next());
  }

  protected onAlarm(): void {
    this.setAlarm(this.#look());
  }

  protected draw(sketch: Sketch): void {
    sketch.line([this.agent, ...this.#points.slice(this.nextStop)], { colour: '#ff9f43', edge: 0.4, dashed: true });
  }

  /** Returns the seconds until it should look again. */
  #look(): number {
    const { agent } = this;
    const { terrain, radius } = agent;
    const speed = Math.min(agent.speedOf(this.speed), agent.stats.topSpeed);
    const interval = Math.max(SHORTEST, Math.min(LONGEST, (STRIDE * agent.world.unit) / speed));
    const point = this.#nextPoint();
    if (!point) {
      setPost(agent, { x: agent.x, y: agent.y });
      agent.emit('arrived', {});
      this.complete();
      return interval;
    }

    const isStraight = !terrain.costOfWalk && terrain.canWalk(agent, point, radius);
    const hasRoute = !isStraight && findFlow(agent, 0, way, point);
    const heading = hasRoute ? angleTo(STILL, way) : angleTo(agent, point);
    const turn = turnBetween(agent.facing, heading);
    agent.aim(this, hasRoute && Math.abs(turn) < WEAVING ? agent.facing + turn / 2 : heading);
    if (this.#haltsAtDoor(heading, interval)) return interval;
    const detour = (isStraight || hasRoute) && !terrain.planWay ? this.#detour(heading, speed, interval) : undefined;
    if (detour !== undefined) agent.steer(this, pointAt(STILL, detour, speed));
    else if (hasRoute && distance(agent, point) > speed * interval)
      agent.steer(this, { x: way.x * speed, y: way.y * speed });
    else if (isStraight || hasRoute || terrain.planWay || hasRoom(agent, heading, radius))
      agent.steerTo(this, point, speed);
    else agent.steer(this, STILL);
    return interval;
  }

  /** Where to stand for the point that it is making for. Undefined once it is at the end. */
  #nextPoint(): Point | undefined {
    const { agent } = this;
    const { radius, terrain, world } = agent;
    const last = this.#points.length - 1;
    // An update may have shortened the lane since a save.
    if (this.nextStop > last) this.#makeFor(last);
    for (; this.nextStop < last; this.#makeFor(this.nextStop + 1)) {
      const point = this.#points[this.nextStop]!;
      if (!terrain.canWalk(point, point, 0)) continue;
      const foothold = footholdFor(agent, point);
      const away = distance(agent, foothold);
      const isCrowdedOut = away >= this.nearest && away < radius + IN_CROWD * world.unit;
      this.nearest = Math.min(this.nearest, away);
      if (away > AT_CORNER * world.unit && !(isCrowdedOut && terrain.canWalk(agent, foothold, 0))) return foothold;
    }
    const end = this.#points[last]!;
    const foothold = footholdFor(agent, end);
    return isAt(agent, end, foothold, radius + agent.measure(this.within)) ? undefined : foothold;
  }

  /** Its post is its place on the lane, so that it carries on from there if its brain starts again. */
  #makeFor(index: number): void {
    this.nextStop = index;
    this.nearest = Infinity;
    setPost(this.agent, { ...this.#points[index]!, stop: index });
  }

  /** Routes go by the middles of cells, so it may meet someone exactly head on. A step aside lets it slide past. */
  #detour(heading: number, speed: number, interval: number): number | undefined {
    const { agent } = this;
    const { x, y, radius } = agent;
    this.stalledFor += interval;
    if (!this.mark || distance(agent, this.mark) > (speed * SECOND_THOUGHT) / 4) {
      this.mark = { x, y };
      this.stalledFor = 0;
    }
    // It tries the right, and then the left, with a pause before each so that it does not shake.
    const beat = Math.floor(this.stalledFor / SECOND_THOUGHT) % 4;
    const angle = heading + (beat === 1 ? SIDESTEP : -SIDESTEP);
    return beat % 2 === 1 && hasRoom(agent, angle, radius) ? angle : undefined;
  }

  #haltsAtDoor(heading: number, interval: number): boolean {
    const { agent } = this;
    const door = doorAhead(agent, heading);
    this.haltedFor = door ? this.haltedFor + interval : 0;
    if (!door || (this.haltedFor > SECOND_THOUGHT && !agent.knock(agent, door.beyond))) return false;
    agent.steerTo(this, door.stop, this.speed);
    return true;
  }
}
