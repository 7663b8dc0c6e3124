import { Wait } from '../../atoms/time/wait.js';
import { checkFunction, checkOptions, refuse, show } from '../../core/check.js';
import type { Vector } from '../../terrain/point.js';
import type { Agent } from '../../world/agent.js';
import type { EnemyType } from '../../world/enemy-type.js';
import type { SpawnOptions } from '../../world/spawning.js';
import { World } from '../../world/world.js';
import { messageOf } from '../files/document.js';
import { isRecord } from '../files/fields.js';
import { defaults } from '../../world/default-systems.js';
import { terrainOfType } from '../../world/locomotion.js';
import { SYSTEM_TRAITS } from '../../world/traits/system-traits.js';
import type { Level, LevelObject } from '../level.js';
import { sameName } from '../names.js';
import { overridesOf } from './overrides.js';
import { Places } from './places.js';

/** A preset, or any function that makes an enemy type, whatever its data and body, from an object's properties. */
export type TypeMaker = (overrides: object, object: LevelObject) => { readonly brain: (agent: never) => unknown };

export interface SpawnLevelOptions<Body extends Vector = Vector> {
  /** The enemy type for each class of object, in any letter case. Each may be called more than once for an object. */
  readonly types: Readonly<Record<string, TypeMaker>>;
  /** Makes the host's body for an object, at the object's `x` and `y`. Default: a plain point. */
  readonly body?: (object: LevelObject) => Body;
  /** The names of properties that are the host's own, and so are not passed on as overrides. */
  readonly hostProperties?: readonly string[];
  /** Which objects to spawn, such as `(object) => !object.hidden`. The rest are left to the host. Default: all. */
  readonly filter?: (object: LevelObject) => boolean;
}

interface Plan {
  readonly object: LevelObject;
  readonly type: EnemyType;
  readonly options: SpawnOptions;
}

/**
 * Spawns each of a level's objects whose class is in `types`, with its id, and with its custom properties as
 * overrides. Returns the new agents and the objects left to the host, both in the level's order.
 *
 * Throws an error that names the object if any is wrong. Properties, ids and places are all checked before a body is
 * made or the world is touched. If `body` or a brain then throws, the agents spawned so far are removed again.
 *
 * @example
 * const { agents, others } = spawnLevel(world, level, { types: { guard, shooter } });
 */
export function spawnLevel<Body extends Vector = Vector>(
  world: World,
  level: Level,
  options: SpawnLevelOptions<Body>,
): { agents: Agent<unknown, Body>[]; others: LevelObject[] } {
  checkArguments(world, level, options);
  const { plans, others } = planAll(world, level, options);
  const { body = ({ x, y }) => ({ x, y }) as Body } = options;
  const agents: Agent<unknown, Body>[] = [];
  try {
    for (const plan of plans) {
      agents.push(blame(plan.object, () => world.spawn(body(plan.object), plan.type, plan.options)));
    }
  } catch (error) {
    for (const agent of agents.reverse()) world.remove(agent);
    throw error;
  }
  return { agents, others };
}

function checkArguments(world: World, level: Level, options: SpawnLevelOptions): void {
  if (!(world instanceof World)) refuse('spawnLevel: world', 'a World', world);
  if (!Array.isArray(level?.objects)) refuse('spawnLevel: level', 'what `await loadLevel(…)` gives', level);
  checkOptions('spawnLevel', options, ['types', 'body', 'hostProperties', 'filter']);
  const { types, body, hostProperties = [], filter } = options;
  if (!isRecord(types)) refuse('spawnLevel: types', 'a preset for each class, such as { guard, shooter }', types);
  const wanted = 'a preset, not yet called, or (overrides) => ({ ...type, ...overrides })';
  for (const [name, make] of Object.entries(types)) {
    if (typeof make !== 'function') refuse(`spawnLevel: types.${name}`, wanted, make);
  }
  if (body !== undefined) checkFunction('spawnLevel: body', body);
  if (filter !== undefined) checkFunction('spawnLevel: filter', filter);
  if (!Array.isArray(hostProperties) || hostProperties.some((name) => typeof name !== 'string')) {
    refuse('spawnLevel: hostProperties', 'an array of names', hostProperties);
  }
}

/** Tries every spawn in a world of its own, so that whatever `world.spawn` would refuse is found in advance. */
function planAll(world: World, level: Level, settings: SpawnLevelOptions): { plans: Plan[]; others: LevelObject[] } {
  const { types, hostProperties = [], filter = () => true } = settings;
  const places = new Places(level, world.terrain);
  const rehearsal = new World({ terrain: world.terrain, unit: world.unit });
  const taken = new Set(world.agents.map(({ id }) => id));

  const plan = (object: LevelObject, make: TypeMaker): Plan => {
    const { id, x, y, rotation } = object;
    if (taken.has(id)) throw new Error('an agent in the world has that id already; remove it first');
    const { facing = object.facing ?? rotation, squad, ...overrides } = overridesOf(object, hostProperties, places);
    const options = { facing, squad, id: id || undefined } as SpawnOptions;
    // Which waypoints are linked depends on the body's size, which is not known until the type has been made.
    const waypoints = overrides['waypoints'] as readonly Vector[] | undefined;
    const typeFor = (radius?: number): EnemyType =>
      makeType(make, waypoints ? { ...overrides, waypoints: places.graph(waypoints, radius) } : overrides, object);
    const type = typeFor();
    const hasGravity =
      'footholds' in terrainOfType(world, world.use(defaults).traits.statsOf('spawn', type, type.systems));
    // Whatever has gravity is often placed with its middle on the floor.
    const { radius } = rehearsal.spawn({ x, y: hasGravity ? y - world.unit / 4 : y }, standIn(type), options);
    const place = hasGravity ? 'nearest' : undefined;
    return { object, options: { ...options, place }, type: waypoints ? typeFor(radius) : type };
  };

  const names = Object.keys(types);
  const plans: Plan[] = [];
  const others: LevelObject[] = [];
  for (const object of level.objects) {
    const name = names.includes(object.class) ? object.class : names.find((each) => sameName(each, object.class));
    if (name === undefined || !filter(object)) others.push(object);
    else plans.push(blame(object, () => plan(object, types[name]!)));
  }
  return { plans, others };
}

function makeType(make: TypeMaker, overrides: object, object: LevelObject): EnemyType {
  const type = make(overrides, object);
  if (typeof type?.brain !== 'function') refuse('what its entry in types returns', 'an enemy type, with a brain', type);
  return type as EnemyType;
}

/**
 * The type without the host's functions, which must not be called for an agent that is not real, and without the traits
 * of systems, which only the real world may have.
 */
function standIn(type: EnemyType): EnemyType {
  const common = Object.fromEntries(Object.entries(type).filter(([name]) => !SYSTEM_TRAITS.has(name)));
  return { ...common, brain: () => new Wait(0), health: typeof type.health === 'function' ? () => 1 : type.health };
}

function blame<T>(object: LevelObject, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const problem = messageOf(error);
    const hint = problem.includes('unknown option') ? "; or, if it is the game's own, list it in hostProperties" : '';
    const culprit = `${object.class} ${show(object.name)} (id ${object.id})`;
    throw new Error(`spawnLevel: ${culprit}: ${problem}${hint}`, { cause: error });
  }
}
