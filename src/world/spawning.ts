/** How agents and players enter and leave a world. Everything is checked first, so a refusal changes nothing. */
import { checkFinite, checkId, checkOptions, refuse } from '../core/check.js';
import { START } from '../core/node.js';
import { RandomStream } from '../core/random.js';
import { Runner } from '../core/runner.js';
import { checkFactory, checkTask } from '../core/task.js';
import { checkPoint, distance, turnBetween } from '../terrain/point.js';
import type { Point, Vector } from '../terrain/point.js';
import { nearestFit } from '../terrain/slide.js';
import { Agent } from './agent.js';
import type { Brain, EnemyType } from './enemy-type.js';
import { Player } from './player.js';
import type { PlayerOptions } from './player.js';
import { Squad } from './squad.js';
import { statsOf, TRAITS } from './stats.js';
import type { Stats } from './stats.js';
import type { World } from './world.js';

export interface SpawnOptions {
  /** Decides its dice, and is what a save knows it by. Default `'agent-0'`, `'agent-1'` and so on. */
  readonly id?: string | number;
  /** Default 0: to the right. */
  readonly facing?: number;
  /** The name of the squad with which it shares attack tokens. Default: none. */
  readonly squad?: string;
}

/** @internal */
export function spawn(world: World, body: Vector, type: EnemyType, options: SpawnOptions): Agent {
  const { population } = world;
  checkNewBody(world, 'spawn', body);
  if (typeof type === 'function') refuse('spawn: type', 'an enemy type; call the preset, as in shooter()', type);
  checkOptions('spawn: type', type, ['brain', ...TRAITS]);
  checkOptions('spawn', options, ['id', 'facing', 'squad']);
  const { facing = 0, squad } = options;
  if (squad !== undefined && typeof squad !== 'string') refuse('spawn: squad', 'a name', squad);
  const id = chooseId('spawn', options.id, `agent-${population.spawned}`, (id) => population.byId.has(id));
  const stats = shareStats(world, statsOf('spawn', type, world.terrain.cellSize));
  const place = placeToStand(world, body, stats.radius);

  const agent = new Agent(world, body, type, { id, serial: population.spawned, stats });
  agent.place(place);
  agent.facing = turnBetween(0, checkFinite('spawn: facing', facing));
  const joined = squad === undefined ? undefined : (world.squads.get(squad) ?? new Squad(squad));
  Object.assign(agent, { squad: joined });
  startBrain(agent, type.brain);

  if (place !== body) Object.assign(body, { x: place.x, y: place.y });
  if (joined) world.squads.set(joined.name, joined).get(joined.name)!.roll.add(agent);
  population.spawned++;
  population.add(agent);
  return agent;
}

/** @internal Gives an agent a new run, which takes over the dice and the settings of its last. */
export function startBrain(agent: Agent, brain: Brain): void {
  const { world } = agent;
  const old = agent.runner as Runner | undefined;
  checkFactory('brain', brain);
  if (agent.removed) return;
  const task = brain(agent);
  checkTask('brain: what it returns', task);
  const runner = new Runner(
    world.roster,
    task,
    agent,
    old?.random ?? new RandomStream(world.seed, agent.id),
    agent.serial,
  );
  agent.brain = brain;
  agent.runner = runner;
  if (old) Object.assign(runner, { paused: old.paused, timeScale: old.timeScale, tracer: old.tracer });
  old?.cancel();
  world.roster.add(runner);
  runner.root.post(START);
}

/** @internal */
export function removeAgent(world: World, agent: Agent): void {
  const { squad, runner } = agent;
  Object.assign(agent, { removed: true });
  world.population.remove(agent);
  world.cover.bookings.delete(agent);
  squad?.roll.delete(agent);
  if (squad?.roll.size === 0 && !squad.kept && squad.tokens === 1) world.squads.delete(squad.name);
  runner.onFinished = (): void => agent.emit('removed', {});
  if (runner.root.phase === 'stopped') runner.onFinished();
  else runner.cancel();
}

/** @internal */
export function addPlayer(world: World, body: Point, options: PlayerOptions): Player {
  const { population } = world;
  checkNewBody(world, 'addPlayer', body);
  checkOptions('addPlayer', options, ['id', 'team', 'size', 'gait', 'runsAbove', 'visibility', 'footsteps']);
  const isTaken = (id: string | number): boolean => population.players.some((player) => player.id === id);
  const id = chooseId('addPlayer', options.id, `player-${population.joined}`, isTaken);
  const player = new Player(body, { ...options, id }, world.terrain);
  population.joined++;
  population.players = [...population.players, player];
  population.byBody.set(body, player);
  return player;
}

/** @internal */
export function removePlayer({ population }: World, player: Player): void {
  Object.assign(player, { removed: true });
  population.players = population.players.filter((other) => other !== player);
  population.byBody.delete(player.body);
}

function checkNewBody(world: World, owner: string, body: Point): void {
  if (world.disposed) throw new Error(`${owner}: this world was disposed; make a new one`);
  checkPoint(`${owner}: body`, body);
  const user = world.population.byBody.get(body);
  if (user) throw new Error(`${owner}: this body is already ${user.id}'s; remove that first, or use another body`);
}

function chooseId(
  owner: string,
  given: unknown,
  fallback: string,
  isTaken: (id: string | number) => boolean,
): string | number {
  if (given === undefined) return isTaken(fallback) ? chooseId(owner, given, `${fallback}+`, isTaken) : fallback;
  const id = checkId(`${owner}: id`, given);
  if (isTaken(id)) throw new Error(`${owner}: the id ${JSON.stringify(id)} is in use; give each its own`);
  return id;
}

/** A body that only overlaps a wall, as one placed by hand may, is nudged clear. One inside a wall is refused. */
function placeToStand({ terrain }: World, body: Point, radius: number): Point {
  if (terrain.canWalk(body, body, radius)) return body;
  const where = `spawn: (${body.x}, ${body.y})`;
  if (!terrain.canWalk(body, body, 0))
    throw new RangeError(`${where} is inside a wall or off the map; put the body's centre on open ground`);
  const free = nearestFit(terrain, body, radius);
  if (free && distance(free, body) <= 1.5 * radius && terrain.canWalk(body, free, 0)) return free;
  throw new RangeError(`${where} has no room for a radius of ${radius}; move the body, or give a smaller radius`);
}

/** A swarm shares one copy of its figures, which then stays in the processor's cache. */
function shareStats(world: World, stats: Stats): Stats {
  const last = world.lastStats;
  return last && JSON.stringify(last) === JSON.stringify(stats) ? last : (world.lastStats = stats);
}
