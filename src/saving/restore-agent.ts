import { pathOf } from '../core/describe.js';
import type { TaskNode } from '../core/node.js';
import type { Runner } from '../core/runner.js';
import { canRevert, revert, sourceOf, type Kept } from './replay/copy.js';
import { DriftCheck } from './replay/drift.js';
import type { Pairing } from './replay/pairing.js';
import { Rebuilder } from './replay/rebuilder.js';
import { notesOn } from './replay/recorder.js';
import type { Inputs } from './replay/records.js';
import { replayTree, type Replayed, type ReplayOptions } from './replay/replay.js';
import { canRevertTree, revertTree } from './replay/tree-image.js';
import { dataIn, type AgentImage } from './image.js';
import { tablesFor, type Mind, type SaveableWorld } from './saveable.js';
import type { NodeMap, StateTables } from './state.js';

/** Whether an agent's brain has taken no step since its image, so that writing its numbers back is enough. */
export function canRevertAgent(
  world: SaveableWorld,
  { agent, isFromSave, inputs, tasks, problem }: AgentImage,
): boolean {
  if (isFromSave || problem !== undefined || agent.removed || agent.runner.status !== 'running') return false;
  return canRevertTree(agent.runner, tasks, world.copier) && canRevert(dataIn(inputs));
}

export function revertAgent(world: SaveableWorld, image: AgentImage, nodes: NodeMap): void {
  const { agent, inputs } = image;
  const state = tablesFor(world, agent);
  agent.data = revert(dataIn(inputs));
  state.run.write(agent.runner, image.run);
  state.inputs.write(agent, inputs);
  state.agent.write(agent, image.state, nodes);
  revertTree(agent.runner, image.tasks);
}

/** What the restorers of one restore share. */
export interface Restoring {
  readonly pairing: Pairing;
  /** Replaying adds the agents' tasks. */
  readonly nodes: Map<object, TaskNode>;
  /** Whether the code that made the image may have been tuned since. */
  readonly mayBeOld: boolean | undefined;
  readonly time: number;
}

/**
 * Makes one agent's brain again, in stages. Every agent goes through one before any begins the next: replaying
 * may disturb any agent and the world, which is why their state is written afterwards.
 */
export class Restorer implements ReplayOptions {
  declare readonly agent: Mind;
  declare readonly rebuilder: Rebuilder;
  declare readonly isRevised: boolean;
  readonly #world: SaveableWorld;
  readonly #image: AgentImage;
  readonly #restoring: Restoring;
  readonly #tables: StateTables<Mind>;
  readonly #drift: DriftCheck;
  #tree: readonly Replayed[] | undefined;
  /** Why its brain has to start again, if it has. */
  #problem: string | undefined;
  /** The first step for which it could not be given what it asked for before, if any. */
  #drifted: string | undefined;
  /** The data that was last recalled, and a copy of what that made. */
  #recalled: readonly [Kept, Kept] | undefined;
  #replays = 0;

  constructor(world: SaveableWorld, image: AgentImage, restoring: Restoring) {
    const { agent, inputs, isFromSave = false } = image;
    this.#world = world;
    this.#image = image;
    this.#restoring = restoring;
    this.#tables = tablesFor(world, agent);
    this.#drift = new DriftCheck(!restoring.mayBeOld);
    this.agent = agent;
    this.rebuilder = new Rebuilder(restoring.pairing, isFromSave);
    this.isRevised = isFromSave && world.brains.hasChangedSince(this.named(inputs));
    restoring.pairing.keepRoot(dataIn(inputs), isFromSave ? agent.data : sourceOf(dataIn(inputs)));
  }

  named<Named>(moment: Inputs): Named {
    return this.#tables.inputs.named<Named>(moment);
  }

  hasDrifted(node: TaskNode, record: { readonly asked?: number | undefined }): boolean {
    if (this.isRevised || !this.#drift.hasDrifted(record, notesOn(node).asked)) return false;
    // A leaf gets its arguments back. That mends all, unless a script has them in its locals too.
    const isStep = node.parent && notesOn(node.parent).steps;
    if (isStep || node.branch) this.#drifted ??= `${pathOf(node)}${isStep ? `, step ${node.slot + 1},` : ''}`;
    return true;
  }

  /** Puts its data as it is to end up. */
  begin(): void {
    const data = dataIn(this.#image.inputs);
    this.#noteData(data, this.rebuilder.begin(data, this.agent.data));
  }

  recall(moment: Inputs): void {
    this.#recallData(dataIn(moment));
    this.#tables.inputs.write(this.agent, moment);
  }

  /** Data seldom changes from one step to the next. */
  #recallData(data: Kept): void {
    const recalled = this.#recalled;
    if (
      !recalled ||
      data !== recalled[0] ||
      this.#world.copier.keep(this.agent.data, recalled[1], true) !== recalled[1]
    )
      this.#noteData(data, this.rebuilder.put(data, this.agent.data));
  }

  #noteData(data: Kept, live: unknown): void {
    this.#recalled = [data, this.#world.copier.keep((this.agent.data = live), data, true)];
  }

  async replay(): Promise<void> {
    // Each replay after the first has learnt which of the objects that the code holds are its own. See `Rebuilder`.
    const MOST_REPLAYS = 8;
    const { inputs, tasks, problem, brain } = this.#image;
    let count = 0;
    this.agent.brain = brain;
    do {
      if (this.#replays++ > 0) this.begin();
      this.#dropTree();
      this.#drifted = undefined;
      this.#drift.wantsRetry = false;
      this.#problem = problem ?? tasks.find((task) => task.problem)?.problem ?? (await this.#rebuild());
      this.#recallData(dataIn(inputs));
      this.#restoring.pairing.borrow(dataIn(inputs));
    } while (++count < MOST_REPLAYS && (this.rebuilder.wantsRetry || this.#drift.wantsRetry));
    if (this.#problem !== undefined) this.#dropTree();
    for (const [node, saved] of this.#tree ?? []) this.#restoring.nodes.set(saved.node, node);
  }

  /** Returns what went wrong, if anything. */
  async #rebuild(): Promise<string | undefined> {
    const { agent, inputs, tasks, run, outcome } = this.#image;
    try {
      this.recall(tasks[0]?.recipe.made?.inputs ?? inputs);
      const runner = (agent.runner = this.#world.brains.makeRun(agent, agent.brain));
      this.#tree = [];
      this.#tables.run.write(runner, run);
      // An effect may have given it another rate since its brain began.
      const { rate = runner.rate } = this.#tables.inputs.named<Partial<Runner>>(inputs);
      runner.end = runner.offset + rate * this.#restoring.time;
      if (runner.status === 'running') this.#tree = await replayTree(runner.root, tasks, this);
      else Object.assign(runner.root, { phase: 'stopped', reason: runner.status, value: this.rebuilder.put(outcome) });
      return undefined;
    } catch (error) {
      const cause = 'its code has changed, or decided from something that it should read in a Do';
      return `${cause}: ${error instanceof Error ? error.message : String(error)}`;
    }
  }

  /** A tree that will not be used is dropped as it stands: none of its tasks has started, so none is owed a stop. */
  #dropTree(): void {
    if (this.#tree) this.agent.runner.status = 'cancelled';
    this.#tree = undefined;
  }

  /** Rings the past timers of the observables that it waits for. Like a replay, that may disturb anything. */
  catchUp(): void {
    for (const [{ task }] of this.#tree ?? []) {
      if (task.timedSince === undefined) continue;
      this.recall(this.#image.inputs);
      task.catchUp?.(this.#world.base.clock as never);
    }
  }

  write(): void {
    const { agent, inputs, run, state } = this.#image;
    const { runner } = agent;
    // Another's replay may have made a new object for one that they share.
    if (this.#restoring.pairing.makers.size > 0) this.#recalled = undefined;
    this.recall(inputs);
    // A replayed script may have changed the pace of its own run, which moves the run's clock.
    if (this.#tree) this.#tables.run.write(runner, run);
    runner.rate = runner.wantedRate;
    this.#tables.agent.write(agent, state, this.#restoring.nodes);
  }

  /** Hands the brain to the world's rota, or starts it afresh. Returns the fault, if that was for one. */
  resume(): string | undefined {
    const { agent, isFromSave, run } = this.#image;
    const { brains, base } = this.#world;
    const { woken, paused, timeScale } = this.#tables.run.named<Runner>(run);
    const subject = `${isFromSave ? 'world.restore' : 'world.rewind'}: ${agent.subject ? 'the script' : 'the brain of'} ${agent.id}`;
    if (this.#tree) {
      if (this.#drifted) {
        const fix = 'decide in a Do, or by s.random; if an update changed them, raise revision';
        const warning = `${subject} has drifted, as ${this.#drifted} was asked for with other arguments; ${fix}`;
        // A game may rewind in every frame.
        if (isFromSave) base.reporter.warn(warning);
        else this.#world.warnOnce(warning, this.#drifted);
      }
      // Replaying may have woken it.
      agent.runner.woken = woken;
      if (agent.runner.status !== 'running') return undefined;
      brains.enrol(agent);
      this.#problem = tellTasks(agent.runner, this.#tree);
      if (!this.#problem) return undefined;
    }
    if (this.#problem) base.reporter.warn(`${subject} starts again, because ${this.#problem}`);
    try {
      brains.start(agent, agent.brain);
      if (this.#problem) agent.wake();
      Object.assign(agent.runner, { paused, timeScale });
    } catch (error) {
      base.reporter.error(error, String(agent.id));
    }
    return this.#problem;
  }
}

/** Tells the tracer and the running tasks that they have been restored. Returns what went wrong, if anything. */
function tellTasks(runner: Runner, tree: readonly Replayed[]): string | undefined {
  const started = tree.filter(([node]) => node.phase === 'running');
  for (const [node] of started) runner.tracer?.started(node);
  for (const [node, , gained] of started) {
    try {
      if (gained) node.task.onMigrate?.(gained);
      node.task.onRestore?.();
    } catch (error) {
      return `${node.name} threw ${String(error)}`;
    }
  }
  return undefined;
}
