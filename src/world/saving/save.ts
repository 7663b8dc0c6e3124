import type { TaskNode } from '../../core/node.js';
import type { Claim } from '../../systems/base/claims.js';
import type { Reservation } from '../../systems/base/reservations.js';
import type { SquadState } from '../../systems/squads/squad.js';
import type { Terrain } from '../../terrain/terrain.js';
import type { Agent } from '../agent.js';
import type { World } from '../world.js';
import { factsOf, packFacts } from './facts.js';
import { CLAIM, FLOW, PLAYER, read, RING, RUN } from './fields.js';
import { checksumOf, VERSION } from './format.js';
import type { AgentState, Save, SavedAgent } from './format.js';
import { BrainWriter } from './save-brain.js';
import { Encoder } from './values.js';

export function save(world: World): Save {
  if (!world.saveable) throw new Error('world.save: this world records nothing; make it with { saveable: true }');
  if (world.queue.busy) throw new Error('world.save: a tick is in progress; save after await world.tick(dt)');
  const { terrain, population } = world;
  const encoder = new Encoder(world);
  const places = new Map<TaskNode | undefined, number>();

  const agents = world.agents.map((agent) => saveAgent(agent, encoder, places));
  const players = world.players.map((player) => ({
    id: player.id,
    state: encoder.encode([read(player, PLAYER), player.body.x, player.body.y]),
  }));
  const squads = (world.squads.savedState().world!.squads!.read() as SquadState<Agent>[]).map(
    ({ name, tokens, queue }) => ({
      name,
      tokens,
      queue: queue
        .filter(({ node }) => places.has(node))
        .map(({ agent, node, granted }) => [agent, places.get(node), granted]),
    }),
  );
  const state = encoder.encode({
    seed: world.seed,
    time: world.time,
    ticks: world.base.frame.ticks,
    spawned: population.spawned,
    joined: population.joined,
    terrainVersion: world.terrainVersion,
    fittedTo: world.motion.savedState().world!.fittedTo!.read(),
    timeScale: world.base.frame.timeScale,
    firstRefused: world.base.budget.firstRefused,
    noises: world.perception.noises.rings.map((ring) => read(ring, RING)),
    flows: world.navigation.flows.map((flow) => read(flow, FLOW)),
    squads,
  });

  const cells = (terrain.historyForSaves?.().changes() ?? []) as Save['cells'];
  const contents = { map: mapOf(terrain), cells, world: state, players, agents, gone: encoder.gone };
  return { format: 'baddies', version: VERSION, checksum: checksumOf(contents), ...contents };
}

/** Tells one map from another, as far as that can be known. */
export function mapOf(terrain: Terrain): string {
  return terrain.historyForSaves?.().fingerprint ?? `no grid, cells of ${terrain.cellSize}`;
}

function saveAgent(agent: Agent, encoder: Encoder, places: Map<TaskNode | undefined, number>): SavedAgent {
  const { id, serial, squad, body, runner, world } = agent;
  const writer = new BrainWriter(encoder);
  if (runner.status === 'running') runner.syncTo(runner.clock);
  let brain: SavedAgent['brain'];
  try {
    if (runner.status === 'running') brain = writer.write(runner.root);
    for (const [node, place] of writer.places) places.set(node, place);
  } catch (flaw) {
    if (typeof flaw !== 'string') throw flaw;
    brain = flaw;
  }

  const claims = (latest: Claim | undefined): AgentState['steering'] => {
    if (!latest) return [];
    const place = places.get(latest.node);
    return place === undefined ? claims(latest.earlier) : [...claims(latest.earlier), [place, read(latest, CLAIM)]];
  };
  const booking = world.base.reservations.field.read(agent) as Reservation | undefined;
  const state: AgentState = {
    own: [agent.memory.wakeRange, agent.resting],
    nextLook: world.perception.savedState().agent!.nextLook!.read(agent) as number,
    steering: claims(agent.motor.steering),
    aiming: claims(agent.motor.aiming),
    ...(agent.memory.hint && { hint: agent.memory.hint }),
    ...(booking && { cover: [booking.spot, places.get(booking.node)] }),
  };
  return {
    id,
    serial,
    ...(squad && { squad: squad.name }),
    at: encoder.encode([body.x, body.y]),
    state: encoder.encode(state),
    facts: packFacts([...writer.moments, factsOf(agent, encoder)]),
    run: encoder.encode([read(runner, RUN), runner.result ?? runner.error]),
    ...(brain && { brain }),
  };
}
