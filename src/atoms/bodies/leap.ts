import { checkFinite, checkOptions, checkPoint, checkPositive, distance, Task } from '../../foundation.js';
import type { Agent, Point } from '../../foundation.js';
import { checkFree } from '../going/check-free.js';
import { ORIGIN } from '../going/room.js';
import { bookLanding } from './landing.js';

export interface LeapOptions {
  /** How long it is in the air. Default 0.5. */
  readonly seconds?: number;
}

/** The longest that it waits, in seconds, for the host's physics to bring its body within so many cells of the place. */
const SETTLING = 0.2;
const ON_THE_SPOT = 0.05;

/**
 * Jumps in a straight line, over pits and bodies but not walls. It lands on the point or, if that is taken, booked or
 * unfit, on the nearest place that is not. It sends `leaping`, and claims steering and the pose `'leap'`. The result is
 * where it landed; with nowhere to land, it ends at once with undefined. Cancelled or set aside, it drops where it is.
 *
 * @example
 * await s.start(new Leap(me.contact.position, { seconds: 0.4 }));
 */
export class Leap extends Task<Point | undefined, Agent> {
  static label = 'Leap';
  static savedFields = ['place', 'reached', 'timeLeft', 'landedAt'];
  private place: Point;
  /** Where it has got to. The body follows at the tick's end, or in the next step of the host's physics. */
  private reached: Point = ORIGIN;
  private timeLeft: number;
  private landedAt: number | undefined;

  constructor(point: Point, options: LeapOptions = {}) {
    super();
    checkPoint('Leap: point', point);
    checkOptions('Leap', options, ['seconds']);
    const { seconds = 0.5 } = options;
    this.timeLeft = checkPositive('Leap: seconds', checkFinite('Leap: seconds', seconds));
    this.place = { x: point.x, y: point.y };
  }

  protected start(): void {
    const { agent } = this;
    checkFree('Leap', agent, 'Hop');
    const place = bookLanding(agent, this, this.place);
    if (!place) return this.complete(undefined);
    this.place = place;
    this.reached = { x: agent.x, y: agent.y };
    const flies = agent.world.terrain.forMovement !== undefined;
    agent.addEffect('leap', { task: this, traits: { separation: 0, movement: { flies } } });
    agent.steer(this, ORIGIN);
    agent.claimPose(this, 'leap');
    agent.emit('leaping', { x: place.x, y: place.y, seconds: this.timeLeft });
  }

  protected update(dt: number): void {
    const { agent, place, reached, landedAt } = this;
    const { time, unit } = agent.world;
    if (landedAt !== undefined) {
      if (distance(agent, place) < ON_THE_SPOT * unit || time > landedAt + SETTLING) this.resume();
      return;
    }
    const share = this.timeLeft > dt + 1e-9 ? dt / this.timeLeft : 1;
    const step = { x: (place.x - reached.x) * share, y: (place.y - reached.y) * share };
    agent.moveBy(step);
    this.reached = { x: reached.x + step.x, y: reached.y + step.y };
    this.timeLeft -= dt;
    if (share === 1) this.landedAt = time;
  }

  protected resume(): void {
    this.complete({ x: this.agent.x, y: this.agent.y });
  }

  protected stop(): void {
    this.agent.removeEffect('leap');
  }
}
