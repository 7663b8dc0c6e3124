import { checkFunction, checkPositive, checkString, refuse } from '../core/check.js';
import type { TaskFor } from '../core/task.js';
import type { Abilities } from './traits/abilities.js';
import { ABILITIES } from './traits/stats.js';
import { SYSTEM_TRAITS } from './traits/system-traits.js';
import type { System } from './base/systems.js';
import type { Vector } from '../terrain/point.js';
import type { Agent } from './agent.js';

/** All that makes one kind of enemy, apart from its brain. Everything has a default. */
export interface Traits<Data = unknown, Body extends Vector = Vector> extends Abilities {
  /** Default `'enemies'`. */
  readonly team?: string;
  /** A number, which `hit` lowers, or a function that reads the host's own. At 0 the agent dies. Default 100. */
  readonly health?: number | ((body: Body) => number);
  /** Default: its health when it is spawned. */
  readonly maxHealth?: number;
  /** What `agent.data` starts as. Each agent gets its own copy, but shares things such as sprites. */
  readonly data?: Data;
  /** The systems that it needs. Spawning it has the world use them. */
  readonly systems?: readonly System[];
  /** Hands `agent.velocity` to the host's physics, once a tick, in place of the built-in motor. */
  readonly move?: (agent: Agent<Data, Body>, dt: number) => void;
}

/** Makes the task that an agent lives by. (The second type is what an inline script is told until `Data` is known.) */
export type Brain<Data = unknown, Body extends Vector = Vector> = (
  agent: Agent<Data, Body>,
) => TaskFor<unknown, Agent<Data, Body>> | TaskFor<unknown, Agent<unknown, Body>>;

/** One kind of enemy: plain data, and a brain. */
export interface EnemyType<Data = unknown, Body extends Vector = Vector> extends Traits<Data, Body> {
  readonly brain: Brain<NoInfer<Data>, Body>;
}

/** @internal */
export function traitNames(): string[] {
  return [...ABILITIES, 'team', 'health', 'maxHealth', 'data', 'move', 'systems', ...SYSTEM_TRAITS.keys()];
}

/** @internal Checks the traits that are not abilities. */
export function checkTraits(owner: string, traits: Traits<unknown, never>): void {
  const { team = '', health = 1, maxHealth = 1, move, systems = [] } = traits;
  checkString(`${owner}: team`, team);
  if (typeof health !== 'function') checkPositive(`${owner}: health`, health);
  checkPositive(`${owner}: maxHealth`, maxHealth);
  if (move !== undefined) checkFunction(`${owner}: move`, move);
  if (!Array.isArray(systems)) refuse(`${owner}: systems`, 'an array of systems', systems);
}
