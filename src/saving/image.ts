/** A world at one moment, in memory. A snapshot is one of these, and a save is one that has been written as JSON. */
import type { Kept } from '../replay/copy.js';
import type { Inputs, TaskImage } from '../replay/records.js';
import { imageOfTree } from '../replay/tree-image.js';
import type { Player } from '../systems/base/actors/player.js';
import type { Id, SaveableAgent, SaveableWorld } from './saveable.js';
import type { Values } from './state.js';

export interface WorldImage<A extends SaveableAgent = SaveableAgent> {
  readonly state: Values;
  readonly players: readonly PlayerImage[];
  readonly agents: readonly AgentImage<A>[];
}

export interface PlayerImage {
  readonly player: Player;
  readonly id: Id;
  readonly state: Values;
}

export interface AgentImage<A extends SaveableAgent = SaveableAgent> {
  readonly agent: A;
  readonly isFromSave: boolean;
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
}

export function imageOfWorld<A extends SaveableAgent>(world: SaveableWorld<A>): WorldImage<A> {
  const { population, state } = world;
  const agents = [];
  // An agent has no run while its `brain` is being called, which may send an event whose subscriber saves.
  for (const agent of population.agents) if (agent.runner) agents.push(imageOfAgent(world, agent));
  const players = population.players.map((player) => ({ player, id: player.id, state: state.player.read(player) }));
  return { state: state.world.read(), players, agents };
}

export function imageOfAgent<A extends SaveableAgent>(world: SaveableWorld<A>, agent: A): AgentImage<A> {
  const { state, copier } = world;
  const { runner } = agent;
  const isRunning = runner.status === 'running';
  return {
    agent,
    isFromSave: false,
    serial: agent.serial,
    squad: agent.squad?.name,
    brain: agent.brain,
    inputs: readInputs(world, agent),
    state: state.agent.read(agent),
    run: state.run.read(runner),
    outcome: isRunning ? undefined : copier.keep(runner.status === 'failed' ? runner.error : runner.result),
    tasks: isRunning ? imageOfTree(runner, copier) : [],
  };
}

export function readInputs<A extends SaveableAgent>({ state, copier }: SaveableWorld<A>, agent: A): Inputs {
  const origin = agent.savedOrigin!;
  const inputs = state.inputs.read(agent, 1);
  inputs[inputs.length - 1] = origin.latestData = copier.keep(agent.data, origin.latestData);
  return inputs;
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
