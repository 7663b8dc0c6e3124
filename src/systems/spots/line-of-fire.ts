import { distance, pointBetween, type Point } from '../../terrain/point.js';
import { wholeOf, type Mover } from '../../world/actors/mover.js';
import type { Resident } from '../../world/actors/population.js';
import type { Base } from '../../world/base/base.js';
import type { LineOfFire } from './spot.js';

export interface Bystander extends Point {
  readonly radius: number;
}

interface Shot {
  readonly from: Point;
  readonly to: Point;
  readonly friends: readonly Bystander[];
  /** How far to either side of `from` the shooter may really be. */
  readonly slack: number;
}

/** The agents and players within range that an agent would not shoot, but for its own parts. Their order is not fixed, so do not go by it. */
export function friendsNear(base: Base, agent: Resident, centre: Point, range: number): Bystander[] {
  const { neighbours, hostility, population } = base;
  const friends: Bystander[] = population.players.filter((one) => !one.faulty && !hostility.between(agent, one));
  const whole = wholeOf(agent as Mover);
  for (let i = neighbours.near(centre, range) - 1; i >= 0; i--) {
    const other = neighbours.found(i);
    if (other.removed || other.influence.isAbsent || hostility.between(agent, other)) continue;
    if (wholeOf(other as Mover) !== whole) friends.push(other);
  }
  return friends;
}

export function traceShot(agent: Resident, unit: number, { from, to, friends, slack }: Shot): LineOfFire {
  // In cells: the room left beside a friend, who may be moving, and about half the width of a target.
  const MARGIN = 0.15;
  const TARGET = 0.3;
  const { terrain } = agent;
  const { spread } = agent.stats.weapon;
  if (terrain.raycast(from, to, 'shots') < 1) return 'wall';
  const length = distance(from, to);
  if (length <= TARGET * unit) return 'clear';

  const dx = (to.x - from.x) / length;
  const dy = (to.y - from.y) / length;
  for (const { x, y, radius } of friends) {
    const along = (x - from.x) * dx + (y - from.y) * dy;
    const aside = Math.abs((y - from.y) * dx - (x - from.x) * dy);
    if (along > 0 && along < length && aside < radius + spread * along + MARGIN * unit + slack) return 'friend';
  }

  // A shot that strays wide of the target is lost anyway, so a wall matters only where it stops one that would hit.
  const stray = Math.min(spread * length, TARGET * unit);
  const end = pointBetween(to, from, (TARGET * unit) / length);
  const beside = ({ x, y }: Point, by: number): Point => ({ x: x - dy * by, y: y + dx * by });
  const isOpen = (side: number): boolean =>
    terrain.raycast(beside(from, side * slack), beside(end, side * stray), 'shots') === 1;
  return isOpen(1) && isOpen(-1) ? 'clear' : 'corner';
}
