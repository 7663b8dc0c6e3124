import { CHILD_ENDED, CHILD_FOR, PROCEED } from '../../core/branch.js';
import { pathOf } from '../../core/describe.js';
import type { TaskNode } from '../../core/node.js';
import { writeNodeState } from './node-state.js';
import type { Rebuilder } from './rebuilder.js';
import { notesOn } from './recorder.js';
import type { Inputs, TaskImage } from './records.js';
import { isSameTask } from './task-class.js';
import { writeFields } from './task-fields.js';

/** The microtasks that a replayed script gets to ask for its next step. */
const PATIENCE = 1000;

/** A task that has been made again, and the fields that it has and its image lacks, if any. It can fill them in. */
export type Replayed = readonly [node: TaskNode, gained: readonly string[] | undefined];

/** Makes the agent know what it knew at a recorded moment. */
type Recall = (inputs: Inputs) => void;

/**
 * Builds one brain's tree again, by running the code that built it and telling that code what it was told before.
 * No task is started, so nothing happens twice. Returns the tasks in tree order, or throws if the code now does
 * something else.
 */
export async function replayTree(
  root: TaskNode,
  images: readonly TaskImage[],
  rebuilder: Rebuilder,
  recall: Recall,
): Promise<Replayed[]> {
  function childOf(parent: TaskNode, { recipe: { made, slot } }: TaskImage): TaskNode {
    if (!parent.branch?.[CHILD_FOR]) throw new Error(`${pathOf(parent)} no longer runs other tasks`);
    if (made) recall(made.inputs);
    return parent.branch[CHILD_FOR](parent, slot, rebuilder.put(made?.argument));
  }

  /** Runs a script through its finished steps, and returns the step that was in flight. */
  async function replayScript(node: TaskNode, { recipe, stepCount }: TaskImage, last: TaskImage): Promise<TaskNode> {
    const { runner } = node;
    const branch = node.branch!;
    const steps = recipe.steps!;
    let step: TaskNode | undefined;
    for (let index = 0; index < stepCount; index++) {
      const { inputs, failed, value } = steps[index]!;
      recall(inputs);
      if (step) {
        step.reason = failed ? 'failed' : 'completed';
        step.value = rebuilder.put(value);
        node.release(step);
        branch[CHILD_ENDED](node, step);
      } else branch[PROCEED](node);
      for (let wait = 0; runner.awake && wait < PATIENCE; wait++) await Promise.resolve();

      const wanted = index + 1 < stepCount ? steps[index + 1]!.task! : last.recipe.signature;
      step = node.first;
      if (!step) {
        const what = node.reason === 'failed' ? `threw ${String(node.value)}` : 'asked for no step';
        throw new Error(`${pathOf(node)} ${what} where step ${index + 1} was ${wanted}`);
      }
      expectTask(step, wanted, index + 1);
      // A new tick for each step keeps the loop guard from taking a long record for a loop.
      runner.ticks++;
      branch[PROCEED](node);
    }
    return step!;
  }

  const tree: Replayed[] = [];
  /** The nodes from the root down to the latest. */
  const path: TaskNode[] = [];
  let inFlight: TaskNode | undefined;
  for (const [index, image] of images.entries()) {
    const { signature, depth } = image.recipe;
    while (path.length > depth) expectNoMore(path.pop()!);
    const node: TaskNode = inFlight ?? (depth === 0 ? root : childOf(path.at(-1)!, image));
    expectTask(node, signature);
    path.push(node);
    if (image.state.phase === 'running') {
      node.phase = 'running';
      node.task.agent = node.runner.agent;
      node.task.random = node.runner.random;
    }
    inFlight = image.stepCount > 0 ? await replayScript(node, image, images[index + 1]!) : undefined;
    writeNodeState(node, image.state, (kept) => rebuilder.put(kept));
    tree.push([node, node.branch ? undefined : writeFields(node, image, rebuilder)]);
  }
  while (path.length > 0) expectNoMore(path.pop()!);
  return tree;
}

function expectTask(node: TaskNode, saved: string, step?: number): void {
  const { signature } = notesOn(node);
  if (isSameTask(saved, signature, node.task)) return;
  const name = signature.endsWith('"') ? signature.slice(signature.indexOf(' ')) : '';
  throw new Error(`${pathOf(node)}${name} is where ${step ? `step ${step}` : 'there'} was ${saved}`);
}

function expectNoMore(node: TaskNode): void {
  if (node.phase === 'running' && !notesOn(node).steps && node.branch?.[PROCEED](node))
    throw new Error(`${pathOf(node)} has a new task`);
}
