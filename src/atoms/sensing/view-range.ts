import type { Agent, Point } from '../../foundation.js';

/** How far off the agent can keep and still see its contact. For one who is hard to see, that leaves a margin. */
export function viewRange({ stats, contact, seesPlayer }: Agent): number {
  const MARGIN = 0.8;
  const visibility = seesPlayer ? contact!.target!.visibility : 1;
  const ranges = stats.sight.map((cone) => (cone.peripheral || cone.movementOnly ? 0 : cone.range));
  return Math.max(0, ...ranges) * (visibility < 1 ? MARGIN * visibility : 1) || Infinity;
}

/** Whether it would see a place from another as well as it does now. One in smoke is no plainer from anywhere else. */
export function keepsView(agent: Agent, from: Point, place: Point): boolean {
  const { terrain } = agent;
  const isClear = (start: Point, channel: 'sight' | 'shots'): boolean => terrain.raycast(start, place, channel) === 1;
  return isClear(from, 'sight') || (!isClear(agent, 'sight') && isClear(from, 'shots'));
}

/** Whether there is no line of sight to its contact, so that it would lose one whom it makes out if it backed off. */
export function isInSmoke(agent: Agent): boolean {
  return agent.terrain.raycast(agent, agent.contact!.position, 'sight') < 1;
}
