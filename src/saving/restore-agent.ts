import type { TaskNode } from '../core/node.js';
import { canRevert, revert } from './replay/copy.js';
import { Rebuilder } from './replay/rebuilder.js';
import type { Inputs, TaskImage } from './replay/records.js';
import { Replay } from './replay/replay.js';
import { canRevertTree, revertTree } from './replay/tree-image.js';
import { dataIn, type AgentImage } from './image.js';
import type { Mind, Thinkers } from './saveable.js';
import type { NodeMap } from './state.js';

/** Each replay after the first has learnt which of the objects that the code holds are its own. See `Rebuilder`. */
const MOST_REPLAYS = 8;

/** Whether an agent's brain has taken no step since its image, so that writing its numbers back is enough. */
export function canRevertAgent({ copier }: Thinkers, { agent, isFromSave, inputs, tasks }: AgentImage): boolean {
  if (isFromSave || agent.removed || agent.runner.status !== 'running' || typeof tasks === 'string') return false;
  const { owned } = agent.savedOrigin!;
  return canRevertTree(agent.runner, tasks, copier, owned) && canRevert(dataIn(inputs), owned);
}

export function revertAgent({ state }: Thinkers, image: AgentImage, nodes: NodeMap): void {
  const { agent, inputs } = image;
  const { owned } = agent.savedOrigin!;
  agent.data = revert(dataIn(inputs), owned);
  state.run.write(agent.runner, image.run);
  state.inputs.write(agent, inputs);
  state.agent.write(agent, image.state, nodes);
  revertTree(agent.runner, image.tasks as TaskImage[], owned);
}

/** Makes one agent's brain again, in three stages. Every agent goes through one before any begins the next. */
export class AgentRestorer {
  readonly agent: Mind;
  readonly #rebuilder: Rebuilder;
  #replay: Replay | undefined;
  /** Why its brain has to start again, if it has. */
  problem: string | undefined;

  constructor(
    private readonly world: Thinkers,
    private readonly image: AgentImage,
  ) {
    this.agent = image.agent;
    this.#rebuilder = new Rebuilder(world.copier, this.agent.savedOrigin!.owned, image.isFromSave);
  }

  /** Makes the agent know what it knew at a recorded moment. */
  #recall(inputs: Inputs): void {
    this.agent.data = this.#rebuilder.put(dataIn(inputs), this.agent.data);
    this.world.state.inputs.write(this.agent, inputs);
  }

  /** Replaying may disturb any agent and the world, which is why their state is written afterwards. */
  async replay(time: number, nodes: Map<object, TaskNode>): Promise<void> {
    const { agent, image } = this;
    const { tasks } = image;
    const obstacle = typeof tasks === 'string' ? tasks : tasks.find(({ problem }) => problem)?.problem;
    agent.brain = image.brain;
    for (let count = 0; count < MOST_REPLAYS && (count === 0 || this.#rebuilder.wantsRetry); count++) {
      this.#dropTree();
      agent.data = this.#rebuilder.begin(dataIn(image.inputs), agent.data);
      this.problem = obstacle ?? (await this.#rebuild(tasks as TaskImage[], time));
    }
    if (this.problem !== undefined) this.#dropTree();
    this.#replay?.nodes.forEach((node, index) => nodes.set((tasks[index] as TaskImage).node, node));
  }

  /** Returns what went wrong, if anything. */
  async #rebuild(tasks: readonly TaskImage[], time: number): Promise<string | undefined> {
    const { world, agent, image } = this;
    try {
      this.#recall(tasks[0]?.recipe.made?.inputs ?? image.inputs);
      const runner = (agent.runner = world.makeRun(agent));
      this.#replay = new Replay((inputs) => this.#recall(inputs), this.#rebuilder, world.copier);
      world.state.run.write(runner, image.run);
      runner.end = runner.offset + runner.rate * time;
      if (runner.status === 'running') await this.#replay.rebuild(runner.root, tasks);
      else
        Object.assign(runner.root, {
          phase: 'stopped',
          reason: runner.status,
          value: this.#rebuilder.put(image.outcome),
        });
      return undefined;
    } catch (error) {
      const cause = 'its code has changed, or decided from something that it should read in a Do';
      return `${cause}: ${error instanceof Error ? error.message : String(error)}`;
    }
  }

  /** A tree that will not be used is dropped as it stands: none of its tasks has started, so none is owed a stop. */
  #dropTree(): void {
    if (this.#replay) this.agent.runner.status = 'cancelled';
    this.#replay = undefined;
  }

  writeState(nodes: NodeMap): void {
    const { world, agent, image } = this;
    const { runner } = agent;
    this.#recall(image.inputs);
    // A replayed script may have changed the pace of its own run, which moves the run's clock.
    if (this.#replay) world.state.run.write(runner, image.run);
    runner.rate = runner.paused ? 0 : runner.timeScale;
    world.state.agent.write(agent, image.state, nodes);
  }

  /** Hands the brain to the world's roster, or starts it afresh if it could not be made again. */
  resume(): void {
    const { runner } = this.agent;
    if (!this.#replay) return this.#restart();
    // Replaying may have woken it.
    runner.woken = this.world.state.run.get(this.image.run, 'woken') === true;
    if (runner.status !== 'running') return;

    this.world.resumeRun(this.agent);
    const started = this.#replay.nodes.filter((node) => node.phase === 'running');
    for (const node of started) runner.tracer?.started(node);
    for (const node of started) {
      try {
        const gained = this.#replay.gained.get(node);
        if (gained) node.task.onMigrate?.(gained);
        node.task.onRestore?.();
      } catch (error) {
        this.problem = `${node.name} threw ${String(error)}`;
        return this.#restart();
      }
    }
  }

  #restart(): void {
    const { world, agent, image, problem } = this;
    const { reporter } = world.roster;
    const caller = image.isFromSave ? 'world.restore' : 'world.rewind';
    if (problem)
      reporter.warn(
        `${caller}: ${'isFromSetUp' in agent ? 'the script' : 'the brain of'} ${agent.id} starts again, because ${problem}`,
      );
    try {
      world.restartBrain(agent);
      if (problem) agent.wake();
      agent.runner.paused = world.state.run.get(image.run, 'paused') as boolean;
      agent.runner.timeScale = world.state.run.get(image.run, 'timeScale') as number;
    } catch (error) {
      reporter.error(error, String(agent.id));
    }
  }
}
