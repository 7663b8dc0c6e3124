import { checkNotNegative, checkOptions } from '../core/check.js';
import { Task } from '../core/task.js';
import { angleTo, checkPoint, pointAt } from '../terrain/point.js';
import type { Point } from '../terrain/point.js';
import type { Agent } from '../world/agent.js';
import { checkPace } from '../systems/base/units.js';
import type { Pace } from '../systems/base/units.js';
import { ORIGIN, speedAt } from './room.js';

interface StepBackOptions {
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
