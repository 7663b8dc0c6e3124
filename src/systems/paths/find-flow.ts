import { followFlow } from './flows.js';
import type { Vector } from '../../terrain/point.js';
import type { Agent } from '../../world/agent.js';

/**
 * Writes to `out` the unit direction from an agent towards its contact, by routes that all agents who hunt that target
 * share, if they are of its size and move as it does: a flow field on a `Grid`, and on any other terrain the paths that
 * some of them have found. Returns false if there is no route, or none yet. For `bias`, see `FlowField.steer`.
 */
export function findFlow(agent: Agent, bias: number, out: Vector): boolean {
  return followFlow(agent.world.innerSystems.navigation, agent, bias, out);
}
