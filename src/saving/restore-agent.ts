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
import { tablesFor, type SaveableWorld } from './saveable.js';
import type { NodeMap } from './state.js';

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

/**
 * Makes one agent's brain again, in stages. Every agent goes through one before any begins the next: replaying
 * may disturb any agent and the world, which is why their state is written afterwards.
 */
export interface Restorer {
  readonly image: AgentImage;
  readonly rebuilder: Rebuilder;
  /** Puts its data as it is to end up. */
  begin(): void;
  replay(): Promise<void>;
  /** Rings the past timers of the observables that it waits for. Like a replay, that may disturb anything. */
  catchUp(): void;
  write(): void;
  /** Hands the brain to the world's roster, or starts it afresh. Returns the fault, if that was for one. */
  resume(): string | undefined;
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

export function restorerOf(
  world: SaveableWorld,
  image: AgentImage,
  { pairing, nodes, time, mayBeOld }: Restoring,
): Restorer {
  // Each replay after the first has learnt which of the objects that the code holds are its own. See `Rebuilder`.
  const MOST_REPLAYS = 8;
  const { brains, base } = world;
  const { agent, inputs, tasks, run, isFromSave = false } = image;
  const state = tablesFor(world, agent);
  const { woken, paused, timeScale } = state.run.named<Runner>(run);
  const rebuilder = new Rebuilder(pairing, isFromSave);
  const drift = new DriftCheck(!mayBeOld);
  const caller = isFromSave ? 'world.restore' : 'world.rewind';
  const subject = `${agent.subject ? 'the script' : 'the brain of'} ${agent.id}`;
  const named = <Named>(moment: Inputs): Named => state.inputs.named<Named>(moment);
  const isRevised = isFromSave && brains.hasChangedSince(named(inputs));
  let tree: readonly Replayed[] | undefined;
  /** Why its brain has to start again, if it has. */
  let problem: string | undefined;
  /** The first step for which it could not be given what it asked for before, if any. */
  let drifted: string | undefined;
  /** The data that was last recalled, and a copy of what that made. */
  let recalled: readonly [Kept, Kept] | undefined;
  let replays = 0;
  pairing.keepRoot(dataIn(inputs), isFromSave ? agent.data : sourceOf(dataIn(inputs)));

  const hasDrifted: ReplayOptions['hasDrifted'] = (node, record) => {
    if (isRevised || !drift.hasDrifted(record, notesOn(node).asked)) return false;
    // A leaf gets its arguments back. That mends all, unless a script has them in its locals too.
    const isStep = node.parent && notesOn(node.parent).steps;
    if (isStep || node.branch) drifted ??= `${pathOf(node)}${isStep ? `, step ${node.slot + 1},` : ''}`;
    return true;
  };

  function begin(): void {
    noteData(dataIn(inputs), rebuilder.begin(dataIn(inputs), agent.data));
  }

  /** Makes the agent know what it knew at a recorded moment. */
  function recall(moment: Inputs): void {
    recallData(dataIn(moment));
    state.inputs.write(agent, moment);
  }

  /** Data seldom changes from one step to the next. */
  function recallData(data: Kept): void {
    if (!recalled || data !== recalled[0] || world.copier.keep(agent.data, recalled[1], true) !== recalled[1])
      noteData(data, rebuilder.put(data, agent.data));
  }

  function noteData(data: Kept, live: unknown): void {
    recalled = [data, world.copier.keep((agent.data = live), data, true)];
  }

  async function replay(): Promise<void> {
    const obstacle = image.problem ?? tasks.find((task) => task.problem)?.problem;
    agent.brain = image.brain;
    for (let count = 0; count < MOST_REPLAYS && (count === 0 || rebuilder.wantsRetry || drift.wantsRetry); count++) {
      if (replays++ > 0) begin();
      dropTree();
      drifted = undefined;
      drift.wantsRetry = false;
      problem = obstacle ?? (await rebuild());
      recallData(dataIn(inputs));
      pairing.borrow(dataIn(inputs));
    }
    if (problem !== undefined) dropTree();
    for (const [node, saved] of tree ?? []) nodes.set(saved.node, node);
  }

  /** Returns what went wrong, if anything. */
  async function rebuild(): Promise<string | undefined> {
    try {
      recall(tasks[0]?.recipe.made?.inputs ?? inputs);
      const runner = (agent.runner = brains.makeRun(agent, agent.brain));
      const { root } = runner;
      tree = [];
      state.run.write(runner, run);
      runner.end = runner.offset + (named<Partial<Runner>>(inputs).rate ?? runner.rate) * time;
      if (runner.status === 'running')
        tree = await replayTree(root, tasks, { rebuilder, recall, named, hasDrifted, isRevised });
      else Object.assign(root, { phase: 'stopped', reason: runner.status, value: rebuilder.put(image.outcome) });
      return undefined;
    } catch (error) {
      const cause = 'its code has changed, or decided from something that it should read in a Do';
      return `${cause}: ${error instanceof Error ? error.message : String(error)}`;
    }
  }

  /** A tree that will not be used is dropped as it stands: none of its tasks has started, so none is owed a stop. */
  function dropTree(): void {
    if (tree) agent.runner.status = 'cancelled';
    tree = undefined;
  }

  function catchUp(): void {
    for (const [{ task }] of tree ?? []) {
      if (task.timedSince === undefined) continue;
      recall(inputs);
      task.catchUp?.(base.clock as never);
    }
  }

  function write(): void {
    const { runner } = agent;
    // Another's replay may have made a new object for one that they share.
    if (pairing.makers.size > 0) recalled = undefined;
    recall(inputs);
    // A replayed script may have changed the pace of its own run, which moves the run's clock.
    if (tree) state.run.write(runner, run);
    runner.rate = runner.wantedRate;
    state.agent.write(agent, image.state, nodes);
  }

  function resume(): string | undefined {
    const { runner } = agent;
    if (!tree) return restart();
    if (drifted) {
      const fix = 'decide in a Do, or by s.random; if an update changed them, raise revision';
      const warning = `${caller}: ${subject} has drifted, as ${drifted} was asked for with other arguments; ${fix}`;
      // A game may rewind in every frame.
      if (isFromSave) base.reporter.warn(warning);
      else world.warnOnce(warning, drifted);
    }
    // Replaying may have woken it.
    runner.woken = woken;
    if (runner.status !== 'running') return undefined;

    brains.enrol(agent);
    const started = tree.filter(([node]) => node.phase === 'running');
    for (const [node] of started) runner.tracer?.started(node);
    for (const [node, , gained] of started) {
      try {
        if (gained) node.task.onMigrate?.(gained);
        node.task.onRestore?.();
      } catch (error) {
        problem = `${node.name} threw ${String(error)}`;
        return restart();
      }
    }
    return undefined;
  }

  function restart(): string | undefined {
    if (problem) base.reporter.warn(`${caller}: ${subject} starts again, because ${problem}`);
    try {
      brains.start(agent, agent.brain);
      if (problem) agent.wake();
      Object.assign(agent.runner, { paused, timeScale });
    } catch (error) {
      base.reporter.error(error, String(agent.id));
    }
    return problem;
  }

  return { image, rebuilder, begin, replay, catchUp, write, resume };
}
