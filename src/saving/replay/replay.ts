import { pathOf } from '../../core/describe.js';
import type { TaskNode } from '../../core/node.js';
import { argumentsIn } from './drift.js';
import { writeNodeState } from './node-state.js';
import type { Rebuilder } from './rebuilder.js';
import { notesOn } from './recorder.js';
import type { Inputs, TaskImage } from './records.js';
import { endOf, migrationOf, refit, slotToday } from './revisions.js';
import { isSameTask } from './task-class.js';
import { writeFields } from './task-fields.js';

/** A task that has been made again, its image, and the fields that it has and that lacks, if any. It can fill them in. */
export type Replayed = readonly [node: TaskNode, image: TaskImage, gained: readonly string[] | undefined];

export interface ReplayOptions {
  readonly rebuilder: Rebuilder;
  /** Makes the agent know what it knew at a recorded moment. */
  readonly recall: (inputs: Inputs) => void;
  /** Gives the inputs of a moment by name. */
  readonly named: <Named>(inputs: Inputs) => Named;
  /** Says whether a task has been asked for with other arguments than in its record. */
  readonly hasDrifted: (node: TaskNode, record: { readonly asked?: number | undefined }) => boolean;
  /** Whether the images are from another revision of the code. */
  readonly isRevised: boolean;
}

/**
 * Builds one brain's tree again, by running the code that built it and telling that code what it was told before.
 * No task is started, so nothing happens twice. Returns the tasks, parents first, or throws if the code now does
 * something else.
 */
export async function replayTree(
  root: TaskNode,
  saved: readonly TaskImage[],
  options: ReplayOptions,
): Promise<Replayed[]> {
  const tree: Replayed[] = [];
  /** The nodes from the root down to the latest. */
  const path: TaskNode[] = [];
  let inFlight: TaskNode | undefined;
  let images = saved;
  for (let index = 0; index < images.length; index++) {
    const { depth, signature } = images[index]!.recipe;
    while (path.length > depth) expectNoMore(path.pop()!, options);
    const node: TaskNode | undefined =
      inFlight ?? (depth === 0 ? root : childOf(path.at(-1)!, images[index]!, options));
    if (!node) {
      index = endOf(images, index) - 1;
      continue;
    }
    expectTask(node, signature);
    images = migrationOf(node, signature)?.(images, index, options) ?? images;
    const image = images[index]!;
    path.push(node);
    if (options.hasDrifted(node, image.recipe) && !node.branch) {
      const recorded = argumentsIn(image.recipe.original!).filter(([name]) => name in node.task);
      for (const holder of [node.task, notesOn(node).original!]) Object.assign(holder, Object.fromEntries(recorded));
    }
    if (image.state.phase === 'running') {
      node.phase = 'running';
      node.task.agent = node.runner.agent;
      node.task.random = node.runner.random;
    }
    inFlight = image.stepCount > 0 ? await replayScript(node, image, images[index + 1]!, options) : undefined;
    writeNodeState(node, image.state, (kept) => options.rebuilder.put(kept));
    tree.push([node, image, node.branch ? undefined : writeFields(node, image, options.rebuilder)]);
  }
  while (path.length > 0) expectNoMore(path.pop()!, options);
  return tree;
}

/** Undefined for a mode or a racer that a new revision has dropped. */
export function childOf(parent: TaskNode, { recipe }: TaskImage, options: ReplayOptions): TaskNode | undefined {
  const { made, key } = recipe;
  const slot = options.isRevised ? slotToday(parent, recipe) : recipe.slot;
  if (!parent.branch?.childFor) throw new Error(`${pathOf(parent)} no longer runs other tasks`);
  if (made) options.recall(made.inputs);
  const child = slot < 0 ? undefined : parent.branch.childFor(parent, slot, options.rebuilder.put(made?.argument), key);
  if (!child && !options.isRevised) throw new Error(`${pathOf(parent)} no longer has "${key}"`);
  return child;
}

function expectNoMore(node: TaskNode, options: ReplayOptions): void {
  if (node.phase !== 'running' || notesOn(node).steps) return;
  if (options.isRevised) refit(node);
  if (node.branch?.nextToVisit(node)) throw new Error(`${pathOf(node)} has a new task`);
}

/** Runs a script through its finished steps, and returns the step that was in flight. */
export async function replayScript(
  node: TaskNode,
  { recipe, stepCount }: TaskImage,
  last: TaskImage,
  options: ReplayOptions,
): Promise<TaskNode> {
  // The microtasks that a replayed script gets to ask for its next step.
  const PATIENCE = 1000;
  const { runner } = node;
  const branch = node.branch!;
  const steps = recipe.steps!;
  let step: TaskNode | undefined;
  for (let index = 0; index < stepCount; index++) {
    const { inputs, failed, value } = steps[index]!;
    options.recall(inputs);
    if (step) {
      step.reason = failed ? 'failed' : 'completed';
      step.value = options.rebuilder.put(value);
      node.release(step);
      branch.childEnded(node, step);
    } else branch.nextToVisit(node);
    for (let wait = 0; runner.awake && wait < PATIENCE; wait++) await Promise.resolve();

    const wanted = index + 1 < stepCount ? steps[index + 1]!.task! : last.recipe.signature;
    step = node.first;
    if (!step) {
      const what = node.reason === 'failed' ? `threw ${String(node.value)}` : 'asked for no step';
      throw new Error(`${pathOf(node)} ${what} where step ${index + 1} was ${wanted}`);
    }
    expectTask(step, wanted, index + 1);
    if (index + 1 < stepCount) options.hasDrifted(step, steps[index + 1]!);
    // A new tick for each step keeps the loop guard from taking a long record for a loop.
    runner.ticks++;
    branch.nextToVisit(node);
  }
  return step!;
}

export function expectTask(node: TaskNode, saved: string, step?: number): void {
  const { signature } = notesOn(node);
  // A migration gives no name to a step that has finished.
  if (!saved || isSameTask(saved, signature, node.task) || migrationOf(node, saved)) return;
  const name = signature.endsWith('"') ? signature.slice(signature.indexOf(' ')) : '';
  throw new Error(`${pathOf(node)}${name} is where ${step ? `step ${step}` : 'there'} was ${saved}`);
}
