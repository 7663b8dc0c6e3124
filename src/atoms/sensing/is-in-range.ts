import { distance, type Agent, type Distance } from '../../foundation.js';

/**
 * What `InRange` waits for: whether the agent sees a target within a range, by default its weapon's, with nothing in
 * the way that stops shots. Before firing, also ask `lineOfFire` about friends and corners.
 */
export function isInRange(agent: Agent, range: Distance = agent.stats.weapon.range): boolean {
  if (!agent.seesPlayer) return false;
  const { position, target } = agent.contact!;
  // An agent that looks only now and then may not yet have seen its target go.
  return (
    !target!.removed &&
    target!.visibility > 0 &&
    distance(agent, position) <= agent.measure(range) &&
    agent.terrain.raycast(agent, position, 'shots') === 1
  );
}
