import { checkBoolean, checkFunction, checkOneOf, guardOptions } from '../../core/check.js';
import { checkPoint, distance, type Point } from '../../terrain/point.js';
import { checkAgent } from '../../world/actors/actor.js';
import { CAUSES, type Contact } from '../../world/actors/contact.js';
import type { Agent } from '../../world/agent.js';
import { checkDistance, type Distance } from '../../world/traits/units.js';

/** Which of an agent's allies are meant. */
export interface AllyOptions {
  /** How near they are, through walls too. Default Infinity. */
  readonly range?: Distance;
  /** The place from which that is measured. Default: the agent. */
  readonly from?: Point;
  /** Whether they are of its squad, and not just of its team. Default false. */
  readonly squad?: boolean;
  readonly filter?: (ally: Agent) => boolean;
}

/** Up to this many are quicker to go through than to look up. */
const FEW = 64;

/** The other agents of its team, or of its squad, to whom an agent is not hostile. The nearest come first. */
export function alliesOf(agent: Agent, options: AllyOptions = {}): Agent[] {
  checkAgent('alliesOf', agent);
  guardOptions('alliesOf', options, {
    range: checkDistance,
    from: checkPoint,
    squad: checkBoolean,
    filter: checkFunction,
  });
  const { range = Infinity, from = agent, squad, filter = (): boolean => true } = options;
  const reach = agent.measure(range);
  const { world, team } = agent;
  const everyone = squad ? (agent.squad?.members ?? []) : world.agents;
  return (everyone.length > FEW && reach < Infinity ? world.near(from, reach) : everyone)
    .filter((other) => other !== agent && (squad ? other.squad === agent.squad : other.team === team))
    .filter((other) => distance(from, other) <= reach)
    .filter((other) => !other.influence.isAbsent && filter(other) && !world.hostile(agent, other))
    .sort((a, b) => distance(from, a) - distance(from, b));
}

/**
 * Leaves a lead with those whom `alliesOf` gives for these options, and returns them. If there are any, it sends a
 * `call` event, unless the cause is an alarm, which has an event of its own.
 *
 * @example
 * tellAllies(agent, agent.contact, { squad: true, filter: (ally) => !ally.seesPlayer });
 */
export function tellAllies(
  agent: Agent,
  news: Pick<Contact, 'position'> & Partial<Pick<Contact, 'target' | 'cause'>>,
  options?: AllyOptions,
): Agent[] {
  checkPoint('tellAllies: news.position', news?.position);
  const { position, target, cause } = news;
  if (cause !== undefined) checkOneOf('tellAllies: news.cause', cause, CAUSES);
  const allies = alliesOf(agent, options);
  if (allies.length > 0 && cause !== 'alarm') agent.emit('call', { allies });
  for (const ally of allies) ally.tell(position, target, cause);
  return allies;
}
