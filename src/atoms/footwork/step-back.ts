import { angleTo, checkNotNegative, checkOptions, checkPace, checkPoint, pointAt, Task } from '../../foundation.js';
import type { Agent, Pace, Point } from '../../foundation.js';
import { ORIGIN, speedAt } from '../going/room.js';

export interface StepBackOptions {
  /** Default 0.2. */
  readonly seconds?: number;
  /** Default `'run'`. */
  readonly speed?: Pace;
}

/**
 * Backs away from a point while turning to face it, as if startled. Claims steering and aim. It ends after a moment,
 * and has no result.
 *
 * @example
 * await s.start(new StepBack(lead.position));
 */
export class StepBack extends Task<void, Agent> {
  static label = 'StepBack';
  static savedFields = ['from'];
  private readonly from: Point;
  private readonly seconds: number;
  private readonly speed: Pace;

  constructor(from: Point, options: StepBackOptions = {}) {
    super();
    checkOptions('StepBack', options, ['seconds', 'speed']);
    checkPoint('StepBack: from', from);
    this.from = { x: from.x, y: from.y };
    this.seconds = checkNotNegative('StepBack: seconds', options.seconds ?? 0.2);
    this.speed = checkPace('StepBack: speed', options.speed ?? 'run');
  }

  protected start(): void {
    const { agent, from } = this;
    agent.steer(this, pointAt(ORIGIN, angleTo(from, agent), speedAt(agent, this.speed)));
    agent.aim(this, from);
    this.setAlarm(this.seconds);
  }

  protected onAlarm(): void {
    this.complete();
  }
}
