import { angleTo, distance, Task, turnBetween, type Agent, type Point } from '../../foundation.js';
import { isInRange } from '../sensing/is-in-range.js';
import { aimPoint, endangersFriend, gazeAt, missBy, obstacleTo, ON_TARGET, PATIENCE } from './marksmanship.js';
import { beginReload, finishReload } from './reload.js';

/**
 * Aims at the agent's contact, or ahead of it if the weapon has a `bulletSpeed`, and fires at the weapon's rate. It
 * holds fire for the weapon's reaction time, while it turns, while the target is out of sight, out of range or behind
 * cover, while a friend is in the way, and for a moment if a corner is. It reloads when empty. Claims aim, and the pose
 * `'aim'` or `'reload'`. It never ends, so race it. Cancelled in a reload, it loads nothing.
 *
 * @example
 * await s.start(new Race([new LosePlayer(1), new AimAndShoot()]));
 */
export class AimAndShoot extends Task<never, Agent> {
  static label = 'AimAndShoot';
  static savedFields = ['reloading', 'idle', 'leading', 'heldByCorner'];
  private reloading = false;
  /** The seconds in which the weapon cannot be ready, so that it need not look for a shot. */
  private idle = 0;
  private leading = false;
  private heldByCorner = 0;

  protected start(): void {
    this.agent.aim(this, 'contact');
    this.agent.claimPose(this, 'aim');
    if (this.agent.cooldown('heldByCorner')) this.heldByCorner = PATIENCE;
  }

  protected update(dt: number): void {
    const { agent } = this;
    const { range, reactionTime, magazine, bulletSpeed } = agent.stats.weapon;
    const ahead = bulletSpeed < Infinity && agent.seesPlayer ? aimPoint(agent) : undefined;
    if (ahead || this.leading) agent.aim(this, ahead ? gazeAt(agent, ahead) : 'contact');
    this.leading = ahead !== undefined;

    if (this.idle > 0) this.idle -= dt;
    if (this.reloading || this.idle > dt) return;
    if (agent.timeInSight >= reactionTime && isInRange(agent, range)) this.#shoot(ahead ?? agent.contact!.position, dt);
    this.reloading = agent.ammo < 1 && magazine > 0;
    if (this.reloading) this.setAlarm(beginReload(agent, this));
  }

  #shoot(point: Point, dt: number): void {
    const { agent } = this;
    const miss = missBy(agent, point, dt);
    if (Math.abs(miss) > ON_TARGET) return;
    const angle = turnBetween(0, angleTo(agent, point) + miss);
    const isRisky = miss && endangersFriend(agent, angle, distance(agent, point));
    const obstacle = isRisky ? 'friend' : obstacleTo(agent, point);
    this.heldByCorner = obstacle === 'corner' ? this.heldByCorner + dt : 0;
    // A burst may be shorter than its patience, so it does not wait all over again in the next.
    if (this.heldByCorner) agent.setCooldown('heldByCorner', 3 * PATIENCE);
    if (obstacle !== 'clear' && this.heldByCorner < PATIENCE) return;
    // A fast weapon fires more than once in a long tick.
    while (agent.fire({ angle })) this.idle = 1 / agent.stats.weapon.rate - dt;
  }

  protected onAlarm(): void {
    this.reloading = false;
    this.agent.claimPose(this, 'aim');
    finishReload(this.agent);
  }
}
