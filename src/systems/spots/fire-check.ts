import { friendsNear, traceShot } from './line-of-fire.js';
import type { LineOfFire } from './spot.js';
import { checkPoint, distance, pointBetween } from '../../terrain/point.js';
import type { Point } from '../../terrain/point.js';
import type { Agent } from '../../world/agent.js';

/**
 * What would spoil a shot that the agent fired at a point now, given its weapon's spread: a `'wall'`, a `'friend'`
 * (any agent or player that it is not hostile to), or a `'corner'` that it only just sees past. Otherwise `'clear'`.
 *
 * @example
 * if (lineOfFire(agent, agent.contact.position) === 'clear') agent.fire();
 */
export function lineOfFire(agent: Agent, to: Point): LineOfFire {
  checkPoint('lineOfFire: point', to);
  const { base } = agent.world.innerSystems;
  const friends = friendsNear(base, agent, pointBetween(agent, to, 0.5), distance(agent, to) / 2 + 2 * base.unit);
  return traceShot(agent, base.unit, { from: agent, to, friends, slack: 0 });
}
