import { checkNotNegative, spotAt, Task, type Actor, type Agent } from '../../foundation.js';
import { isInRange } from '../sensing/is-in-range.js';
import { aimPoint, gazeAt, missBy, obstacleTo, ON_TARGET, PATIENCE } from './marksmanship.js';

/**
 * Telegraphs a shot: follows the target, or the point ahead of it if the weapon has a `bulletSpeed`, for this many
 * seconds (default: the weapon's reaction time). Claims aim, and the pose `'windup'`. It ends with true once that time
 * is up, it is on target and its line of fire is clear. It gives up, with false, as soon as the target is out of sight,
 * out of range or behind cover, or when it has waited 1.5 s more for a friend to move or for its own turn. It
 * begins again if its target changes, and after it has been set aside. On costly ground, one that can move gives up
 * rather than wait for a friend or begin again for another target.
 *
 * @example
 * if (await s.start(new TakeAim(1))) await s.start(new Volley());
 */
export class TakeAim extends Task<boolean, Agent> {
  static label = 'TakeAim';
  static savedFields = ['stage', 'target'];
  private stage: 'winding' | 'ready' | 'overdue' = 'winding';
  private target: Actor | undefined;

  constructor(private readonly seconds?: number) {
    super();
    if (seconds !== undefined) checkNotNegative('TakeAim: seconds', seconds);
  }

  protected start(): void {
    this.stage = 'winding';
    this.target = this.agent.contact?.target;
    this.agent.claimPose(this, 'windup');
    this.setAlarm(this.seconds ?? this.agent.stats.weapon.reactionTime);
    this.update();
  }

  protected resume(): void {
    this.start();
  }

  protected onMigrate(): void {
    this.target = this.agent.contact?.target;
  }

  protected onAlarm(): void {
    this.stage = this.stage === 'winding' ? 'ready' : 'overdue';
    this.setAlarm(PATIENCE);
    this.update();
  }

  protected update(dt = 0): void {
    const { agent, stage } = this;
    if (!isInRange(agent)) return this.complete(false);
    if (agent.contact!.target !== this.target) return oughtToMove(agent) ? this.complete(false) : this.start();
    const point = aimPoint(agent);
    agent.aim(this, gazeAt(agent, point));
    if (stage === 'winding') return;
    const obstacle = Math.abs(missBy(agent, point, dt)) <= ON_TARGET ? obstacleTo(agent, point) : 'turning';
    if (obstacle === 'clear') this.complete(true);
    else if (stage === 'overdue') this.complete(obstacle === 'corner');
    else if (obstacle === 'friend' && oughtToMove(agent)) this.complete(false);
  }
}

/** Its pose keeps it from stepping off costly ground. */
function oughtToMove(agent: Agent): boolean {
  return !!agent.terrain.costOfWalk && agent.stats.runSpeed > 0 && spotAt(agent).cost > 1;
}
