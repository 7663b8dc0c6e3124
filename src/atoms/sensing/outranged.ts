import { checkDistance, guardOptions, checkPoint, distance, findSpot, postOf, Task } from '../../foundation.js';
import type { Agent, Contact, Distance, Point } from '../../foundation.js';
import { isInRange } from './is-in-range.js';

export interface OutrangedOptions {
  /** How near it has to get to hit back. Default: its weapon's range. */
  readonly range?: Distance | undefined;
  /** A hit that it has already taken as a lead, to weigh first. */
  readonly hit?: Contact | undefined;
}

/**
 * Waits, at no cost, until the agent is hit from a place that it can neither get to nor shoot back at from anywhere
 * that it can get to. The result is that place. It takes no lead, and weighs no hit while it has a target that it can get at.
 *
 * @example
 * const { winner, value } = await s.start(new Race({ outranged: new Outranged(), chasing: new Chase() }));
 * if (winner === 'outranged') await s.start(new Hide(value));
 */
export class Outranged extends Task<Point, Agent> {
  static label = 'Outranged';
  static savedFields = ['place', 'lastHitAt', 'progress'];
  private readonly range: Distance | undefined;
  /** Where the hit that it is weighing came from. */
  private place: Point | undefined;
  private lastHitAt = -1;
  /** Set once the place itself has proved to be out of reach. */
  private progress: object | undefined;

  constructor(options: OutrangedOptions = {}) {
    super();
    guardOptions('Outranged', options, { range: checkDistance, hit: null });
    if (options.hit !== undefined) checkPoint('Outranged: hit.position', options.hit.position);
    this.range = options.range;
    this.place = options.hit?.position;
  }

  protected start(): void {
    if (this.place) this.onAlarm();
    else this.onWake();
  }

  protected onWake(): void {
    const { agent } = this;
    const hit = agent.leads.find(({ via }) => via === 'hit');
    if (!hit || hit.time <= this.lastHitAt || this.place) return;
    const canWalkUp = agent.seesPlayer && agent.terrain.canWalk(agent, agent.contact!.position, agent.radius);
    if ((canWalkUp && agent.stats.leash === Infinity) || isInRange(agent, this.range)) return;
    this.lastHitAt = hit.time;
    this.place = hit.position;
    this.onAlarm();
  }

  protected onAlarm(): void {
    // The seconds before it asks again, when the search budget is spent.
    const RETRY = 0.02;
    const place = this.place!;
    const canAnswer = this.#canAnswer(place);
    if (canAnswer === undefined) return this.setAlarm(RETRY);
    this.place = this.progress = undefined;
    if (!canAnswer) this.complete(place);
  }

  /** Undefined while a search waits for the budget. */
  #canAnswer(place: Point): boolean | undefined {
    // In cells: the furthest from an attacker that it looks for a spot to shoot from.
    const FURTHEST = 30;
    const { agent, range = agent.stats.weapon.range } = this;
    const reach = Math.min(agent.measure(range), agent.stats.senseRange);
    const hasShot = (from: Point): boolean =>
      distance(from, place) <= reach && agent.terrain.raycast(from, place, 'shots') === 1;
    if (hasShot(agent)) return true;
    // A hit stretches a leash to twice its length, and it has to get well within reach.
    const { leash } = agent.stats;
    if (leash < Infinity && distance(postOf(agent), place) > 2 * leash + 0.8 * reach) return false;
    if (!this.progress) {
      const path = agent.findPath(place, { nearest: true });
      if (!path) return undefined;
      if (path.found || hasShot(path.points.at(-1) ?? agent)) return true;
      this.progress = {};
    }
    const query = { around: place, range: Math.min(reach, FURTHEST * agent.world.unit), filter: hasShot };
    return findSpot(agent, this, this.progress, query)?.found;
  }
}
