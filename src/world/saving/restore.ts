import { checkFunction, checkOptions, refuse } from '../../core/check.js';
import type { Actor } from '../../systems/base/actors/actor.js';
import type { Player } from '../../systems/base/actors/player.js';
import type { Flow } from '../../systems/navigation/flows.js';
import type { Ring } from '../../systems/perception/noises.js';
import { checkPoint } from '../../terrain/point.js';
import type { Vector } from '../../terrain/point.js';
import type { Agent } from '../agent.js';
import { makeRun } from '../brains.js';
import type { EnemyType } from '../enemy-type.js';
import { makeAgent, removeAgent } from '../spawning.js';
import type { World } from '../world.js';
import { FLOW, PLAYER, RING, write } from './fields.js';
import { checkSave, refuseSave } from './format.js';
import type { Save, SavedWorld } from './format.js';
import { AgentRestorer, moveBody } from './restore-agent.js';
import { mapOf } from './save.js';
import { Decoder, referenceTo } from './values.js';

export interface RestoreOptions<Body extends Vector = Vector, Data = unknown> {
  /** Supplies the body and the type of an agent that is in the save but not in the world. */
  readonly respawn?: (id: string | number) => { body: Body; type: EnemyType<Data, NoInfer<Body>> };
}

interface WorldState extends Pick<World, 'seed' | 'time' | 'timeScale' | 'terrainVersion'> {
  ticks: number;
  spawned: number;
  joined: number;
  fittedTo: number;
  firstRefused: number;
  noises: unknown[];
  flows: unknown[];
  squads: { name: string; tokens: number; queue: [Agent, place: number, granted: boolean][] }[];
}

/** @internal */
export async function restore(world: World, saved: SavedWorld, options: RestoreOptions): Promise<void> {
  const { terrain, bus } = world;
  checkOptions('world.restore', options, ['respawn']);
  if (options.respawn !== undefined) checkFunction('world.restore: respawn', options.respawn);
  if (!world.saveable || world.disposed) refuseSave('this needs a live world that was made with { saveable: true }');
  checkSave(saved);
  if (saved.map !== mapOf(terrain)) refuseSave(`the save is for another map (${saved.map}, not ${mapOf(terrain)})`);
  const players = matchPlayers(world, saved);

  // Until it is over, nobody may spawn or remove, and the host hears nothing, or the world would change half way.
  world.restoring = true;
  bus.hold();
  try {
    await rebuild(world, saved, players, askForMissing(world, saved, options));
  } finally {
    world.restoring = bus.muted = false;
    bus.deliver();
  }
}

/** Nothing has changed before this, and nothing in it is refused. */
async function rebuild(
  world: World,
  saved: Save,
  players: Player[],
  newcomers: Map<string | number, Agent>,
): Promise<void> {
  const { terrain, population, roster, bus } = world;
  const ids = new Set(saved.agents.map(({ id }) => id));
  for (const agent of world.agents) if (!ids.has(agent.id)) removeAgent(world, agent);
  await roster.whenSettled();
  bus.muted = true;
  for (const agent of world.agents) agent.run.cancel();
  await roster.whenSettled();

  const actors = new Map<string, Actor>();
  const decoder = new Decoder(actors, saved.gone);
  const restorers = saved.agents.map((entry) => {
    const { id, serial, squad } = entry;
    const agent = newcomers.get(id) ?? population.byId.get(id)!;
    if (newcomers.has(id)) world.admit(agent);
    agent.serial = serial;
    world.squads.join(agent, squad);
    actors.set(referenceTo(agent), agent);
    return new AgentRestorer(agent, entry, decoder);
  });
  players.forEach((player, i) => actors.set(referenceTo(Object.assign(player, { id: saved.players[i]!.id })), player));
  population.reorder(players);

  terrain.historyForSaves?.().restore(saved.cells);
  for (const restorer of restorers) await restorer.replay();
  for (const restorer of restorers) restorer.writeState();
  players.forEach((player, i) => writePlayer(player, decoder.decode(saved.players[i]!.state) as unknown[]));
  writeWorld(world, decoder.decode(saved.world) as WorldState, restorers);
  for (const restorer of restorers) restorer.resume();
  await roster.whenSettled();
  for (const { agent } of restorers) world.motion.handOver(agent, 0);
}

/** The world's player for each saved one: the one with its id, or, among default ids, the first that no other wants. */
function matchPlayers({ players }: World, saved: Save): Player[] {
  const isDefault = (id: string | number): boolean => /^player-\d+$/.test(String(id));
  const spare = players.filter((player) => isDefault(player.id) && !saved.players.some(({ id }) => id === player.id));
  return saved.players.map(
    ({ id }) =>
      players.find((player) => player.id === id) ??
      (isDefault(id) ? spare.shift() : undefined) ??
      refuseSave(`the save has a player, ${id}, that the world has not; add it first`),
  );
}

/** Has the host supply each agent that is missing, and makes it, without yet putting it in the world. */
function askForMissing(world: World, saved: Save, { respawn }: RestoreOptions): Map<string | number, Agent> {
  const missing = saved.agents.filter(({ id }) => !world.population.byId.has(id));
  if (missing[0] && !respawn) {
    refuseSave(`the save has an agent, ${missing[0].id}, that the world has not; spawn it first, or pass { respawn }`);
  }
  const inUse = new Set(world.population.byBody.keys());
  return new Map(
    missing.map(({ id }) => {
      const supplied = respawn!(id);
      if (!supplied?.type) refuse(`world.restore: what respawn returns for ${id}`, '{ body, type }', supplied);
      checkPoint(`world.restore: the body for ${id}`, supplied.body);
      if (inUse.has(supplied.body)) refuseSave(`the body for ${id} is in use; give each a free one`);
      inUse.add(supplied.body);
      const agent = makeAgent(world, supplied.body, supplied.type, id);
      // Replaying makes the real run. This one shows, while it can still be refused, that the brain works.
      agent.runner = makeRun(agent, agent.brain);
      return [id, agent];
    }),
  );
}

function writePlayer(player: Player, [fields, ...at]: unknown[]): void {
  write(player, PLAYER, fields);
  moveBody(player.body, at);
}

function writeWorld(world: World, state: WorldState, restorers: AgentRestorer[]): void {
  const { seed, time, ticks, spawned, joined } = state;
  world.seed = seed;
  Object.assign(world.base.frame, { ticks, terrainVersion: state.terrainVersion });
  Object.assign(world.population, { spawned, joined });
  world.population.invalidate();
  world.roster.time = time;
  world.base.neighbours.invalidate();
  world.motion.savedState().world!.fittedTo!.write(undefined, state.fittedTo);
  world.base.frame.timeScale = state.timeScale;
  for (const agent of world.agents) world.motion.restored(agent);
  world.base.budget.firstRefused = state.firstRefused;
  world.perception.noises.rings = state.noises.map((fields) => write({} as Ring, RING, fields));
  world.navigation.flows = state.flows.map((fields) => write({} as Flow, FLOW, fields));

  const nodes = new Map(restorers.map(({ agent, nodes }) => [agent, nodes]));
  const squads = state.squads.map(({ name, tokens, queue }) => ({
    name,
    tokens,
    queue: queue.map(([agent, place, granted]) => ({ agent, node: nodes.get(agent)?.[place], granted })),
  }));
  world.squads.savedState().world!.squads!.write(undefined, squads);
}
