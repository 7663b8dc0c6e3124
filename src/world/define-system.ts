import { Observable } from './events/rx.js';
import { checkFunction, checkOptions, refuse } from '../core/check.js';
import type { Sketch } from '../core/sketch.js';
import { Agent } from './agent.js';
import type { Base } from './base/base.js';
import type { Parts, Phase, System } from './base/systems.js';
import { checkDefault, declareTrait, type TraitChecks } from './declare-traits.js';
import { installLocomotion, type Locomotion } from './locomotion.js';
import type { InUnits } from './traits/stats.js';
import type { SystemTraits } from './traits/system-traits.js';
import type { World } from './world.js';
import { saves } from './saves.js';
import { SystemStore } from '../saving/system-store.js';
import { Ghost } from '../saving/ghost.js';

/** What `world.use` gives for every system, beside what that one offers. */
export interface SystemHandle<State = {}, AgentState = {}, Traits = {}> {
  /** Its state for the world. It is always the same object, even after a restore. */
  readonly state: State;
  /** Its state for one agent, which is also always the same object. */
  readonly of: (agent: Agent) => AgentState;
  /** An agent's values of its traits, with the defaults filled in and distances in world units. */
  readonly traitsOf: (
    agent: Agent,
  ) => InUnits<{ [Key in keyof Traits]: Key extends keyof SystemTraits ? SystemTraits[Key] : Traits[Key] }>;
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
  /** Each makes an object of data: one for the world, and one for each agent. */
  readonly state?: () => State;
  readonly agentState?: () => AgentState;
  /** The traits that it adds to enemy types, with their defaults. A value must be of its default's kind. */
  readonly traits?: Traits & Partial<SystemTraits>;
  /** Called once, as a world begins to use it. Subscribe to events here. What it returns becomes its handle. */
  readonly offers?: (context: NoInfer<SystemContext<State, AgentState, Traits>>) => Offer | void;
  /** Called once, after `offers`. It makes a way of moving, in place of the built-in motor. A world can have one. */
  readonly locomotion?: (context: NoInfer<SystemContext<State, AgentState, Traits>>) => Locomotion;
  /** Called by the debug overlay, to show its state. It must change nothing. */
  readonly draw?: (context: NoInfer<SystemContext<State, AgentState, Traits>>, sketch: Sketch) => void;
}

const PHASES = ['beforeSense', 'beforeThink', 'beforeMove', 'afterMove'] as const;
const FUNCTIONS = ['state', 'agentState', 'offers', 'locomotion', 'draw', ...PHASES] as const;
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
  const beginning = new WeakSet<Base>();
  function installOnce(base: Base): Parts {
    if (beginning.has(base))
      throw new Error(
        `The system "${name}": offers uses the system itself, or a type that lists it; do that in a phase`,
      );
    beginning.add(base);
    try {
      return install(own, traits, base);
    } finally {
      beginning.delete(base);
    }
  }
  return { name, traits, checkBeside, install: installOnce };
}

function install(definition: SystemDefinition, traits: TraitChecks, base: Base): Parts {
  const { name, offers, locomotion, draw } = definition;
  const world = base.world as World;
  const store = new SystemStore(name, definition, world.use(saves));
  const checked = (member: string, agent: Agent): Agent =>
    (agent instanceof Agent && agent.world === world) || agent instanceof Ghost
      ? agent
      : refuse(`${name}.${member}: agent`, 'of this world', agent);
  const byStats = new WeakMap<object, object>();
  const fill = (stats: object): object =>
    Object.fromEntries(
      Object.entries(traits).map(([key, check]) => [key, check(key, Reflect.get(stats, key), base.unit)]),
    );
  const context: SystemContext = {
    world,
    state: store.state,
    of: (agent) => store.of(checked('of', agent)),
    traitsOf(agent) {
      // The stand-in for one who had left by the time of a save has no stats, and so gets the defaults.
      const stats = checked('traitsOf', agent).stats ?? {};
      return byStats.get(stats) ?? byStats.set(stats, Object.freeze(fill(stats))).get(stats)!;
    },
    get dt() {
      return base.frame.dt;
    },
  };
  const handle = listening(base, store, () => offers?.(context)) ?? {};
  if (typeof handle !== 'object' || MEMBERS.some((member) => member in handle))
    refuse(`The system "${name}": what offers returns`, `a new object without ${MEMBERS.join(', ')}`, handle);
  for (const member of MEMBERS) Object.defineProperty(handle, member, { value: context[member], enumerable: true });
  const phases = PHASES.map((phase) => [phase, definition[phase] && (() => definition[phase]!(context))]);
  const motor = locomotion && installLocomotion(world, name, () => locomotion(context));
  return { ...Object.fromEntries(phases), ...motor, handle, store, draw: (sketch) => draw?.(context, sketch) };
}

/** What this code subscribes to is the system's: it has events before the host does, and only while it is in use. */
function listening<Result>({ events, systems }: Base, store: SystemStore, code: () => Result): Result {
  const before = events.listener;
  events.listener = (stream) =>
    new Observable((subscriber) =>
      stream.subscribe({
        next(event) {
          if (systems.inUse.some(({ parts }) => parts.store === store)) subscriber.next(event);
        },
        complete: () => subscriber.complete(),
      }),
    );
  try {
    return code();
  } finally {
    events.listener = before;
  }
}
