import { checkBoolean, checkDistance, checkFactory, checkNotNegative, checkOptions, checkTask } from '../../index.js';
import type { Agent, ScriptContext } from '../../index.js';
import { checkFight, fight as fightOneRound, fightDefaults, type FightOptions } from '../fight.js';
import type { Slot } from '../slots.js';

/**
 * One round of a gunfight, as a `shooter` fights it, with any of its options for that. It sets the alert to `'combat'`,
 * and returns when the target is lost, after a trip to cover, or after a diversion to hide or to flank. A target that
 * goes out of sight leaves a lead.
 *
 * @example
 * await s.start(new SpotPlayer());
 * await fight(s, { cover: true });
 */
export function fight(s: ScriptContext<Agent>, overrides: Partial<FightOptions> = {}): Promise<void> {
  checkOptions('fight', overrides, [...Object.keys(fightDefaults), 'attack', 'footwork']);
  const options = { ...fightDefaults };
  for (const [name, value] of Object.entries(overrides)) {
    if (value !== undefined) Object.assign(options, { [name]: checked(name, value) });
  }
  checkFight('fight', options);
  return fightOneRound(s, options);
}

function checked(name: string, value: unknown): unknown {
  const fallback = fightDefaults[name as keyof FightOptions];
  if (typeof fallback === 'boolean') return checkBoolean(`fight: ${name}`, value);
  if (typeof fallback === 'number') return checkNotNegative(`fight: ${name}`, value);
  if (fallback) return checkDistance(`fight: ${name}`, value);
  checkFactory(`fight: ${name}`, value);
  return (agent: Agent) => {
    const task = (value as Slot)(agent);
    checkTask(`fight: what ${name} returns`, task);
    return task;
  };
}
