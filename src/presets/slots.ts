import { Repeat } from '../index.js';
import type { Agent, TaskFor } from '../index.js';

/** One step of a preset that a game can swap for its own. */
export type Slot = (agent: Agent) => TaskFor<unknown, Agent>;

/** A slot's task, started again whenever it ends. Undefined if the slot is not filled. */
export function looped(slot: Slot | undefined, agent: Agent): TaskFor<unknown, Agent> | undefined {
  return slot && new Repeat(() => slot(agent));
}
