import type { TaskNode } from '../core/node.js';
import { isPlain } from '../replay/plain-data.js';
import { Replay } from '../replay/replay.js';
import { unpackMoments, writeInputs } from './inputs.js';
import type { SaveableAgent, SaveableWorld } from './saveable.js';
import { decodeState, RUN } from './state.js';
import { referenceTo } from './values.js';
import type { Decoder } from './values.js';
import type { Agent2, State } from './versions/version-2.js';

/** Puts one agent back as it was, in three stages. Every agent of a world goes through one before any begins the next. */
export class AgentRestorer<A extends SaveableAgent> {
  /** Its brain's nodes in tree order, once that has been rebuilt. */
  #nodes: readonly TaskNode[] = [];
  readonly #moments: State[];
  readonly #data: object;
  /** Why its brain has to start again, if it has. */
  #problem: string | undefined;

  constructor(
    private readonly world: SaveableWorld<A>,
    readonly agent: A,
    private readonly saved: Agent2,
    private readonly decoder: Decoder,
    inputNames: readonly string[],
  ) {
    this.#moments = unpackMoments(saved.moments, inputNames);
    this.#data = { ...(agent.data as object) };
  }

  /** Makes the agent know what it knew at a saved moment. The last, -1, is the moment of the save. */
  #recall(moment: number): void {
    const { agent } = this;
    // An earlier moment may have lacked a part of the data that cannot be saved, and so has to be kept as it is.
    if (isPlain(agent.data) && !Object.isFrozen(agent.data)) Object.assign(agent.data, this.#data, { ...agent.data });
    writeInputs(this.world.state.inputs, agent, this.#moments.at(moment)!, this.decoder);
  }

  /** Replaying may disturb any agent and the world, which is why their state is written afterwards. */
  async replay(): Promise<void> {
    const { world, agent, decoder } = this;
    const { brain, run } = this.saved;
    if (typeof brain === 'string') {
      this.#problem = brain;
      return;
    }
    try {
      const replay = new Replay((moment) => this.#recall(moment), decoder);
      this.#recall(-1);
      const { time } = world.roster;
      this.#recall(brain?.made?.[0] ?? -1);
      const runner = (agent.runner = world.makeRun(agent));
      decodeState(RUN, runner, run, decoder);
      runner.end = runner.offset + runner.rate * time;
      if (brain) await replay.rebuild(runner.root, brain);
      decoder.tasks.set(referenceTo(agent), (this.#nodes = replay.nodes));
    } catch (error) {
      // The half-built tree is dropped as it stands: none of its tasks has started, so none is owed a stop.
      agent.runner.status = 'cancelled';
      const cause = 'its code has changed, or decided from something that it should read in a Do';
      this.#problem = `${cause}: ${error instanceof Error ? error.message : String(error)}`;
    }
  }

  writeState(): void {
    this.#recall(-1);
    decodeState(this.world.state.agent, this.agent, this.saved.state, this.decoder);
  }

  /** Hands the brain to the world's roster, or starts it afresh if it could not be made again. */
  resume(): void {
    const { runner } = this.agent;
    if (this.#problem) return this.#restart();
    // Replaying may have woken it.
    runner.woken = this.saved.run.woken === true;
    if (runner.status !== 'running') return;

    this.world.resumeRun(this.agent);
    const started = this.#nodes.filter((node) => node.phase === 'running');
    for (const node of started) runner.tracer?.started(node);
    for (const node of started) {
      try {
        node.task.onRestore?.();
      } catch (error) {
        this.#problem = `${node.name} threw ${String(error)}`;
        return this.#restart();
      }
    }
  }

  #restart(): void {
    const { world, agent } = this;
    const { reporter } = world.roster;
    reporter.warn(`world.restore: the brain of ${agent.id} starts again, because ${this.#problem}`);
    try {
      world.restartBrain(agent);
      agent.wake();
      decodeState({ paused: RUN.paused!, timeScale: RUN.timeScale! }, agent.runner, this.saved.run, this.decoder);
    } catch (error) {
      reporter.error(error, String(agent.id));
    }
  }
}
