import { getOrMake } from '../../core/get-or-make.js';
import { checkDepth } from '../replay/copy.js';
import type { Inputs } from '../replay/records.js';
import type { Terrain } from '../../terrain/terrain.js';
import { spawners } from '../spawners.js';
import { missingKeys } from '../new-keys.js';
import { tablesFor, type Origin, type SaveableAgent, type SaveableWorld } from '../saveable.js';
import type { StateTable, Values } from '../state.js';
import type { Agent2, Json, State } from '../versions/version-2.js';
import { seal, type SavedWorld } from '../format.js';
import type { History } from './data-history.js';
import { Encoder } from './encoder.js';
import { hashOfJson } from './json-hash.js';
import { writeBrain } from './write-brain.js';
import { dataIn, imageOfWorld, valuesIn, type AgentImage } from '../image.js';

export function writeSave(world: SaveableWorld): SavedWorld {
  const { state, scriptState } = world;
  const { terrain, population } = world.base;
  const image = imageOfWorld(world);
  const encoder = new Encoder(world, [...population.agents, ...population.players]);
  const minds = [...image.agents, ...image.scripts];
  for (const kept of [...minds.flatMap(valuesIn), ...image.systems.flatMap(({ values }) => values)]) encoder.show(kept);
  const shapes: Record<string, string[]> = {};
  const runs = image.scripts.map((script) => writeMind(world, script, encoder, `~s${script.serial}`));
  const agents = image.agents.map((agent) => writeAgent(world, agent, encoder));
  for (const { recipe } of minds.flatMap(({ tasks }) => tasks)) {
    if (!recipe.shape) continue;
    const known = (shapes[recipe.signature] ??= []);
    for (const name of recipe.shape) if (!known.includes(name)) known.push(name);
  }
  const saved = seal({
    map: mapOf(terrain),
    cells: (terrain.history?.().changes() ?? []) as Json,
    // After the agents, because it may refer to their tasks.
    world: writeState(state.world, image.state, encoder),
    inputs: ['data', ...state.inputs.names],
    shapes,
    players: image.players.map(({ id, state: values }) => ({ id, state: writeState(state.player, values, encoder) })),
    agents,
    ...(runs.length > 0 && { scripts: { inputs: ['data', ...scriptState.inputs.names], runs } }),
    ...(image.systems.length > 0 && { systems: image.systems.map((system) => system.toJson(encoder)) }),
    ...spawners.write?.(world),
    gone: encoder.gone(),
  });
  world.written.add(saved.checksum);
  return saved;
}

/** Tells one map from another, as far as that can be known. */
export function mapOf(terrain: Terrain): string {
  return terrain.history?.().fingerprint ?? `no grid, cells of ${terrain.cellSize}`;
}

const hashes = /* @__PURE__ */ new WeakMap<object, number>();

/** Tells one type of enemy from another, as far as that can be known. */
export function kindOfEnemy({ stats }: Origin): number {
  // Saves of version 2 hold this hash too, so it leaves out the figures that came later.
  const older = (): object => ({ ...stats, leash: undefined, movement: { ...stats.movement, breaks: undefined } });
  return getOrMake(hashes, stats, () => hashOfJson(older()) >>> 16);
}

function writeAgent(world: SaveableWorld, image: AgentImage<SaveableAgent>, encoder: Encoder): Agent2 {
  const { agent, squad, brain } = image;
  const origin = agent.savedOrigin!;
  checkDepth(`world.save: the data of ${agent.id}`, dataIn(image.inputs));
  const deleted = missingKeys(origin.defaults, [dataIn(image.inputs)]).map(({ path }) => path);
  return {
    ...writeMind(world, image, encoder, encoder.referenceTo(agent)),
    kind: kindOfEnemy(origin),
    ...(brain !== origin.brain && { brainName: world.known.nameOfBrain(brain, origin.brain, world.base.frame.ticks) }),
    ...(squad !== undefined && { squad }),
    ...(origin.note !== undefined && { note: encoder.value(origin.note) }),
    ...(deleted.length > 0 && { deleted }),
    ...(agent.maxHealth !== origin.maxHealth && { ownMaxHealth: true }),
    ...(agent.ammo > agent.stats.weapon.magazine && { overfilled: true }),
  };
}

function writeMind(world: SaveableWorld, image: AgentImage, encoder: Encoder, reference: string): Agent2 {
  const { agent, serial, tasks, outcome } = image;
  const state = tablesFor(world, agent);
  let brain: Agent2['brain'];
  let moments: Inputs[] = [];
  try {
    [brain, moments] = writeBrain(image, encoder);
    tasks.forEach(({ node }, i) => encoder.tasks.set(node, ['~task', reference, i]));
  } catch (problem) {
    if (typeof problem !== 'string') throw problem;
    brain = problem;
  }
  return {
    id: agent.id,
    serial,
    state: writeState(state.agent, image.state, encoder),
    moments: writeMoments([...moments, image.inputs], state.inputs.names, encoder),
    run: {
      ...writeState(state.run, image.run, encoder),
      ...(outcome !== undefined && { outcome: encoder.kept(outcome) }),
    },
    ...(brain && { brain }),
  };
}

function writeState<Owner>({ names, fields }: StateTable<Owner>, values: Values, encoder: Encoder): State {
  const isEmpty = (value: unknown): boolean => Array.isArray(value) && value.length === 0;
  const state: Record<string, Json> = {};
  for (const [i, { absent }] of fields.entries()) {
    const value = values[i];
    if (!Object.is(value, absent) && !(isEmpty(value) && isEmpty(absent))) state[names[i]!] = encoder.state(value);
  }
  return state;
}

/**
 * Little changes from one moment to the next, so each is kept as a bit for each input that did, and then those inputs.
 * The data comes first. The bits are added up as powers of two, which has room for 53 where bitwise operators have 31.
 * A lead may wait through many moments, so one that the moment before had is written as its place among those.
 */
export function writeMoments(moments: readonly Inputs[], names: readonly string[], encoder: Encoder): Json[][] {
  const history: History = new Map();
  return moments.map((inputs, moment) => {
    const before = moments[moment - 1];
    const changed = before && Object.is(dataIn(before), dataIn(inputs)) ? [] : [encoder.kept(dataIn(inputs), history)];
    let mask = changed.length;
    for (let i = 0; i < inputs.length - 1; i++) {
      // An input that a save never gives is undefined.
      if (Object.is(inputs[i], before?.[i])) continue;
      const json = encoder.state(inputs[i]);
      const old = before && typeof json === 'object' && encoder.state(before[i]);
      if (old && isSame(json, old)) continue;
      mask += 2 ** (i + 1);
      changed.push(old && names[i] === 'leads' ? (json as Json[]).map((lead) => placeIn(old as Json[], lead)) : json);
    }
    return [mask, ...changed];
  });
}

const isSame = (a: Json, b: Json): boolean => JSON.stringify(a) === JSON.stringify(b);

function placeIn(list: readonly Json[], item: Json): Json {
  const place = list.findIndex((other) => isSame(item, other));
  return place < 0 ? item : place;
}
