import type { TaskNode } from '../core/node.js';
import { dataIn, valuesIn, type AgentImage, type WorldImage } from './image.js';
import { Pairing } from './replay/pairing.js';
import { canRevertAgent, Restorer, revertAgent, type Restoring } from './restore-agent.js';
import type { RestoreReport } from './reports.js';
import type { Id, SaveableWorld } from './saveable.js';

/**
 * Makes the world as it is in an image, whether that is a snapshot or came from a save. Agents, players, scripts and
 * systems that the image lacks go. Nothing in here is refused, so whatever could be has to be checked first.
 * The map has been put back already, by `putMapBack`.
 */
export async function restore(world: SaveableWorld, image: WorldImage, putMapBack: () => void): Promise<RestoreReport> {
  const { state, base } = world;
  const { rota, systems, terrain } = base;
  const { version } = terrain;
  removeOthers(world, image);
  await rota.whenSettled();
  base.events.muted = true;
  const minds = [...image.scripts, ...image.agents];
  const reverted = new Set(minds.filter((mind) => canRevertAgent(world, mind)));
  const replayed = minds.filter((mind) => !reverted.has(mind));
  await cancel(world, replayed);
  const returned = bringBack(world, image);

  const { time } = state.world.named<{ time: number }>(image.state);
  const pairing = new Pairing(world.copier, image.isUnlinked);
  const nodes = new Map<object, TaskNode>();
  const restoring = { pairing, nodes, time, mayBeOld: image.mayBeOld };
  const ours = systems.inUse.filter(({ parts }) => !parts.store);
  const restorers = replayed.map((mind) => new Restorer(world, mind, restoring));
  const stores = image.systems.map((system) => system.restorer(pairing));
  for (const putBack of stores) putBack();
  for (const restorer of restorers) restorer.begin();
  await replayAll(world, restorers, reverted, restoring);
  for (const restorer of restorers) restorer.catchUp();
  // The `finally` block of a script that was cancelled may have opened a door.
  if (terrain.version !== version) putMapBack();
  for (const restorer of restorers) restorer.write();
  for (const mind of reverted) revertAgent(world, mind, nodes);
  for (const { player, state: values } of image.players) state.player.write(player, values, nodes);
  state.world.write(undefined, image.state, nodes);
  systems.keepOnly([...ours, ...image.systems.map(({ name }) => systems.byName.get(name)!)]);
  for (const putBack of stores) putBack();
  pairing.giveBack();
  systems.tell('restored');
  const restarted = restorers.filter((restorer) => restorer.resume()).map(({ agent }) => agent.id);
  await rota.whenSettled();
  for (const { agent } of image.agents) world.motion.handOver(agent, 0);
  return { restarted, moved: [], dropped: [], returned };
}

/**
 * A replay makes its script's objects anew, so whoever shares one of those has to be replayed with the new one. If that
 * is a mind that was only to be reverted, it is moved to `restorers`.
 */
async function replayAll(
  world: SaveableWorld,
  restorers: Restorer[],
  reverted: Set<AgentImage>,
  restoring: Restoring,
): Promise<void> {
  // Two that each make what the other shares would go on for ever, so after this round the makers are left as they are.
  const LAST_FOR_MAKERS = 3;
  const { pairing } = restoring;
  const makers = new Set<unknown>();
  for (let round = 1, waiting = [...restorers]; waiting.length > 0; round++) {
    for (const restorer of waiting) await restorer.replay();
    const sharers = [...reverted].filter((mind) =>
      pairing.isOutdated(pairing.hasReplaced ? valuesIn(mind) : [dataIn(mind.inputs)]),
    );
    for (const { rebuilder } of restorers) for (const maker of rebuilder.outdatedBy()) makers.add(maker);
    waiting = restorers.filter(
      ({ rebuilder }) => rebuilder.outdatedBy().length > 0 && (round < LAST_FOR_MAKERS || !makers.has(rebuilder)),
    );
    await cancel(world, sharers);
    for (const mind of sharers) {
      const restorer = new Restorer(world, mind, restoring);
      reverted.delete(mind);
      restorer.begin();
      restorers.push(restorer);
      waiting.push(restorer);
    }
  }
}

function cancel(world: SaveableWorld, minds: readonly AgentImage[]): Promise<void> {
  for (const { agent } of minds) if (!agent.removed && agent.runner.index >= 0) agent.runner.cancel();
  return world.base.rota.whenSettled();
}

function removeOthers(world: SaveableWorld, image: WorldImage): void {
  const { agents, players } = world.base.population;
  const wanted = new Set<object>(image.players.map(({ player }) => player));
  for (const { agent } of [...image.scripts, ...image.agents]) wanted.add(agent);
  for (const script of world.scripts.all) if (!wanted.has(script)) script.runner.cancel();
  for (const actor of [...agents, ...players]) if (!wanted.has(actor)) world.remove(actor);
}

/** Puts in the world those of the image who are not there, and everyone in order. Returns who had to come back. */
function bringBack(world: SaveableWorld, image: WorldImage): Id[] {
  const { population, systems } = world.base;
  world.scripts.all = image.scripts.map(({ agent, serial }) => Object.assign(agent, { serial }));
  const returned = [];
  for (const { agent, serial, squad } of image.agents) {
    if (agent.slot === 0) {
      systems.tell('add', Object.assign(agent, { removed: false, squad: undefined }));
      returned.push(agent.id);
    }
    agent.serial = serial;
    world.squads.join(agent, squad);
  }
  for (const { player, id } of image.players) {
    // A player with a default id takes the one that it has in the save.
    Object.assign(player, { id });
    if (!player.removed) continue;
    population.addPlayer(Object.assign(player, { removed: false }));
    returned.push(id);
  }
  population.reorder(image.players.map(({ player }) => player));
  return returned;
}
