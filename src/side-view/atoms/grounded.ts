import type { Agent } from '../../index.js';
import { pilotOf } from '../engine.js';
import type { Pilot } from '../motor/pilot.js';
import { engineOf } from '../side-view.js';

/** The pilot of an agent that an atom needs to have gravity. An effect may lift it for a while, so ask each time. */
export function pilotFor(owner: string, agent: Agent): Pilot {
  const pilot = pilotOf(agent);
  engineOf(owner, agent.world);
  if (!pilot) throw new Error(`${owner}: ${agent.id} has no gravity; give it a type that can move, and does not fly`);
  pilot.guide.graph.catchUp();
  return pilot;
}
