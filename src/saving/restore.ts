import type { TaskNode } from '../core/node.js';
import type { Player } from '../world/actors/player.js';
import type { Base } from '../world/base/base.js';
import type { Installed } from '../world/base/systems.js';
import type { AgentImage, WorldImage } from './image.js';
import { AgentRestorer, canRevertAgent, revertAgent } from './restore-agent.js';
import type { RestoreReport } from './reports.js';
import type { Id, SaveableAgent, SaveableWorld, Thinkers } from './saveable.js';

/**
 * Makes the world as it is in an image, whether that is a snapshot or came from a save. Agents, players, scripts and
 * systems that the image lacks go. Nothing in here is refused, so whatever could be has to be checked first.
 */
export async function restore(world: SaveableWorld, image: WorldImage): Promise<RestoreReport> {
  const { roster, state, base, scripts } = world;
  removeOthers(world, image);
  await roster.whenSettled();
  base.events.muted = true;
  const reverted: [Thinkers, AgentImage][] = [];
  const restorers: AgentRestorer[] = [];
  for (const [thinkers, entries] of [[scripts, image.scripts] as const, [world as Thinkers, image.agents] as const]) {
    for (const entry of entries) {
      if (canRevertAgent(thinkers, entry)) reverted.push([thinkers, entry]);
      else restorers.push(new AgentRestorer(thinkers, entry));
    }
  }
  for (const { agent } of restorers) if (!agent.removed && agent.runner.index >= 0) agent.runner.cancel();
  await roster.whenSettled();
  const returned = bringBack(world, image);

  const time = state.world.get(image.state, 'time') as number;
  const nodes = new Map<object, TaskNode>();
  const systems = systemsFor(base, image);
  for (const restorer of restorers) await restorer.replay(time, nodes);
  for (const restorer of restorers) restorer.writeState(nodes);
  for (const [thinkers, entry] of reverted) revertAgent(thinkers, entry, nodes);
  for (const { player, state: values } of image.players) state.player.write(player, values, nodes);
  state.world.write(undefined, image.state, nodes);
  base.systems.keepOnly(systems);
  for (const system of image.systems) system.putBack();
  for (const { parts } of systems) parts.restored?.();
  for (const restorer of restorers) restorer.resume();
  await roster.whenSettled();
  for (const { agent } of image.agents) world.handOver(agent);

  const restarted = restorers.filter(({ problem }) => problem).map(({ agent }) => agent.id);
  return { restarted, moved: [], dropped: [], returned };
}

/** Ours, and then those of the game's that the image has. */
function systemsFor({ systems }: Base, image: WorldImage): Installed[] {
  const ours = systems.inUse.filter(({ parts }) => !parts.store);
  return [...ours, ...image.systems.map(({ name }) => systems.byName.get(name)!)];
}

function removeOthers(world: SaveableWorld, image: WorldImage): void {
  const { agents, players } = world.base.population;
  for (const script of world.scripts.list.all)
    if (!image.scripts.some(({ agent }) => agent === script)) script.runner.cancel();
  const isSameCast = agents.length === image.agents.length && image.agents.every(({ agent }, i) => agent === agents[i]);
  const wanted = new Set<SaveableAgent | Player>(image.players.map(({ player }) => player));
  if (!isSameCast) for (const { agent } of image.agents) wanted.add(agent);
  for (const actor of isSameCast ? players : [...agents, ...players]) if (!wanted.has(actor)) world.remove(actor);
}

/** Puts in the world those of the image who are not there, and everyone in order. Returns who had to come back. */
function bringBack(world: SaveableWorld, image: WorldImage): Id[] {
  const { population } = world.base;
  world.scripts.list.all = image.scripts.map(({ agent, serial }) => Object.assign(agent, { serial }));
  const returned = [];
  for (const { agent, serial, squad } of image.agents) {
    if (agent.slot === 0) {
      world.add(agent);
      returned.push(agent.id);
    }
    agent.serial = serial;
    world.joinSquad(agent, squad);
  }
  for (const { player, id } of image.players) {
    player.rename(id);
    if (!player.removed) continue;
    population.returnPlayer(player);
    returned.push(id);
  }
  population.reorder(image.players.map(({ player }) => player));
  return returned;
}
