import type { Json } from '../replay/records.js';
import { TreeWriter } from '../replay/tree-writer.js';
import type { SavedState } from '../systems/base/saved-state.js';
import type { Terrain } from '../terrain/terrain.js';
import { seal } from './format.js';
import type { SavedWorld } from './format.js';
import { inputNames, packMoments, readInputs } from './inputs.js';
import type { SaveableAgent, SaveableWorld } from './saveable.js';
import { encodeState, RUN } from './state.js';
import { Encoder } from './values.js';
import type { Agent2 } from './versions/version-2.js';

export function save<A extends SaveableAgent>(world: SaveableWorld<A>): SavedWorld {
  const { terrain, population, state } = world;
  const encoder = new Encoder(world.actorOf);
  const agents = population.agents.map((agent) => saveAgent(agent, state, encoder));
  const players = population.players.map((player) => ({
    id: player.id,
    state: encodeState(state.player, player, encoder),
  }));
  return seal({
    map: mapOf(terrain),
    cells: (terrain.historyForSaves?.().changes() ?? []) as Json,
    // After the agents, because it may refer to their tasks.
    world: encodeState(state.world, undefined, encoder),
    inputs: inputNames(state.inputs),
    players,
    agents,
    gone: encoder.gone,
  });
}

/** Tells one map from another, as far as that can be known. */
export function mapOf(terrain: Terrain): string {
  return terrain.historyForSaves?.().fingerprint ?? `no grid, cells of ${terrain.cellSize}`;
}

function saveAgent<A extends SaveableAgent>(agent: A, state: Required<SavedState<A>>, encoder: Encoder): Agent2 {
  const { id, serial, squad, runner } = agent;
  const writer = new TreeWriter(encoder);
  let brain: Agent2['brain'];
  if (runner.status === 'running') {
    runner.syncTo(runner.clock);
    try {
      brain = writer.write(runner.root);
      encoder.addTasks(writer.nodes);
    } catch (problem) {
      if (typeof problem !== 'string') throw problem;
      brain = problem;
    }
  }
  return {
    id,
    serial,
    ...(squad && { squad: squad.name }),
    state: encodeState(state.agent, agent, encoder),
    moments: packMoments([...writer.moments, readInputs(Object.values(state.inputs), agent, encoder)]),
    run: encodeState(RUN, runner, encoder),
    ...(brain && { brain }),
  };
}
