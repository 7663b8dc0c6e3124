/** How agents and players enter and leave a world. Everything is checked first, so a refusal changes nothing. */
import { checkFinite, checkId, checkOptions, guardOptions, checkString, refuse } from '../core/check.js';
import type { Id } from '../saving/saveable.js';
import { checkPoint, turnBetween, type Point, type Vector } from '../terrain/point.js';
import { Agent } from './agent.js';
import { Player, type PlayerOptions } from './actors/player.js';
import { nudgeClear } from '../terrain/queries/nearest-fit.js';
import { basics, type Base } from './base/base.js';
import { defaults } from './default-systems.js';
import { checkTraits, traitNames, type EnemyType } from './enemy-type.js';
import { noteOrigin } from './saves.js';
import type { World } from './world.js';

export interface SpawnOptions {
  /** Decides its dice, and is what a save knows it by. Default `'agent-0'`, `'agent-1'` and so on. */
  readonly id?: string | number;
  /** Default 0: to the right. */
  readonly facing?: number;
  /** The name of the squad with which it shares attack tokens. Default: none. */
  readonly squad?: string;
  /** Plain data that says what it is, such as the name of its type. A save holds it, and tells it to `respawn`. */
  readonly note?: unknown;
}

/** @internal */
export function spawn(world: World, body: Vector, type: EnemyType, options: SpawnOptions): Agent {
  const { base, squads, brains } = world.use(defaults);
  checkNewBody(base, 'spawn', body);
  guardOptions('spawn', options, { id: null, facing: checkFinite, squad: checkString, note: null });
  const { facing = 0, squad } = options;
  const { population, systems } = base;
  const { byId, spawned } = population;
  const { inUse } = systems;
  const id = chooseId('spawn', options.id, `agent-${spawned}`, (id) => byId.has(id));
  const agent = makeAgent(world, body, type, { id, note: options.note });
  const place = placeToStand(agent, body);
  population.putAt(agent, place);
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
  { id, note }: { id: Id; note?: unknown },
): Agent {
  if (typeof type === 'function') refuse('spawn: type', 'an enemy type; call the preset, as in shooter()', type);
  checkOptions('spawn: type', type, ['brain', ...traitNames()]);
  checkTraits('spawn', type);
  const { base, traits } = world.use(defaults);
  const stats = traits.statsOf('spawn', type, type.systems);
  const agent = new Agent(world, body, type, { id, serial: base.population.spawned, stats });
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

/** A body that only overlaps a wall, as one placed by hand may, is nudged clear. One inside a wall is refused. */
function placeToStand({ terrain, radius }: Agent, body: Point): Point {
  if (terrain.canWalk(body, body, radius)) return body;
  const where = `spawn: (${body.x}, ${body.y})`;
  if (!terrain.canWalk(body, body, 0))
    throw new RangeError(`${where} is inside a wall or off the map; put the body's centre on open ground`);
  const free = nudgeClear(terrain, body, radius);
  if (free) return free;
  throw new RangeError(`${where} has no room for a radius of ${radius}; move the body, or give a smaller radius`);
}
