import { checkOptions, distance, type Distance, type Pace, type Path, type Point } from '../../foundation.js';
import { PathFollower } from '../going/path-follower.js';
import { ORIGIN } from '../going/room.js';

export interface ChaseOptions {
  /** Default `'run'`. */
  readonly speed?: Pace;
  /** How near it goes. Default `cells(0.75)`. */
  readonly within?: Distance;
}

/** It plans again when its contact has moved this many cells, or after standing for this many seconds. */
const SLACK = 0.5;
const RETRY = 1;

/**
 * Keeps going after the agent's contact, round walls, and waits where it can get no nearer. Claims steering. It never
 * ends, so race it.
 *
 * @example
 * await s.start(new Race([new InRange(), new LosePlayer(2), new Chase()]));
 */
export class Chase extends PathFollower<never> {
  static label = 'Chase';
  static savedFields = ['goal', 'untilRetry'];
  private goal: Point | undefined;
  private untilRetry = 0;

  constructor(options: ChaseOptions = {}) {
    checkOptions('Chase', options, ['speed', 'within']);
    const { speed, within = { cells: 0.75 } } = options;
    super(speed, within);
  }

  protected update(dt: number): void {
    const { contact, world } = this.agent;
    if (contact && this.goal && distance(contact.position, this.goal) > SLACK * world.unit) {
      this.ahead = undefined;
      this.untilRetry = 0;
    }
    if (this.untilRetry > 0) this.untilRetry -= dt;
    else super.update(dt);
  }

  protected plan(): Path | undefined {
    // With a path in hand, it is only being asked whether the map now lets it get nearer.
    if (!this.ahead) this.goal = this.agent.contact?.position;
    return this.goal && this.agent.findPath(this.goal, { nearest: true });
  }

  protected finish(): void {
    this.agent.steer(this, ORIGIN);
    this.ahead = undefined;
    this.untilRetry = RETRY;
  }
}
