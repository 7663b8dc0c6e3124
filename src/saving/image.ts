/** A world at one moment, in memory. A snapshot is one of these, and a save is one that has been written as JSON. */
import { Copy, type Kept } from './replay/copy.js';
import type { Inputs, TaskImage } from './replay/records.js';
import { imageOfTree } from './replay/tree-image.js';
import type { Player } from '../world/actors/player.js';
import type { DataOrigin, Id, Mind, SaveableAgent, SaveableScript, SaveableWorld, Thinkers } from './saveable.js';
import type { Values } from './state.js';
import { storesOf, type StoreImage } from './stores.js';

export interface WorldImage<A extends SaveableAgent = SaveableAgent> {
  readonly state: Values;
  readonly players: readonly PlayerImage[];
  readonly agents: readonly AgentImage<A>[];
  readonly scripts: readonly AgentImage<SaveableScript>[];
  /** The game's own systems that were in use, in order. */
  readonly systems: readonly StoreImage[];
}

export interface PlayerImage {
  readonly player: Player;
  readonly id: Id;
  readonly state: Values;
}

/** Plain data, which may be spread. One that comes from a save is a literal. */
export type AgentImage<A extends Mind = Mind> = Readonly<LiveImage<A>>;

/**
 * This is a class for the sake of rollback. Once V8 has seen the objects of a literal outlive a collection, as the first
 * few images do, it makes the rest in its old generation, where each dead one keeps all of its lists alive.
 */
class LiveImage<A extends Mind> {
  readonly isFromSave: boolean = false;
  readonly serial: number;
  readonly squad: string | undefined;
  readonly brain: A['brain'];
  readonly inputs: Inputs;
  readonly state: Values;
  readonly run: Values;
  /** The result or the error of a brain that has finished. */
  readonly outcome: Kept;
  /** Its brain's tasks, of which one that has finished has none. Or else why it has to start again: '' for no fault. */
  readonly tasks: readonly TaskImage[] | string;

  constructor(
    world: Thinkers<A>,
    readonly agent: A,
  ) {
    const { state, copier } = world;
    const { runner } = agent;
    const isRunning = runner.status === 'running';
    this.serial = agent.serial;
    this.squad = agent.squad?.name;
    this.brain = agent.brain;
    this.inputs = readInputs(world, agent);
    this.state = state.agent.read(agent);
    this.run = state.run.read(runner);
    this.outcome = isRunning ? undefined : copier.keep(runner.status === 'failed' ? runner.error : runner.result);
    this.tasks = isRunning ? imageOfTree(runner, copier) : [];
  }
}

export function imageOfWorld<A extends SaveableAgent>(world: SaveableWorld<A>): WorldImage<A> {
  const { base, state, scripts } = world;
  const { population } = base;
  const agents: AgentImage<A>[] = [];
  // An agent has no run while its `brain` is being called, which may send an event whose subscriber saves.
  for (const agent of population.agents) if (agent.runner) agents.push(imageOfAgent(world, agent));
  const players = population.players.map((player) => ({ player, id: player.id, state: state.player.read(player) }));
  return {
    state: state.world.read(),
    players,
    agents,
    scripts: scripts.list.all.map((script) => imageOfAgent(scripts, script) as AgentImage<SaveableScript>),
    systems: storesOf(base).map((store) => store.take(agents.map(({ agent }) => agent))),
  };
}

export function imageOfAgent<A extends Mind>(world: Thinkers<A>, agent: A): AgentImage<A> {
  return new LiveImage(world, agent);
}

export function readInputs<A extends Mind>({ state, copier }: Thinkers<A>, agent: A): Inputs {
  const origin = agent.savedOrigin!;
  const inputs = state.inputs.read(agent, 1);
  inputs[inputs.length - 1] = origin.latestData = copier.keep(agent.data, origin.latestData);
  return inputs;
}

/** For data that has just been made with `copyPlain`, which copies all but what is in a set or is a map's key. */
export function originOf(defaults: Kept): DataOrigin {
  const parts = defaults instanceof Copy ? defaults.parts : [];
  const owned = new WeakSet(parts.slice(0, 1).map(({ source }) => source));
  for (const { source, values } of parts) {
    if (source instanceof Set || !owned.has(source)) continue;
    for (const [i, value] of values.entries())
      if ((defaults as Copy).partOf(value) && !(source instanceof Map && i % 2 === 0)) owned.add(value as object);
  }
  return { defaults, owned, latestData: defaults };
}

export function dataIn(inputs: Inputs): Kept {
  return inputs[inputs.length - 1];
}

/** Every moment that an agent's image speaks of, in tree order. The last is the image's own. */
export function momentsOf({ tasks, inputs }: Pick<AgentImage, 'tasks' | 'inputs'>): Inputs[] {
  const moments = [];
  for (const { recipe, stepCount } of typeof tasks === 'string' ? [] : tasks) {
    if (recipe.made) moments.push(recipe.made.inputs);
    for (let i = 0; i < stepCount; i++) moments.push(recipe.steps![i]!.inputs);
  }
  return [...moments, inputs];
}
