import { pointAt, type Agent, type Point } from '../../foundation.js';

/**
 * For an atom that steers by headings: where to stop for a door or a barricade that lies just ahead, and the point to
 * give to `knock`. One whose corner the body would only brush does not count, as a route may lead close round that.
 */
export function doorAhead(agent: Agent, heading: number): { stop: Point; beyond: Point } | undefined {
  const { terrain, radius } = agent;
  const beyond = pointAt(agent, heading, 0.6 * agent.world.unit);
  const stop = agent.doorBetween(agent, beyond);
  const isAcross = stop && !terrain.canWalk(agent, beyond, Math.max(0, radius - terrain.cellSize / 2));
  return isAcross ? { stop, beyond } : undefined;
}
