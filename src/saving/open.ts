/** Opening a save: reading all of it into an image, which changes nothing, and then the restore itself. */
import type { Actor } from '../world/actors/actor.js';
import { matchAgents, matchPlayers, matchScript, newScripts, type Choices } from './cast.js';
import type { Contents } from './format.js';
import { Ghost } from './ghost.js';
import { imageAfresh, imageOfPlayer, type AgentImage } from './image.js';
import { Decoder } from './json/decoder.js';
import { expectArray, expectRecord, expectThat, refuseSave } from './json/expect.js';
import { mindReader, readState } from './json/read-save.js';
import { mapOf } from './json/write-save.js';
import { isObject } from './replay/plain-data.js';
import type { RestoreReport, SavedAgent } from './reports.js';
import { restore } from './restore.js';
import { storesOf, type Id, type SaveableAgent, type SaveableWorld } from './saveable.js';
import type { StoreImage, SystemStore } from './system-store.js';
import { fitAmmo, fitHealth, moveClear } from './updates.js';

export async function open(world: SaveableWorld, saved: Contents, choices: Choices): Promise<RestoreReport> {
  const { state } = world;
  const { terrain, population, changes } = world.base;
  const map = mapOf(terrain);
  if (saved.map !== map && !choices.mayMapDiffer)
    refuseSave(
      `the save is for another map (${saved.map}, not ${map}); to open it all the same, pass { map: 'changed' }`,
    );
  const ids = new Set(saved.agents.map(({ id }) => id));
  const kept = population.agents.filter((agent) => !ids.has(agent.id) && choices.keep(agent as never));
  const players = matchPlayers(population.players, saved, choices);
  const agents = matchAgents(world, saved, choices);
  if (agents.includes(undefined)) respawnMissing(world, saved, choices, agents, kept);

  const decoder = decoderFor(saved, agents, players);
  const read = mindReader(decoder, state, saved);
  const values = readState(decoder, state.world, saved.world);
  const savedAgents = saved.agents.flatMap((entry, i) =>
    agents[i] ? fitHealth(world, read(entry, agents[i]), entry) : [],
  );
  const savedPlayers = saved.players.flatMap(({ id, state: json }, i) =>
    players[i] ? { player: players[i], id, state: readState(decoder, state.player, json) } : [],
  );
  const newPlayers = population.players.filter((player) => !players.includes(player));
  const spawned = state.world.get(values, 'spawned') as number;
  const started = state.world.get(values, 'scriptsStarted') as number;
  const scripts = readScripts(world, saved, choices, decoder, started);
  const scriptsStarted = Math.max(started, ...scripts.map(({ serial }) => serial + 1));
  const image = {
    state: state.world.with(values, { spawned: spawned + kept.length, scriptsStarted }),
    // Those who are new come after the saved ones in the order of spawning. But inputs include the length of the last
    // tick, so the saved agents are written last.
    agents: [...kept.map((agent, i) => imageAfresh(world, agent, spawned + i)), ...savedAgents],
    players: [...savedPlayers, ...newPlayers.map((player) => imageOfPlayer(world, player))],
    scripts,
    systems: readSystems(world, saved, decoder, savedAgents),
  };
  const notes = saved.agents.map(({ note }) => decoder.value(note));
  const actors = [...image.agents.map(({ agent }) => agent), ...population.players];
  const places = actors.map(({ body }) => ({ x: body.x, y: body.y }));
  // This checks the cells before it changes any, so it is the last thing that can be refused.
  terrain.history?.().restore(saved.cells, saved.map !== map);

  for (const [i, agent] of agents.entries()) {
    if (agent)
      Object.assign(agent.savedOrigin!, { tick: saved.world.ticks, note: agent.savedOrigin!.note ?? notes[i] });
  }
  const report = await restore(world, image);
  for (const [i, agent] of agents.entries()) if (agent) fitAmmo(agent, saved.agents[i]!);
  // The map of a terrain that has no history cannot be compared, so there the host's word is taken for it.
  const hasMapChanged = choices.mayMapDiffer && (saved.map !== map || !terrain.history);
  if (hasMapChanged) changes.forget();
  const moved = hasMapChanged ? actors.filter((actor, i) => moveClear(world, actor, places[i]!)) : [];
  const dropped = [
    ...saved.agents.filter((_, i) => !agents[i]),
    ...saved.players.filter((_, i) => !players[i]),
    ...(saved.scripts?.runs ?? []).filter(({ id }) => scripts.every(({ agent }) => agent.id !== id)),
  ];
  return { ...report, moved: moved.map(({ id }) => id), dropped: dropped.map(({ id }) => id) };
}

/** Fills each gap among the agents with a new one that the host supplies, unless it declines. */
function respawnMissing(
  { state, base }: SaveableWorld,
  saved: Contents,
  { respawn }: Choices,
  agents: (SaveableAgent | undefined)[],
  kept: readonly SaveableAgent[],
): void {
  // The host makes sprites in `respawn`, so the whole save is checked before it is asked for any.
  const decoder = new Decoder(new Map(), saved.gone);
  const read = mindReader(decoder, state, saved);
  readState(decoder, state.world, saved.world);
  for (const player of saved.players) readState(decoder, state.player, player.state);
  const inputs = saved.agents.map((entry) => read(entry).inputs);

  // The body of an agent that is about to be removed is free, as a pool may have lent it since the save.
  const inUse = new Set(
    [...agents, ...kept, ...base.population.players].flatMap((actor) => (actor ? [actor.body] : [])),
  );
  for (const [i, { id, note, squad }] of saved.agents.entries()) {
    if (agents[i]) continue;
    const [x, y, facing, team] = ['x', 'y', 'facing', 'team'].map((name) => state.inputs.get(inputs[i]!, name));
    agents[i] = respawn!(id, { note: decoder.value(note), x, y, facing, team, squad } as SavedAgent, inUse);
  }
}

/** One that knows the world's agent and player for each of the save's. A ghost stands for any that has been left out. */
function decoderFor(saved: Contents, agents: (Actor | undefined)[], players: (Actor | undefined)[]): Decoder {
  const actors = new Map<string, Actor>();
  const enter = (reference: string, actor: Actor | undefined, id: Id, body: unknown): void => {
    const [x, y] = isObject(body) ? (body as number[]) : [];
    actors.set(reference, actor ?? Object.assign(new Ghost(reference), { id, x, y }));
  };
  saved.agents.forEach(({ id, serial, state }, i) => enter(`~a${serial}`, agents[i], id, state.body));
  saved.players.forEach(({ id, state }, i) => enter(`~p${JSON.stringify(id)}`, players[i], id, state.body));
  return new Decoder(actors, saved.gone);
}

/** Those that are new to the game start afresh, with serials from `started`. */
function readScripts(
  world: SaveableWorld,
  { scripts = { inputs: [], runs: [] }, shapes }: Contents,
  choices: Choices,
  decoder: Decoder,
  started: number,
): AgentImage[] {
  const { inputs, runs } = expectRecord(scripts, 'the scripts');
  const read = mindReader(decoder, world.scriptState, { inputs: expectArray(inputs, 'the scripts'), shapes }, '~s');
  const images = expectArray(runs, 'the scripts').flatMap((entry) => {
    expectThat(Number.isInteger(expectRecord(entry, 'a script').serial), 'a script');
    const script = matchScript(world, entry, choices);
    return script ? read(entry, script) : [];
  });
  return [...images, ...newScripts(world, runs).map((script, i) => imageAfresh(world, script, started + i))];
}

/** A system that the save lacks is new to the game. It comes after the rest, with its state as it begins. */
function readSystems(world: SaveableWorld, saved: Contents, decoder: Decoder, agents: AgentImage[]): StoreImage[] {
  const { systems = [] } = saved;
  const images = expectArray(systems, 'the systems').map((json) => {
    const { name } = expectRecord(json, 'a system') as { name: string };
    const store = world.base.systems.byName.get(name)?.parts.store as SystemStore | undefined;
    if (!store) refuseSave(`the save holds the system "${name}", which this world lacks; call world.use with it first`);
    return store.read(json, decoder, agents);
  });
  const added = storesOf(world).filter((store) => images.every(({ name }) => name !== store.name));
  return [...images, ...added.map((store) => store.read({}, decoder, agents))];
}
