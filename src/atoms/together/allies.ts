import { distance } from '../../foundation.js';
import type { Agent } from '../../foundation.js';

/** The other agents of its team within a range, nearest first. */
export function alliesOf(agent: Agent, range: number): Agent[] {
  return agent.world.agents
    .filter((other) => other !== agent && other.team === agent.team && distance(agent, other) <= range)
    .filter((other) => !agent.world.hostile(agent, other))
    .sort((a, b) => distance(agent, a) - distance(agent, b));
}
