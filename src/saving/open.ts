/** Opening a save: reading all of it into an image, which changes nothing, and then the restore itself. */
import type { Actor } from '../world/actors/actor.js';
import type { Player } from '../world/actors/player.js';
import { answerFor, matchAgents, matchBrain, matchPlayers, matchScript, newScripts, type Choices } from './cast.js';
import type { Contents } from './format.js';
import { Ghost } from './ghost.js';
import { imageAfresh, imageOfPlayer, imageOfWorld, type AgentImage, type WorldImage } from './image.js';
import { Decoder } from './json/decoder.js';
import { expectArray, expectRecord, refuseSave } from './json/expect.js';
import { readMind, readState } from './json/read-save.js';
import { mapOf } from './json/write-save.js';
import { fitHealth, moveClear } from './updates.js';
import type { RestoreReport, SavedAgent } from './reports.js';
import { rehearse } from './rehearse.js';
import { restore } from './restore.js';
import { storesOf, type Id, type SaveableAgent, type SaveableWorld } from './saveable.js';
import { spawners } from './spawners.js';
import type { Values } from './state.js';
import type { StoreImage, SystemStore } from './system-store.js';
import type { Agent2 } from './versions/version-2.js';

export async function open(
  world: SaveableWorld,
  saved: Contents,
  choices: Choices,
  mayBeOld: boolean,
): Promise<RestoreReport> {
  const { state } = world;
  const { terrain, population, changes } = world.base;
  const map = mapOf(terrain);
  const isOtherMap = saved.map !== map;
  if (isOtherMap && choices.map !== 'changed')
    refuseSave(`the save is for another map (${saved.map}, not ${map}); to open it, pass { map: 'changed' }`);
  // The classes of what the game has put in data since it spawned its agents may be in the save too.
  imageOfWorld(world);
  const ids = new Set(saved.agents.map(({ id }) => id));
  const kept = population.agents.filter((agent) => !ids.has(agent.id) && answerFor(choices.keep, agent as never));
  const players = matchPlayers(population.players, saved, choices);
  const agents = matchAgents(world, saved, choices);
  if (agents.includes(undefined)) await respawnMissing(world, saved, choices, agents, kept);

  const { decoder, values, ...read } = readActors(world, saved, agents, players);
  const savedAgents = read.agents
    .filter(({ agent }) => agent)
    .map((image) => fitHealth(world, { ...image, brain: matchBrain(world, image.agent, image.entry, saved) }));
  const newPlayers = population.players.filter((player) => !players.includes(player));
  const { spawned, scriptsStarted: started } = state.world.named<{ spawned: number; scriptsStarted: number }>(values);
  const scripts = readScripts(world, saved, choices, decoder, started);
  const scriptsStarted = Math.max(started, ...scripts.map(({ serial }) => serial + 1));
  const image = {
    state: state.world.with(values, { spawned: spawned + kept.length, scriptsStarted }),
    // Those who are new come after the saved ones in the order of spawning. But inputs include the length of the last
    // tick, so the saved agents are written last.
    agents: [...kept.map((agent, i) => imageAfresh(world, agent, spawned + i)), ...savedAgents],
    players: [
      ...read.players.filter(({ player }) => player),
      ...newPlayers.map((player) => imageOfPlayer(world, player)),
    ],
    scripts,
    isUnlinked: saved.isUnlinked,
    mayBeOld,
    systems: readSystems(world, saved, decoder, savedAgents),
  };
  rehearse(world, image);
  const actors = [...image.agents.map(({ agent }) => agent), ...population.players];
  const places = actors.map(({ body }) => ({ x: body.x, y: body.y }));
  // This checks the cells before it changes any, so it is the last thing that can be refused.
  const putMapBack = (): void => terrain.history?.().restore(saved.cells, isOtherMap);
  putMapBack();

  for (const { agent, note } of savedAgents) {
    const origin = agent.savedOrigin!;
    origin.tick = saved.world.ticks as number;
    origin.note ??= note;
  }
  const report = await restore(world, image, putMapBack);
  // Only now have the agents their traits back, which may have changed their magazines.
  for (const { agent, entry } of savedAgents)
    if (!entry.overfilled) agent.ammo = Math.min(agent.ammo, agent.stats.weapon.magazine);
  // The map of a terrain that has no history cannot be compared, so there the host's word is taken for it.
  const hasMapChanged = choices.map === 'changed' && (isOtherMap || !terrain.history);
  if (hasMapChanged) changes.forget();
  const moved = hasMapChanged ? actors.filter((actor, i) => moveClear(world, actor, places[i]!)) : [];
  const dropped = [
    ...saved.agents.filter((_, i) => !agents[i]),
    ...saved.players.filter((_, i) => !players[i]),
    ...(saved.scripts?.runs ?? []).filter(({ id }) => scripts.every(({ agent }) => agent.id !== id)),
  ];
  return { ...report, moved: moved.map(({ id }) => id), dropped: dropped.map(({ id }) => id) };
}

/** Fills the gaps in `agents` with those that their spawners make again, or that the host supplies. */
async function respawnMissing(
  world: SaveableWorld,
  saved: Contents,
  choices: Choices,
  agents: (SaveableAgent | undefined)[],
  kept: readonly SaveableAgent[],
): Promise<void> {
  // The host makes sprites in `respawn`, so the whole save is checked before it is asked for any.
  const unmatched = readActors(world, saved, [], []);
  // The body of an agent that is about to be removed is free, as a pool may have lent it since the save.
  const inUse = new Set(
    [...agents, ...kept, ...world.base.population.players].flatMap((actor) => (actor ? [actor.body] : [])),
  );
  for (const [i, { entry, inputs, squad, note }] of unmatched.agents.entries()) {
    if (agents[i]) continue;
    const { x, y, facing, team } = world.state.inputs.named<SavedAgent>(inputs);
    agents[i] =
      (await spawners.remake?.(world, saved, choices, agents, entry, { x, y }, inUse)) ??
      choices.respawn!(entry.id, { note, x, y, facing, team, squad }, inUse);
  }
}

/** What a save holds of the world and those in it. The image of one who has been left out has no agent or player. */
interface Reading {
  readonly decoder: Decoder;
  readonly values: Values;
  readonly players: WorldImage['players'];
  readonly agents: readonly (AgentImage<SaveableAgent> & { entry: Agent2; note: unknown })[];
}

/** Give it the world's agent and player for each of the save's. A ghost stands in for any that is missing. */
function readActors(
  world: SaveableWorld,
  saved: Contents,
  agents: readonly (SaveableAgent | undefined)[],
  players: readonly (Player | undefined)[],
): Reading {
  const { state } = world;
  const actors = new Map<string, Actor>();
  const enter = (reference: string, actor: Actor | undefined, id: Id, body: unknown): void => {
    const [x, y] = expectArray(body as number[]);
    actors.set(reference, actor ?? Object.assign(new Ghost(reference), { id, x, y }));
  };
  saved.agents.forEach(({ id, serial, state }, i) => enter(`~a${serial}`, agents[i], id, state.body));
  saved.players.forEach(({ id, state }, i) => enter(`~p${JSON.stringify(id)}`, players[i], id, state.body));
  const decoder = new Decoder(world, actors, saved.gone);
  return {
    decoder,
    values: readState(decoder, state.world, saved.world),
    players: saved.players.map(({ id, state: json }, i) => ({
      player: players[i]!,
      id,
      state: readState(decoder, state.player, json),
    })),
    agents: saved.agents.map((entry, i) => ({
      ...readMind(decoder, state, saved, entry, agents[i]),
      entry,
      note: decoder.value(entry.note),
    })),
  };
}

/** Those that are new to the game start afresh, with serials from `started`. */
function readScripts(
  world: SaveableWorld,
  { scripts = { inputs: [], runs: [] }, shapes }: Contents,
  choices: Choices,
  decoder: Decoder,
  started: number,
): AgentImage[] {
  const { inputs, runs } = expectRecord(scripts);
  const images = expectArray(runs).flatMap((entry) => {
    const script = matchScript(world, expectRecord(entry), choices);
    return script ? readMind(decoder, world.scriptState, { inputs: expectArray(inputs), shapes }, entry, script) : [];
  });
  return [...images, ...newScripts(world, runs).map((script, i) => imageAfresh(world, script, started + i))];
}

/** A system that the save lacks is new to the game. It comes after the rest, with its state as it begins. */
function readSystems(world: SaveableWorld, saved: Contents, decoder: Decoder, agents: AgentImage[]): StoreImage[] {
  const { systems = [] } = saved;
  const stores = expectArray(systems).map((json) => {
    const { name } = expectRecord(json) as { name: string };
    const store = world.base.systems.byName.get(name)?.parts.store as SystemStore | undefined;
    return store ?? refuseSave(`the save has a system, ${name}, that the world has not; call world.use first`);
  });
  return [...new Set([...stores, ...storesOf(world)])].map((store, i) => store.read(systems[i] ?? {}, decoder, agents));
}
