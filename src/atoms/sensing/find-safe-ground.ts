import { distance, findSpot, spotAt, Task, type Agent, type Point, type SpotQuery } from '../../foundation.js';
import { isInRange } from './is-in-range.js';

/**
 * Waits until the agent stands or fights on ground that costs it more than plain floor, and there is plain floor within
 * six cells. The result is the spot to step off to: the nearest, or in a fight one from which it still has a shot.
 *
 * @example
 * await s.start(new FindPath(await s.start(new FindSafeGround()), { direct: true }));
 */
export class FindSafeGround extends Task<Point, Agent> {
  static label = 'FindSafeGround';
  static savedFields = ['mark', 'progress'];
  /** Where and when it last looked, if that was on costly ground. */
  private mark: (Point & { readonly time: number }) | undefined;
  private progress: object | undefined;

  protected start(): void {
    this.onAlarm();
  }

  protected onAlarm(): void {
    // In seconds: between looks at the ground, while a search goes on, and after one that found nowhere.
    const LOOK_INTERVAL = 0.25;
    const BUSY = 0.005;
    const RETRY = 1;
    // One that is held up has this long to get through or give up. Stepping off and on again would pass for progress.
    const QUEUEING = 3;
    // Below this share of its walking speed it is standing, or with a target in range it is only sidestepping.
    const STANDING = 0.1;
    const SIDESTEPPING = 0.8;
    const { agent, mark } = this;
    const { x, y, stats } = agent;
    const { time } = agent.world;
    this.mark = spotAt(agent).cost > 1 ? { x, y, time } : undefined;
    const lingers =
      mark &&
      this.mark &&
      distance(agent, mark) <= (isInRange(agent) ? SIDESTEPPING : STANDING) * stats.walkSpeed * (time - mark.time);
    this.progress =
      lingers && (this.progress || !agent.heldUp || time - mark.time > QUEUEING / 2)
        ? (this.progress ?? {})
        : undefined;
    if (!this.progress) return this.setAlarm(lingers ? QUEUEING : LOOK_INTERVAL);
    const path = findSpot(agent, this, this.progress, safeGround(agent));
    if (path?.found) this.complete(path.points.at(-1)!);
    else this.setAlarm(path ? RETRY : BUSY);
  }
}

function safeGround(agent: Agent): SpotQuery {
  // In cells: how far it looks, and how much further it would go to keep its target within its weapon's reach.
  const RANGE = 6;
  const SHOT = 4;
  const target = (agent.seesPlayer || agent.alert === 'combat') && agent.contact?.position;
  const apart = target ? distance(agent, target) : 0;
  return {
    range: { cells: RANGE },
    filter: (spot) => spot.cost <= 1,
    score(spot) {
      const hasShot = target && distance(spot, target) < agent.stats.weapon.range && spot.lineOfFire(target) !== 'wall';
      const away = distance(agent, spot);
      // A target that is hardly off the straight way will not make room. An ally who is nearer to the spot may.
      if (target && apart + distance(spot, target) - away < Math.min(apart, agent.world.unit))
        return -2 * SHOT - away / agent.world.unit;
      const isAwkward = spot.allyDistance < away || !agent.terrain.canWalk(agent, spot, 0);
      return (isAwkward ? -SHOT / 2 : hasShot ? SHOT : 0) - away / agent.world.unit;
    },
  };
}
