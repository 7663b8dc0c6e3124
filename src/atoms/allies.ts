import { distance } from '../terrain/point.js';
import type { Agent } from '../world/agent.js';

/** The other agents of its team within a range, nearest first. */
export function alliesOf(agent: Agent, range: number): Agent[] {
  return agent.world.agents
    .filter((other) => other !== agent && other.team === agent.team && distance(agent, other) <= range)
    .filter((other) => !agent.world.hostile(agent, other))
    .sort((a, b) => distance(agent, a) - distance(agent, b));
}
