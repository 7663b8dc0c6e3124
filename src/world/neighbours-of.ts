import { distance } from '../terrain/point.js';
import { checkAgent } from './actors/actor.js';
import type { Agent } from './agent.js';
import { basics } from './base/base.js';
import { checkBounded, type Distance } from './traits/units.js';

/** The other agents within a range, centre to centre, that are not dormant, vanished or dying. The nearest come first. */
export function neighboursOf(agent: Agent, range: Distance): Agent[] {
  checkAgent('neighboursOf', agent);
  const reach = agent.measure(checkBounded('neighboursOf: range', range));
  const { neighbours } = agent.world.use(basics);
  return Array.from({ length: neighbours.near(agent, reach) }, (_, i) => neighbours.found(i) as Agent)
    .filter((other) => other !== agent && !other.removed && !other.dormant && !other.influence.isAbsent)
    .sort((a, b) => distance(agent, a) - distance(agent, b) || a.serial - b.serial);
}
