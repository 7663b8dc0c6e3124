import { checkNotNegative, Task, type Agent } from '../../foundation.js';
import { isInRange } from '../sensing/is-in-range.js';
import { aimPoint, obstacleTo, ON_TARGET, PATIENCE, turnTo } from './marksmanship.js';

/**
 * Telegraphs a shot: follows the target, or the point ahead of it if the weapon has a `bulletSpeed`, for this many
 * seconds (default: the weapon's reaction time). Claims aim, and the pose `'windup'`. It ends with true once that time
 * is up, it is on target and its line of fire is clear. It gives up, with false, as soon as the target is out of sight,
 * out of range or behind cover, or when it has waited 1.5 s more for a friend to move or for its own turn.
 *
 * @example
 * if (await s.start(new TakeAim(1))) await s.start(new Volley());
 */
export class TakeAim extends Task<boolean, Agent> {
  static label = 'TakeAim';
  static savedFields = ['stage'];
  private stage: 'winding' | 'ready' | 'overdue' = 'winding';

  constructor(private readonly seconds?: number) {
    super();
    if (seconds !== undefined) checkNotNegative('TakeAim: seconds', seconds);
  }

  protected start(): void {
    this.agent.claimPose(this, 'windup');
    this.setAlarm(this.seconds ?? this.agent.stats.weapon.reactionTime);
    this.update();
  }

  protected onAlarm(): void {
    this.stage = this.stage === 'winding' ? 'ready' : 'overdue';
    this.setAlarm(PATIENCE);
    this.update();
  }

  protected update(): void {
    const { agent, stage } = this;
    if (!isInRange(agent)) return this.complete(false);
    const point = aimPoint(agent);
    agent.aim(this, point);
    if (stage === 'winding') return;
    const obstacle = Math.abs(turnTo(agent, point)) <= ON_TARGET ? obstacleTo(agent, point) : 'turning';
    if (obstacle === 'clear') this.complete(true);
    else if (stage === 'overdue') this.complete(obstacle === 'corner');
  }
}
