/** Opening a save: who is who, what the host wants done about those who are not, and then the restore itself. */
import { isObject } from './replay/plain-data.js';
import type { Actor } from '../world/actors/actor.js';
import type { Player } from '../world/actors/player.js';
import type { Point } from '../terrain/point.js';
import type { Contents } from './format.js';
import { Ghost } from './ghost.js';
import { imageOfAgent, type WorldImage } from './image.js';
import { Decoder } from './json/decoder.js';
import { refuseSave } from './json/expect.js';
import { hashOfJson } from './json/json-hash.js';
import { SaveReader } from './json/read-save.js';
import { kindOfEnemy, mapOf } from './json/write-save.js';
import { Encoder } from './json/encoder.js';
import { readScripts, readSystems } from './open-additions.js';
import type { RestoreReport, SavedAgent } from './reports.js';
import { restore } from './restore.js';
import type { Id, Mind, SaveableAgent, SaveableWorld } from './saveable.js';
import { fitAmmo, fitHealth, placeClear } from './updates.js';
import type { Agent2 } from './versions/version-2.js';

/** The host's answers. Each is asked before anything has changed, and may throw. */
export interface Choices<A> {
  readonly rerun: ((id: Id) => Mind['brain'] | null) | undefined;
  readonly mayMapDiffer: boolean;
  readonly keeps: (agent: A) => boolean;
  readonly dropsPlayer: (id: Id) => boolean;
  /** Makes an agent without putting it in the world, or declines it. Its body may not be one of these. */
  readonly respawn: ((id: Id, saved: SavedAgent, bodiesInUse: Set<Point>) => A | undefined) | undefined;
}

export async function open<A extends SaveableAgent>(
  world: SaveableWorld<A>,
  saved: Contents,
  choices: Choices<A>,
): Promise<RestoreReport> {
  const { terrain, population, changes } = world.base;
  const map = mapOf(terrain);
  if (saved.map !== map && !choices.mayMapDiffer)
    refuseSave(
      `the save is for another map (${saved.map}, not ${map}); to open it all the same, pass { map: 'changed' }`,
    );
  const ids = new Set(saved.agents.map(({ id }) => id));
  const kept = population.agents.filter((agent) => !ids.has(agent.id) && choices.keeps(agent));
  const players = matchPlayers(population.players, saved, choices);
  const agents = matchAgents(world, saved, choices, kept);
  const { image, notes } = readImage(world, saved, { players, agents, kept }, choices.rerun);
  const before = new Map([...image.agents.map(({ agent }) => agent), ...population.players].map(placeOfBody));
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
  const dropped = [...saved.agents.filter((_, i) => !agents[i]), ...saved.players.filter((_, i) => !players[i])];
  dropped.push(...(saved.scripts?.runs ?? []).filter(({ id }) => image.scripts.every(({ agent }) => agent.id !== id)));
  return { ...report, moved: hasMapChanged ? moveClear(world, before) : [], dropped: dropped.map(({ id }) => id) };
}

function placeOfBody(actor: SaveableAgent | Player): [SaveableAgent | Player, Point] {
  return [actor, { x: actor.body.x, y: actor.body.y }];
}

function moveClear(world: SaveableWorld, before: ReadonlyMap<SaveableAgent | Player, Point>): Id[] {
  const moved = [];
  for (const [actor, fallback] of before) {
    const place = placeClear('slot' in actor ? actor.terrain : world.base.terrain, actor, actor.radius, fallback);
    if (!place) continue;
    if ('slot' in actor) world.base.population.setPosition(actor, place);
    else Object.assign(actor, { x: place.x, y: place.y });
    Reflect.set(actor.body, 'x', place.x);
    Reflect.set(actor.body, 'y', place.y);
    moved.push(actor.id);
  }
  return moved;
}

/** The world's player for each saved one: the one with its id, or, among default ids, the first that no other wants. */
function matchPlayers(
  players: readonly Player[],
  saved: Contents,
  choices: Pick<Choices<never>, 'dropsPlayer'>,
): (Player | undefined)[] {
  const isDefault = (id: Id): boolean => /^player-\d+$/.test(String(id));
  const spare = players.filter((player) => isDefault(player.id) && !saved.players.some(({ id }) => id === player.id));
  return saved.players.map(({ id }) => {
    const player = players.find((one) => one.id === id) ?? (isDefault(id) ? spare.shift() : undefined);
    if (player || choices.dropsPlayer(id)) return player;
    return refuseSave(
      `the save has a player, ${id}, that the world has not; add it first, or pass { dropPlayers: true }`,
    );
  });
}

/** The world's agent for each saved one, or a new one that the host has supplied, or none if the host declines. */
function matchAgents<A extends SaveableAgent>(
  world: SaveableWorld<A>,
  saved: Contents,
  { respawn }: Choices<A>,
  kept: readonly A[],
): (A | undefined)[] {
  const { population, roster } = world.base;
  const matched = saved.agents.map((entry) => {
    const agent = population.byId.get(entry.id);
    if (!agent && !respawn)
      refuseSave(`the save has an agent, ${entry.id}, that the world has not; spawn it first, or pass { respawn }`);
    if (!agent || !isAnother(world, agent, entry, saved)) return agent;
    if (respawn) return undefined;
    roster.reporter.warn(
      `world.restore: ${entry.id} was another kind of enemy in the save; pass { respawn } to remake it`,
    );
    return agent;
  });
  if (!matched.includes(undefined)) return matched;

  // The host makes sprites in `respawn`, so the whole save is checked before it is asked for any.
  const decoder = new Decoder(new Map(), saved.gone);
  const reader = new SaveReader(saved, world.state, decoder);
  reader.state(world.state.world, saved.world);
  for (const { state } of saved.players) reader.state(world.state.player, state);
  const inputs = saved.agents.map((entry) => reader.agent(entry, undefined).inputs);

  // The body of an agent that is about to be removed is free, as a pool may have lent it since the save.
  const inUse = new Set([...matched, ...kept, ...population.players].flatMap((actor) => (actor ? [actor.body] : [])));
  return saved.agents.map(({ id, note, squad }, i) => {
    if (matched[i]) return matched[i];
    const [x, y, facing, team] = ['x', 'y', 'facing', 'team'].map((name) => world.state.inputs.get(inputs[i]!, name));
    const told = { note: note === undefined ? undefined : decoder.value(note), x, y, facing, team, squad };
    return respawn!(id, told as SavedAgent, inUse);
  });
}

/** Whether an id has gone to another enemy: it has another note, or it came after the save and has other traits. */
function isAnother(world: SaveableWorld, agent: SaveableAgent, entry: Agent2, saved: Contents): boolean {
  const origin = agent.savedOrigin!;
  if (origin.note !== undefined && entry.note !== undefined) {
    const note = new Encoder(world.copier, []).kept(world.copier.keep(origin.note));
    return hashOfJson(note, true) !== hashOfJson(entry.note, true);
  }
  const cameAfter = agent.serial !== entry.serial && origin.tick > 0 && origin.tick >= (saved.world.ticks as number);
  return cameAfter && entry.kind !== undefined && entry.kind !== kindOfEnemy(origin);
}

/** The world's player and agent for each of the save's, if any, and the agents that stay although it lacks them. */
interface Cast {
  readonly players: readonly (Player | undefined)[];
  readonly agents: readonly (SaveableAgent | undefined)[];
  readonly kept: readonly SaveableAgent[];
}

function readImage(
  world: SaveableWorld,
  saved: Contents,
  { players, agents, kept }: Cast,
  rerun: Choices<never>['rerun'],
): { image: WorldImage; notes: unknown[] } {
  const { state } = world;
  const actors = new Map<string, Actor>();
  const decoder = new Decoder(actors, saved.gone);
  const reader = new SaveReader(saved, state, decoder);
  const enter = (reference: string, actor: Actor | undefined, id: Id, body: unknown): void => {
    const [x, y] = isObject(body) ? (body as number[]) : [];
    actors.set(reference, actor ?? Object.assign(new Ghost(reference), { id, x, y }));
  };
  saved.agents.forEach(({ id, serial, state: { body } }, i) => enter(`~a${serial}`, agents[i], id, body));
  saved.players.forEach(({ id, state: { body } }, i) => enter(`~p${JSON.stringify(id)}`, players[i], id, body));

  // Those who are new come after the saved ones in the order of spawning. Their brains start from the top.
  const values = reader.state(state.world, saved.world);
  const spawned = state.world.get(values, 'spawned') as number;
  const newAgents = kept.map((agent, i) => ({ ...imageOfAgent(world, agent), serial: spawned + i, tasks: '' }));
  const newPlayers = world.base.population.players.filter((player) => !players.includes(player));
  const savedAgents = saved.agents.flatMap((entry, i) =>
    agents[i] ? [fitHealth(world, reader.agent(entry, agents[i]), entry)] : [],
  );
  const savedPlayers = saved.players.flatMap(({ id, state: json }, i) =>
    players[i] ? [{ player: players[i], id, state: reader.state(state.player, json) }] : [],
  );
  const started = state.world.get(values, 'scriptsStarted') as number;
  const scripts = readScripts(world, saved, { decoder, rerun, started });
  const scriptsStarted = Math.max(started, ...scripts.map(({ serial }) => serial + 1));
  const image = {
    state: state.world.with(values, { spawned: spawned + kept.length, scriptsStarted }),
    scripts,
    systems: readSystems(world, saved, decoder, savedAgents),
    // Inputs include the length of the last tick, so the saved agents are written last.
    agents: [...newAgents, ...savedAgents],
    players: [
      ...savedPlayers,
      ...newPlayers.map((player) => ({ player, id: player.id, state: state.player.read(player) })),
    ],
  };
  return { image, notes: saved.agents.map(({ note }) => (note === undefined ? undefined : decoder.value(note))) };
}
