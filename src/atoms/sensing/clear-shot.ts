import { distance } from '../../foundation.js';
import type { Agent } from '../../foundation.js';

/**
 * Whether the agent sees a target within a range in world units, by default its weapon's, with no wall in the way.
 * Before firing, also ask `lineOfFire` about comrades and corners.
 */
export function hasClearShot(agent: Agent, range: number = agent.stats.weapon.range): boolean {
  if (!agent.seesPlayer) return false;
  const { position, target } = agent.contact!;
  // An agent that looks only now and then may not yet have seen its target go.
  return (
    !target!.removed && distance(agent, position) <= range && agent.terrain.raycast(agent, position, 'shots') === 1
  );
}
