import { angleTo, distance, turnBetween, type Agent, type Point } from '../../foundation.js';

/** The turn that is left before the agent faces an angle or a point: 0 if it nearly does, or never can. */
export function turnLeft(agent: Agent, towards: Point | number): number {
  const isAngle = typeof towards === 'number';
  if (agent.stats.turnRate === 0 || (!isAngle && distance(agent, towards) <= agent.radius / 10)) return 0;
  const angle = isAngle ? towards : angleTo(agent, towards);
  const turn = turnBetween(agent.facing, agent.terrain.facingFor?.(angle) ?? angle);
  return Math.abs(turn) < 0.01 ? 0 : turn;
}
