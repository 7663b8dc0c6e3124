import { checkFunction, checkOptions, refuse } from '../core/check.js';
import { Agent } from './agent.js';
import type { Base } from './base/base.js';
import type { Parts, Phase, System } from './base/systems.js';
import { traitNames } from './enemy-type.js';
import { saves } from './saves.js';
import { copyTrait } from './traits/merge.js';
import { checkLike } from './traits/rule.js';
import type { InUnits, Stats } from './traits/stats.js';
import { SYSTEM_TRAITS } from './traits/system-traits.js';
import { toUnits, type Distance } from './traits/units.js';
import type { World } from './world.js';
import { SystemStore } from '../saving/system-store.js';

/** What `world.use` gives for every system, beside what that one offers. */
export interface SystemHandle<State = {}, AgentState = {}, Traits = {}> {
  /** Its state for the world. It is always the same object, even after a restore. */
  readonly state: State;
  /** Its state for one agent, which is also always the same object. */
  readonly of: (agent: Agent) => AgentState;
  /** An agent's values of its traits, with the defaults filled in and distances in world units. */
  readonly traitsOf: (agent: Agent) => InUnits<Traits>;
}

/** What a system's functions are given. */
export interface SystemContext<State = {}, AgentState = {}, Traits = {}> extends SystemHandle<
  State,
  AgentState,
  Traits
> {
  readonly world: World;
  /** The seconds of game time in this tick. */
  readonly dt: number;
}

/** A system's name, and any of the rest. Its phases are called once in each tick, unless the world is paused. */
export interface SystemDefinition<State = {}, AgentState = {}, Traits = {}, Offer = {}> extends Partial<
  Record<Phase, (context: NoInfer<SystemContext<State, AgentState, Traits>>) => void>
> {
  /** What errors and saves know it by. */
  readonly name: string;
  /** Each makes an object of plain data: one for the world, and one for each agent. */
  readonly state?: () => State;
  readonly agentState?: () => AgentState;
  /** The traits that it adds to enemy types, with their defaults. A value must be of its default's kind. */
  readonly traits?: Traits;
  /** Called once, as a world begins to use it. Makes the object that becomes its handle there. */
  readonly offers?: (context: NoInfer<SystemContext<State, AgentState, Traits>>) => Offer;
}

type TraitChecks = NonNullable<System['traits']>;

const PHASES = ['beforeSense', 'beforeThink', 'beforeMove', 'afterMove'] as const;
const FUNCTIONS = ['state', 'agentState', 'offers', ...PHASES] as const;
const MEMBERS = ['state', 'of', 'traitsOf'] as const;

/**
 * Makes a system, for `world.use` or an enemy type's `systems`. Its state is saved, rewound and hashed with the world's.
 *
 * @example
 * const rain = defineSystem({
 *   name: 'rain',
 *   agentState: () => ({ wet: 0 }),
 *   afterMove({ world, of, dt }) {
 *     for (const agent of world.agents) of(agent).wet += dt;
 *   },
 * });
 */
export function defineSystem<
  State extends object = {},
  AgentState extends object = {},
  Traits extends object = {},
  Offer extends object = {},
>(
  definition: SystemDefinition<State, AgentState, Traits, Offer>,
): System<SystemHandle<State, AgentState, Traits> & Offer> {
  checkOptions('defineSystem', definition, ['name', 'traits', ...FUNCTIONS]);
  const own = { ...definition } as SystemDefinition;
  const { name, traits: given = {} } = own;
  if (typeof name !== 'string' || name === '' || /^baddies(\/|$)/.test(name))
    refuse('defineSystem: name', 'a name of your own, such as "rain"', name);
  for (const key of FUNCTIONS) {
    if (own[key] !== undefined) checkFunction(`defineSystem: ${key}`, own[key]);
    if (Object.prototype.toString.call(own[key]) === '[object AsyncFunction]')
      throw new TypeError(`defineSystem: ${key} cannot be async; to wait for something, give world.run a Script`);
  }
  checkOptions('defineSystem: traits', given, Object.keys(given ?? {}));
  const defaults = Object.entries(given).map(([trait, value]) => [trait, checkDefault(trait, value)] as const);
  const traits = Object.fromEntries(defaults.map(([trait, fallback]) => [trait, declareTrait(trait, fallback, name)]));
  const checkBeside = (owner: string, other: System): void => {
    const shared = Object.keys(traits).find((trait) => trait in (other.traits ?? {}));
    if (shared) throw new Error(`${owner}: "${other.name}" and "${name}" both have the trait ${shared}`);
  };
  return { name, traits, checkBeside, install: (base) => install(own, traits, base) };
}

/** Has presets and `setTraits` accept a trait. Returns the system's own check for it. */
function declareTrait(trait: string, fallback: unknown, name: string): TraitChecks[string] {
  SYSTEM_TRAITS.set(trait, (owner, value, unit, systems) => {
    const check = systems.map(({ traits }) => traits?.[trait]).find(Boolean);
    if (check) return check(`${owner}: ${trait}`, value, unit);
    throw new TypeError(`${owner}: ${trait} is a trait of the system "${name}"; call world.use with that first`);
  });
  const isDistance = Object.hasOwn(Object(fallback) as object, 'cells');
  return (subject, value = fallback, unit) => {
    checkLike(subject, value, fallback);
    return isDistance ? toUnits(value as Distance, unit) : checkPlain(subject, value);
  };
}

function install(definition: SystemDefinition, traits: TraitChecks, base: Base): Parts {
  const { name, offers = (): object => ({}) } = definition;
  const world = base.world as World;
  const store = new SystemStore(name, definition, world.use(saves).copier);
  const checked = (member: string, agent: Agent): Agent =>
    agent instanceof Agent && agent.world === world
      ? agent
      : refuse(`${name}.${member}: agent`, 'of this world', agent);
  const byStats = new WeakMap<Stats, object>();
  const fill = (stats: Stats): object =>
    Object.fromEntries(
      Object.entries(traits).map(([key, check]) => [key, check(key, Reflect.get(stats, key), base.unit)]),
    );
  const context: SystemContext = {
    world,
    state: store.state,
    of: (agent) => store.of(checked('of', agent)),
    traitsOf(agent) {
      const { stats } = checked('traitsOf', agent);
      return byStats.get(stats) ?? byStats.set(stats, Object.freeze(fill(stats))).get(stats)!;
    },
    get dt() {
      return base.frame.dt;
    },
  };
  const handle = offers(context);
  if (typeof handle !== 'object' || !handle || MEMBERS.some((member) => member in handle))
    refuse(`The system "${name}": what offers returns`, `a new object without ${MEMBERS.join(', ')}`, handle);
  for (const member of MEMBERS) Object.defineProperty(handle, member, { value: context[member], enumerable: true });
  const phases = PHASES.map((phase) => [phase, definition[phase] && (() => definition[phase]!(context))]);
  return { ...Object.fromEntries(phases), handle, store };
}

function checkDefault(trait: string, value: unknown): unknown {
  const isOurs = ['brain', 'topSpeed', 'senseRange', ...traitNames()].includes(trait) && !SYSTEM_TRAITS.has(trait);
  if (isOurs)
    throw new TypeError(`defineSystem: every enemy type has a trait called ${trait}; give yours another name`);
  return checkPlain(`defineSystem: traits.${trait}`, value);
}

/** Stats are compared and saved as JSON, so a trait can hold only what that can. Returns a copy. */
function checkPlain(subject: string, value: unknown): unknown {
  JSON.stringify(value, function (this: Record<string, unknown>, key, item: unknown) {
    const part = this[key];
    const isLiteral = Array.isArray(part) || Object.getPrototypeOf(part ?? {}) === Object.prototype;
    if (isLiteral || ['number', 'string', 'boolean'].includes(typeof part)) return item;
    return refuse(subject, 'a number, a string, a boolean, or an array or object literal of those', part);
  });
  return copyTrait(value);
}
