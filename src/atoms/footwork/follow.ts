import { checkDistance, checkOptions, checkPace, checkPoint, Task } from '../../foundation.js';
import type { Agent, Distance, Pace, Point } from '../../foundation.js';

export interface FollowOptions {
  /** How far behind it stops. Default `cells(1.5)`. */
  readonly within?: Distance;
  /** The fastest it goes. Default `'run'`. */
  readonly speed?: Pace;
}

/** In seconds: how often it looks for the way, and how soon it means to close the gap. */
const REPLAN = 0.1;
const CATCH_UP = 0.4;

/**
 * Keeps near a friend, round walls, slowing as it closes in so that it falls into step. It always knows where the
 * leader is, so for a foe use `Chase`. Claims steering. It never ends, so race it.
 *
 * @example
 * new Race([new Follow(player), new AimAndShoot()]);
 */
export class Follow extends Task<never, Agent> {
  static label = 'Follow';
  static savedFields: string[] = [];
  private readonly within: Distance;
  private readonly speed: Pace;

  constructor(
    private readonly leader: Point,
    options: FollowOptions = {},
  ) {
    super();
    checkPoint('Follow: leader', leader);
    checkOptions('Follow', options, ['within', 'speed']);
    this.within = checkDistance('Follow: within', options.within ?? { cells: 1.5 });
    this.speed = checkPace('Follow: speed', options.speed ?? 'run');
  }

  protected start(): void {
    this.agent.steerTo(this, this.agent);
    this.onAlarm();
  }

  protected onAlarm(): void {
    const { agent } = this;
    this.setAlarm(REPLAN);
    const path = agent.findPath(this.leader, { nearest: true });
    if (!path) return;
    const behind = Math.max(0, path.length - (path.found ? agent.measure(this.within) : 0));
    agent.steerTo(this, path.points[1] ?? agent, Math.min(behind / CATCH_UP, agent.speedOf(this.speed)));
  }
}
