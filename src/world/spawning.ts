/** How agents and players enter and leave a world. Everything is checked first, so a refusal changes nothing. */
import {
  checkFinite,
  checkId,
  checkOptions,
  guardOptions,
  checkOneOf,
  checkString,
  hasTag,
  isObject,
  refuse,
} from '../core/check.js';
import type { Id } from '../saving/saveable.js';
import { checkPoint, distance, turnBetween, type Point, type Vector } from '../terrain/point.js';
import { Agent } from './agent.js';
import { Player, type PlayerOptions } from './actors/player.js';
import { nearestFit, nudgeClear } from '../terrain/queries/nearest-fit.js';
import { basics, type Base } from './base/base.js';
import { isPerched } from './base/terrain-views.js';
import { defaults } from './default-systems.js';
import { checkTraits, traitNames, type EnemyType } from './enemy-type.js';
import { noteOrigin, saves } from './saves.js';
import type { World } from './world.js';

export interface SpawnOptions<Data = unknown> {
  /** Decides its dice, and is what a save knows it by. Default `'agent-0'`, `'agent-1'` and so on. */
  readonly id?: string | number;
  /** Default 0: to the right. */
  readonly facing?: number;
  /** The name of the squad with which it shares attack tokens. Default: none. */
  readonly squad?: string;
  /** Plain data that says what it is, such as the name of its type. A save holds it, and tells it to `respawn`. */
  readonly note?: unknown;
  /** Laid over a copy of its type's `data`. */
  readonly data?: Partial<Data>;
  /**
   * With `'nearest'`, a body that does not fit goes to the nearest place where it does. With `'anywhere'` it may begin
   * in a wall or off the map, where only a type with its own `move` can stay. Default `'exact'`.
   */
  readonly place?: 'exact' | 'nearest' | 'anywhere';
  /** The agent of which it is a part. It keeps the offset that it has now, is on that agent's side, and dies or goes with it. */
  readonly attachTo?: Point;
}

/** @internal */
export function spawn(world: World, body: Vector, type: EnemyType, options: SpawnOptions): Agent {
  const { base, squads, brains, motion } = world.use(defaults);
  checkNewBody(base, 'spawn', body);
  guardOptions('spawn', options, {
    id: null,
    facing: checkFinite,
    squad: checkString,
    note: null,
    data: null,
    place: null,
    attachTo: null,
  });
  const { facing = 0, squad, attachTo, place: rule = 'exact' } = options;
  checkOneOf('spawn: place', rule, ['exact', 'nearest', 'anywhere']);
  const carrier = world.actorOf(attachTo!) as Agent | undefined;
  if (attachTo !== undefined && (carrier?.world !== world || carrier.removed))
    refuse('spawn: attachTo', 'another agent, that is in this world now', attachTo);
  const { population, systems } = base;
  const { byId, spawned } = population;
  const { inUse } = systems;
  const id = chooseId('spawn', options.id, `agent-${spawned}`, (id) => byId.has(id));
  const agent = makeAgent(world, body, type, id, options);
  population.putAt(agent, body);
  const place = carrier || rule === 'anywhere' ? body : placeToStand(agent, body, rule === 'nearest');
  population.putAt(agent, place);
  base.statsChanged(agent);
  agent.facing = turnBetween(0, facing);

  const given = { x: body.x, y: body.y };
  if (place !== body && !(Reflect.set(body, 'x', place.x) && Reflect.set(body, 'y', place.y))) {
    Reflect.set(body, 'x', given.x);
    throw new TypeError(
      `spawn: the body at (${given.x}, ${given.y}) touches a wall, and cannot be written to; move it clear`,
    );
  }

  // The brain is given a whole agent, as it will be when a save calls it again.
  try {
    for (const system of type.systems ?? []) systems.use(system);
    squads.join(agent, squad);
    systems.tell('add', agent);
    if (carrier) {
      motion.attach(agent, [carrier, body.x - carrier.body.x, body.y - carrier.body.y]);
      agent.setTraits({ walkSpeed: 0, runSpeed: 0, separation: 0 });
    }
    brains.start(agent, type.brain);
  } catch (error) {
    if (agent.slot > 0) takeOut(world, agent);
    systems.keepOnly(inUse);
    if (place !== body) Object.assign(body, given);
    if (population.spawned === spawned + 1) population.spawned--;
    throw error;
  }
  return agent;
}

/** @internal An agent that is not yet in the world, and has no run. */
export function makeAgent(
  world: World,
  body: Vector,
  type: EnemyType,
  id: Id,
  { note, data }: SpawnOptions = {},
): Agent {
  if (typeof type === 'function') refuse('spawn: type', 'an enemy type; call the preset, as in shooter()', type);
  checkOptions('spawn: type', type, ['brain', ...traitNames()]);
  checkTraits('spawn', type);
  const { base, traits } = world.use(defaults);
  const fitted = world.fitType(type, body);
  const stats = traits.statsOf('spawn', fitted, type.systems);
  const agent = new Agent(world, body, fitted, { id, serial: base.population.spawned, stats, type });
  if (data !== undefined) {
    if (isObject(type.data) && !isObject(data)) refuse('spawn: data', "an object, as its type's is", data);
    const own = world.use(saves).copier.copy(data, body);
    agent.data = isObject(type.data) && hasTag(own, 'Object') ? Object.assign(agent.data as object, own) : own;
  }
  noteOrigin(world, agent, type, note);
  return agent;
}

/** @internal */
export function removeAgent(world: World, agent: Agent): void {
  takeOut(world, agent);
  if (agent.unfinishedRuns === 0) agent.emit('removed', {});
  else agent.runner.cancel();
}

function takeOut(world: World, agent: Agent): void {
  world.letGo(agent);
  world.use(basics).systems.tell('remove', agent);
}

/** @internal */
export function addPlayer(world: World, body: Point, options: PlayerOptions): Player {
  const base = world.use(basics);
  const { population } = base;
  checkNewBody(base, 'addPlayer', body);
  checkOptions('addPlayer', options, ['id', 'team', 'size', 'gait', 'runsAbove', 'visibility', 'footsteps']);
  const isTaken = (id: Id): boolean => population.players.some((player) => player.id === id);
  const id = chooseId('addPlayer', options.id, `player-${population.joined}`, isTaken);
  const player = new Player(body, { ...options, id }, world);
  population.addPlayer(player);
  return player;
}

/** @internal */
export function removePlayer(world: World, player: Player): void {
  world.letGo(player);
  world.use(basics).population.removePlayer(player);
}

function checkNewBody(base: Base, owner: string, body: Point): void {
  base.checkOpen(owner);
  checkPoint(`${owner}: body`, body);
  const user = base.population.byBody.get(body);
  if (user) throw new Error(`${owner}: this body is already ${user.id}'s; remove that first, or use another body`);
}

function chooseId(owner: string, given: unknown, fallback: string, isTaken: (id: Id) => boolean): Id {
  if (given === undefined) return isTaken(fallback) ? chooseId(owner, given, `${fallback}+`, isTaken) : fallback;
  const id = checkId(`${owner}: id`, given);
  if (isTaken(id)) throw new Error(`${owner}: the id ${JSON.stringify(id)} is in use; give each its own`);
  return id;
}

/**
 * A body that only overlaps a wall, as one placed by hand may, is nudged clear. One inside a wall is refused, unless it
 * cannot move and is at the wall's edge, as a turret on a tower is.
 */
function placeToStand(agent: Agent, body: Point, mayMove: boolean): Point {
  const { terrain, radius } = agent;
  if (terrain.canWalk(body, body, radius)) return body;
  const where = `spawn: (${body.x}, ${body.y})`;
  const nearest = nearestFit(terrain, body, mayMove ? radius : 0);
  if (nearest && mayMove) return nearest;
  if (nearest && isPerched(agent, terrain) && distance(nearest, body) < 1.5 * radius + terrain.cellSize) return body;
  if (!terrain.canWalk(body, body, 0))
    throw new RangeError(
      `${where} is inside a wall or off the map; put the body's centre on open ground${mayMove ? '' : ", or pass place: 'nearest'"}`,
    );
  const free = nudgeClear(terrain, body, radius);
  if (free) return free;
  throw new RangeError(`${where} has no room for a radius of ${radius}; move the body, or give a smaller radius`);
}
