import { followFlow } from '../systems/navigation/flows.js';
import type { Vector } from '../terrain/point.js';
import type { Agent } from './agent.js';

/**
 * Writes to `out` the unit direction from an agent towards its contact, by a flow field that all agents of its size
 * who hunt that target share. Returns false if there is no route, or the terrain is not a `Grid`. For `bias`, see
 * `FlowField.steer`.
 */
export function findFlow(agent: Agent, bias: number, out: Vector): boolean {
  return followFlow(agent.world.systems.navigation, agent, bias, out);
}
