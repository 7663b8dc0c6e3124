import type { Distance, Pace, Path, Point } from '../../foundation.js';
import { turnLeft } from '../aiming/turn-left.js';
import { PathFollower, type Arrival } from './path-follower.js';
import { ORIGIN } from './room.js';

/** What `Pursue` and `ReturnTo` share: go as near to a place as may be, looking ahead, and then turn. */
export abstract class GoAndFace extends PathFollower {
  static savedFields = ['place', 'reason'];
  private readonly place: Point;
  /** How the walk ended, once it has. */
  private reason: Arrival['reason'] | undefined;

  constructor(
    { x, y }: Point,
    private readonly facing: number | 'place' | undefined,
    gait: { readonly speed: Pace; readonly within: Distance },
  ) {
    super(gait.speed, gait.within);
    this.place = { x, y };
  }

  protected start(): void {
    this.reason = undefined;
    this.agent.aim(this, 'forward');
    super.start();
  }

  protected update(dt: number): void {
    if (this.reason) this.finish(this.reason);
    else super.update(dt);
  }

  protected plan(): Path | undefined {
    return this.agent.findPath(this.place, { nearest: true });
  }

  protected finish(reason: Arrival['reason']): void {
    const { agent } = this;
    const towards = this.facing === 'place' ? this.place : (this.facing ?? agent.facing);
    this.reason = reason;
    this.ahead = undefined;
    agent.steer(this, ORIGIN);
    agent.aim(this, towards);
    if (turnLeft(agent, towards) === 0) this.complete({ arrived: reason === 'arrived', reason });
  }
}
