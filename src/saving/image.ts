/** A world at one moment, in memory. A snapshot is one of these, and a save is one that has been written as JSON. */
import type { Kept } from './replay/copy.js';
import type { Inputs, TaskImage } from './replay/records.js';
import { imageOfTree } from './replay/tree-image.js';
import type { Player } from '../world/actors/player.js';
import { storesOf, tablesFor, type Id, type Mind, type SaveableAgent, type SaveableWorld } from './saveable.js';
import type { Values } from './state.js';
import type { StoreImage } from './system-store.js';

export interface WorldImage {
  readonly state: Values;
  readonly players: readonly { readonly player: Player; readonly id: Id; readonly state: Values }[];
  readonly agents: readonly AgentImage<SaveableAgent>[];
  readonly scripts: readonly AgentImage[];
  /** The game's own systems that were in use, in order. */
  readonly systems: readonly StoreImage[];
  /** Only for one that comes from a save: whether that is of version 1 or 2, and whether its code may not be today's. */
  readonly isUnlinked?: boolean | undefined;
  readonly mayBeOld?: boolean;
}

/** Plain data, which may be spread. One that comes from a save is a literal. */
export type AgentImage<A extends Mind = Mind> = Readonly<LiveImage<A>> & {
  readonly isFromSave?: boolean;
  /** Why its brain has to start again, whatever its tasks: '' for no fault. */
  readonly problem?: string | undefined;
};

/**
 * This is a class for the sake of rollback. Once V8 has seen the objects of a literal outlive a collection, as the first
 * few images do, it makes the rest in its old generation, where each dead one keeps all of its lists alive.
 */
class LiveImage<A extends Mind> {
  declare readonly serial: number;
  declare readonly squad: string | undefined;
  declare readonly brain: Mind['brain'];
  declare readonly inputs: Inputs;
  declare readonly state: Values;
  declare readonly run: Values;
  /** The result or the error of a brain that has finished. */
  declare readonly outcome: Kept;
  /** Its brain's tasks, of which one that has finished has none. */
  declare readonly tasks: readonly TaskImage[];

  constructor(
    world: SaveableWorld,
    readonly agent: A,
  ) {
    const { copier } = world;
    const state = tablesFor(world, agent);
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

export function imageOfWorld(world: SaveableWorld): WorldImage {
  const { population } = world.base;
  // An agent has no run while its `brain` is being called, which may send an event whose subscriber saves.
  const agents = population.agents.filter(({ runner }) => runner);
  return {
    agents: agents.map((agent) => new LiveImage(world, agent)),
    players: population.players.map((player) => imageOfPlayer(world, player)),
    state: world.state.world.read(),
    scripts: world.scripts.all.map((script) => new LiveImage(world, script)),
    systems: storesOf(world).map((store) => store.take(agents)),
  };
}

export function imageOfPlayer({ state }: SaveableWorld, player: Player): WorldImage['players'][number] {
  return { player, id: player.id, state: state.player.read(player) };
}

/** For a mind that stays although a save lacks it. Its brain starts from the top. */
export function imageAfresh<A extends Mind>(world: SaveableWorld, agent: A, serial: number): AgentImage<A> {
  return Object.assign(new LiveImage(world, agent), { serial, problem: '' });
}

export function readInputs(world: SaveableWorld, agent: Mind): Inputs {
  const origin = agent.savedOrigin!;
  const inputs = tablesFor(world, agent).inputs.read(agent, 1);
  inputs[inputs.length - 1] = origin.latestData = world.copier.keep(agent.data, origin.latestData, true);
  return inputs;
}

/** Every value of the user's that a mind's image holds. */
export function valuesIn({ inputs, outcome, tasks }: AgentImage): Kept[] {
  const values = [dataIn(inputs), outcome];
  for (const { recipe, stepCount, state, values: fields } of tasks) {
    const { made, steps = [] } = recipe;
    values.push(state.value, state.kept, ...fields, made?.argument, made && dataIn(made.inputs));
    for (const { inputs, value } of steps.slice(0, stepCount)) values.push(value, dataIn(inputs));
  }
  return values;
}

export function dataIn(inputs: Inputs): Kept {
  return inputs[inputs.length - 1];
}
