import { distance, findSpot, spotAt, Task, type Agent, type Point, type SpotQuery } from '../../foundation.js';

/**
 * Waits until the agent lingers on ground that costs it more than plain floor, and there is plain floor within six
 * cells. The result is the spot to step off to: the nearest, or in a fight one from which it still has a shot.
 *
 * @example
 * await s.start(new FindPath(await s.start(new FindSafeGround())));
 */
export class FindSafeGround extends Task<Point, Agent> {
  static label = 'FindSafeGround';
  static savedFields = ['mark', 'progress'];
  /** Where it was at its last look, if that was on costly ground. */
  private mark: Point | undefined;
  private progress: object | undefined;

  protected start(): void {
    this.onAlarm();
  }

  protected onAlarm(): void {
    // In seconds: between looks at the ground, while a search goes on, and after one that found nowhere.
    const LOOK_INTERVAL = 0.25;
    const BUSY = 0.005;
    const RETRY = 1;
    // Going at less than this share of its walking speed, an agent is not on its way across.
    const LINGERING = 0.8;
    const { agent, mark } = this;
    const { x, y, stats } = agent;
    this.mark = spotAt(agent).cost > 1 ? { x, y } : undefined;
    const lingers = mark && this.mark && distance(agent, mark) <= LINGERING * stats.walkSpeed * LOOK_INTERVAL;
    this.progress = lingers && !agent.heldUp ? (this.progress ?? {}) : undefined;
    if (!this.progress) return this.setAlarm(LOOK_INTERVAL);
    const path = findSpot(agent, this, this.progress, safeGround(agent));
    if (path?.found) this.complete(path.points.at(-1)!);
    else this.setAlarm(path ? RETRY : BUSY);
  }
}

function safeGround(agent: Agent): SpotQuery {
  // In cells: how far it looks, and how much further it would go to keep its target within its weapon's reach.
  const RANGE = 6;
  const SHOT = 4;
  const target = agent.alert === 'combat' && agent.contact?.position;
  return {
    range: { cells: RANGE },
    filter: (spot) => spot.cost <= 1,
    score(spot) {
      const hasShot = target && distance(spot, target) < agent.stats.weapon.range && spot.lineOfFire(target) !== 'wall';
      return (hasShot ? SHOT : 0) - distance(agent, spot) / agent.world.unit;
    },
  };
}
