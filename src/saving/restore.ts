import type { Actor } from '../systems/base/actors/actor.js';
import type { Player } from '../systems/base/actors/player.js';
import { refuseSave } from './format.js';
import type { Contents } from './format.js';
import { AgentRestorer } from './restore-agent.js';
import type { SaveableAgent, SaveableWorld } from './saveable.js';
import { mapOf } from './save.js';
import { checkNames, decodeState, RUN } from './state.js';
import { Decoder, referenceTo } from './values.js';

/** Throws unless a save can be restored in this world. Returns the world's player for each saved one. */
export function checkFits<A extends SaveableAgent>(world: SaveableWorld<A>, saved: Contents): Player[] {
  const { terrain, state } = world;
  if (saved.map !== mapOf(terrain)) refuseSave(`the save is for another map (${saved.map}, not ${mapOf(terrain)})`);
  checkNames(Object.keys(saved.world), state.world);
  checkNames(saved.inputs, { data: true, ...state.inputs });
  for (const player of saved.players) checkNames(Object.keys(player.state), state.player);
  for (const agent of saved.agents) {
    checkNames(Object.keys(agent.state), state.agent);
    checkNames(Object.keys(agent.run), RUN);
  }
  return matchPlayers(world.population.players, saved);
}

/** Nothing has changed before this, and nothing in it is refused. `newcomers` are the agents that the world lacks. */
export async function restore<A extends SaveableAgent>(
  world: SaveableWorld<A>,
  saved: Contents,
  players: readonly Player[],
  newcomers: ReadonlyMap<string | number, A>,
): Promise<void> {
  const { terrain, population, roster, state } = world;
  const ids = new Set(saved.agents.map(({ id }) => id));
  for (const agent of population.agents) if (!ids.has(agent.id)) world.remove(agent);
  await roster.whenSettled();
  world.events.muted = true;
  for (const agent of population.agents) agent.runner.cancel();
  await roster.whenSettled();

  const actors = new Map<string, Actor>();
  const decoder = new Decoder(actors, saved.gone);
  const restorers = saved.agents.map((entry) => {
    const { id, serial, squad } = entry;
    const agent = newcomers.get(id) ?? population.byId.get(id)!;
    if (newcomers.has(id)) world.add(agent);
    agent.serial = serial;
    world.joinSquad(agent, squad);
    actors.set(referenceTo(agent), agent);
    return new AgentRestorer(world, agent, entry, decoder, saved.inputs);
  });
  for (const [i, player] of players.entries()) {
    player.rename(saved.players[i]!.id);
    actors.set(referenceTo(player), player);
  }
  population.reorder(players);

  terrain.historyForSaves?.().restore(saved.cells);
  for (const restorer of restorers) await restorer.replay();
  for (const restorer of restorers) restorer.writeState();
  for (const [i, player] of players.entries()) decodeState(state.player, player, saved.players[i]!.state, decoder);
  decodeState(state.world, undefined, saved.world, decoder);
  world.stateRestored();
  for (const restorer of restorers) restorer.resume();
  await roster.whenSettled();
  for (const { agent } of restorers) world.handOver(agent);
}

/** The world's player for each saved one: the one with its id, or, among default ids, the first that no other wants. */
function matchPlayers(players: readonly Player[], saved: Contents): Player[] {
  const isDefault = (id: string | number): boolean => /^player-\d+$/.test(String(id));
  const spare = players.filter((player) => isDefault(player.id) && !saved.players.some(({ id }) => id === player.id));
  return saved.players.map(
    ({ id }) =>
      players.find((player) => player.id === id) ??
      (isDefault(id) ? spare.shift() : undefined) ??
      refuseSave(`the save has a player, ${id}, that the world has not; add it first`),
  );
}
