import { CHILD_ENDED, CHILD_FOR, PROCEED } from '../core/branch.js';
import { pathOf } from '../core/describe.js';
import type { TaskNode } from '../core/node.js';
import { nodeStateFrom } from './node-state.js';
import { isSameTask, notesOn } from './recorder.js';
import type { TaskRecord, ValueDecoder } from './records.js';
import { readFields } from './task-fields.js';

/** The microtasks that a replayed script gets to ask for its next step. */
const PATIENCE = 1000;

/**
 * Builds one brain's tree again, by running the code that built it and telling that code what it was told before.
 * No task is started, so nothing happens twice. Throws if the code now does something else.
 */
export class Replay {
  /** The nodes in tree order. */
  readonly nodes: TaskNode[] = [];

  constructor(
    /** Makes the agent know what it knew at one of the saved moments. */
    private readonly recall: (moment: number) => void,
    private readonly decoder: ValueDecoder,
  ) {}

  async rebuild(node: TaskNode, saved: TaskRecord): Promise<void> {
    const { task, branch, runner } = node;
    expectTask(node, saved.task);
    this.nodes.push(node);
    const state = nodeStateFrom(this.decoder.decode(saved.node) as Record<string, unknown> | undefined, node);
    if (state.phase === 'running') {
      node.phase = 'running';
      task.agent = runner.agent;
      task.random = runner.random;
    }
    const [step] = saved.children ?? [];
    const inFlight = saved.steps && (await this.#replayScript(node, saved.steps, step));
    Object.assign(node, state);

    readFields(node, saved, this.decoder);
    for (const child of saved.children ?? []) {
      if (child.made) this.recall(child.made[0]);
      const argument = this.decoder.decode(child.made?.[1]);
      await this.rebuild(inFlight ?? branch![CHILD_FOR]!(node, child.slot ?? 0, argument), child);
    }
    if (node.phase === 'running' && !saved.steps && branch?.[PROCEED](node))
      throw new Error(`${pathOf(node)} has a new task`);
  }

  /** Runs a script through its finished steps, and returns the step that was in flight. */
  async #replayScript(node: TaskNode, steps: NonNullable<TaskRecord['steps']>, last?: TaskRecord): Promise<TaskNode> {
    const { runner } = node;
    const branch = node.branch!;
    let step: TaskNode | undefined;
    for (const [index, [moment, , failed, value]] of steps.entries()) {
      this.recall(moment);
      if (step) {
        Object.assign(step, { reason: failed ? 'failed' : 'completed', value: this.decoder.decode(value) });
        node.release(step);
        branch[CHILD_ENDED](node, step);
      } else branch[PROCEED](node);
      for (let wait = 0; runner.awake && wait < PATIENCE; wait++) await Promise.resolve();

      const wanted = steps[index + 1]?.[1] ?? last!.task;
      step = node.first;
      if (!step) {
        const what = node.reason === 'failed' ? `threw ${String(node.value)}` : 'asked for no step';
        throw new Error(`${pathOf(node)} ${what} where step ${index + 1} was ${wanted}`);
      }
      expectTask(step, wanted, `step ${index + 1}`);
      // A new tick for each step keeps the loop guard from taking a long record for a loop.
      runner.ticks++;
      branch[PROCEED](node);
    }
    return step!;
  }
}

function expectTask(node: TaskNode, saved: string, place = 'there'): void {
  if (!isSameTask(saved, notesOn(node).signature)) throw new Error(`${pathOf(node)} is where ${place} was ${saved}`);
}
