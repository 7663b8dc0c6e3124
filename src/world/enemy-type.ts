import { checkFunction, checkNames, checkPositive, checkString, refuse } from '../core/check.js';
import type { TaskAbout, TaskFor } from '../core/task.js';
import type { Abilities } from './traits/abilities.js';
import { ABILITIES } from './traits/stats.js';
import { SYSTEM_TRAITS } from './traits/system-traits.js';
import type { System } from './base/systems.js';
import type { Vector } from '../terrain/point.js';
import type { Hit } from '../systems/weapons/fighter.js';
import type { Actor } from './actors/actor.js';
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
  /** The names of the effects that it never gets. Default: none. */
  readonly immune?: readonly string[];
  /** Of the hostiles that it senses, it takes the one for which this is highest. Default: all are alike. */
  priority?(me: Agent<Data, Body>, target: Actor): number;
  /** Turns the damage of each hit into the damage that it takes. */
  armour?(hit: Hit<Agent<Data, Body>>): number;
  /** Makes its last task, which takes the place of its brain at 0 health. It is removed when that ends. */
  dying?(
    me: Agent<NoInfer<Data>, Body>,
  ): TaskAbout<Agent<NoInfer<Data>, Body>> | TaskFor<unknown, Agent<unknown, Body>>;
  /** The systems that it needs. Spawning it has the world use them. */
  readonly systems?: readonly System[];
  /** Hands `agent.velocity` to the host's physics, once a tick, in place of the built-in motor. */
  move?(this: void, agent: Agent<Data, Body>, dt: number): void;
}

/** Makes the task that an agent lives by. (The second type is what an inline script is told until `Data` is known.) */
export type Brain<Data = unknown, Body extends Vector = Vector> = (
  agent: Agent<Data, Body>,
) => TaskFor<unknown, Agent<Data, Body>> | TaskFor<unknown, Agent<unknown, Body>>;

/** One kind of enemy: plain data, and a brain. */
export interface EnemyType<Data = unknown, Body extends Vector = Vector> extends Traits<Data, Body> {
  brain(
    this: void,
    agent: Agent<NoInfer<Data>, Body>,
  ): TaskAbout<Agent<NoInfer<Data>, Body>> | TaskFor<unknown, Agent<unknown, Body>>;
}

/** The type of any enemy, whatever its data and its body. */
export type AnyEnemyType = EnemyType | { readonly brain: (agent: never) => unknown; readonly team?: string };

const FUNCTIONS = ['move', 'priority', 'armour', 'dying'] as const;

/** @internal */
export function traitNames(): string[] {
  return [
    ...ABILITIES,
    'team',
    'health',
    'maxHealth',
    'data',
    'immune',
    'systems',
    ...FUNCTIONS,
    ...SYSTEM_TRAITS.keys(),
  ];
}

/** @internal Checks the traits that are not abilities. */
export function checkTraits(owner: string, traits: Traits<unknown, never>): void {
  const { team = '', health = 1, maxHealth = 1, immune = [], systems = [] } = traits;
  checkString(`${owner}: team`, team);
  if (typeof health !== 'function') checkPositive(`${owner}: health`, health);
  checkPositive(`${owner}: maxHealth`, maxHealth);
  for (const name of FUNCTIONS) if (traits[name] !== undefined) checkFunction(`${owner}: ${name}`, traits[name]);
  checkNames(`${owner}: immune`, immune, "an array of effects' names");
  if (!Array.isArray(systems)) refuse(`${owner}: systems`, 'an array of systems', systems);
}
