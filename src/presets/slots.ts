import {
  Parallel,
  Reload,
  Repeat,
  Script,
  Wait,
  type Agent,
  type ScriptContext,
  type TaskAbout,
  type TaskFor,
} from '../index.js';

/** One step of a preset that a game can swap for its own. It may take its agent to have the game's own `data`. */
export type Slot = { slot(agent: Agent): TaskAbout<Agent> }['slot'];

/** A task may end as it starts, as a `Volley` does when its target is out of range. It is tried again this much later. */
export const SHORTEST_LAP = 1 / 60;

/** A slot's task, for a brain that may come straight back to it. Undefined if the slot is not filled. */
export function lapOf(slot: Slot | undefined, agent: Agent): TaskFor<unknown, Agent> | undefined {
  return slot && new Parallel([slot(agent), new Wait(SHORTEST_LAP)]);
}

/** A slot's task, started again whenever it ends. */
export function looped(slot: Slot | undefined, agent: Agent): TaskFor<unknown, Agent> | undefined {
  return slot && new Repeat(() => lapOf(slot, agent)!);
}

/** As `looped`. An attack that finds the weapon empty and leaves it so does not reload, and then that is done for it. */
export function loopedAttack(attack: Slot | undefined): TaskFor<unknown, Agent> | undefined {
  return attack && new Repeat(() => new Script((s: ScriptContext<Agent>) => attackOnce(s, attack), { name: 'attack' }));
}

async function attackOnce(s: ScriptContext<Agent>, attack: Slot): Promise<void> {
  const wasEmpty = s.agent.ammo < 1;
  await s.start(lapOf(attack, s.agent)!);
  if (wasEmpty && s.agent.ammo < 1) await s.start(new Reload());
}

/** The `rate` at which a melee fighter breaks things as often as it strikes. A game's own `attack` may need a gun's. */
export function blowsEvery(seconds: number): { readonly rate?: number } {
  return seconds > 0 && seconds < Infinity ? { rate: 1 / seconds } : {};
}
