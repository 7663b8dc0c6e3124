/** Taking an image of a recorded tree, and putting one back in a tree that has taken no step since. */
import type { TaskNode } from '../../core/node.js';
import type { Runner } from '../../core/runner.js';
import { canRevert, revert, type Copier, type Kept } from './copy.js';
import { readNodeState, writeNodeState } from './node-state.js';
import { notesOn, type TreeImage, type TreeRecorder } from './recorder.js';
import type { TaskImage } from './records.js';
import { ownFields } from './task-class.js';

type Leaf = Record<string, unknown>;
type Images = readonly TaskImage[];

const NONE: readonly never[] = [];

export function imageOfTree(runner: Runner, copier: Copier): Images {
  const { root } = runner;
  const recorder = runner.recorder as TreeRecorder;
  const last = lastImageIfQuiet(runner);
  if (last) return (last.tasks = withLeavesAsNow(last, copier));

  const tasks = [];
  const leaves = [];
  runner.syncTo(runner.clock);
  for (let node: TaskNode | undefined = root; node; node = node.following(root)) {
    const image = imageOfTask(node, copier);
    const { names, values } = image;
    if (names !== NONE)
      leaves.push({
        index: tasks.length,
        node,
        task: node.task,
        isListed: notesOn(node).names !== undefined,
        names,
        values,
      });
    tasks.push(image);
  }
  recorder.lastImage = runner.changed || runner.hasSignals ? undefined : { ticks: runner.ticks, tasks, leaves };
  return tasks;
}

/** A run that has had no full turn, and has none coming from outside, has changed nothing but its leaves' fields. */
function lastImageIfQuiet({ recorder, ticks, changed, hasSignals }: Runner): TreeImage | undefined {
  const { lastImage } = recorder as TreeRecorder;
  return lastImage?.ticks === ticks && !changed && !hasSignals ? lastImage : undefined;
}

/** With hundreds of brains the cost is in the objects that are touched, so this goes straight to each task. */
function withLeavesAsNow({ tasks, leaves }: TreeImage, copier: Copier): Images {
  let copy: TaskImage[] | undefined;
  for (const leaf of leaves) {
    const { index, node, task, isListed } = leaf;
    const names = isListed ? leaf.names : namesOf(task, leaf.names);
    const values = valuesOf(node, task, names, copier, names === leaf.names ? leaf.values : NONE);
    if (values === leaf.values) continue;
    const { recipe, stepCount, problem, state } = tasks[index]!;
    (copy ??= tasks.slice())[index] = { node, recipe, stepCount, problem, state, names, values };
    leaf.names = names;
    leaf.values = values;
  }
  return copy ?? tasks;
}

function imageOfTask(node: TaskNode, copier: Copier): TaskImage {
  const notes = notesOn(node);
  const { latest: old, problem } = notes;
  const state = readNodeState(node, copier, old?.state);
  const stepCount = notes.steps?.length ?? 0;
  const hasFields = !node.branch && node.phase !== 'new' && notes.names?.length !== 0;
  const names = hasFields ? (notes.names ?? namesOf(node.task, old?.names)) : NONE;
  const values = valuesOf(node, node.task, names, copier, old?.names === names ? old.values : NONE);
  if (old?.state === state && old.values === values && old.stepCount === stepCount && old.problem === problem)
    return old;
  return (notes.latest = { node, recipe: notes, stepCount, problem, state, names, values });
}

function namesOf(task: object, old: readonly string[] | undefined): readonly string[] {
  const names = ownFields(task);
  return old !== NONE && old?.length === names.length && names.every((name, i) => name === old[i]) ? old : names;
}

/** Gives `old` again if nothing has changed. */
function valuesOf(
  node: TaskNode,
  task: object,
  names: readonly string[],
  copier: Copier,
  old: readonly Kept[],
): readonly Kept[] {
  let values: Kept[] | undefined;
  for (let i = 0; i < names.length; i++) {
    const value = (task as Leaf)[names[i]!];
    const kept =
      typeof value === 'object' ? copier.keep(value, old[i], value === notesOn(node).original![names[i]!]) : value;
    if (i >= old.length || !Object.is(kept, old[i])) (values ??= old.slice())[i] = kept;
  }
  return values ?? old;
}

/** Whether a run's tree is the one in these images, with nothing started or stopped since, so `revertTree` will do. */
export function canRevertTree({ root }: Runner, images: Images, copier: Copier): boolean {
  let node: TaskNode | undefined = root;
  for (const image of images) {
    if (node !== image.node || !canRevertTask(node, image, copier)) return false;
    node = node.following(root);
  }
  return node === undefined;
}

function canRevertTask(node: TaskNode, image: TaskImage, copier: Copier): boolean {
  const { names, values, state } = image;
  if (node.phase !== state.phase) return false;
  // A task with this hook keeps something that an image does not, which may follow from whatever has changed.
  if (node.task.onRestore) {
    const isSame = valuesOf(node, node.task, names, copier, values) === values;
    if (
      !isSame ||
      node.task.timedSince !== undefined ||
      node.signals !== state.signals ||
      node.alarmAt !== state.alarmAt
    )
      return false;
  }
  if (!node.branch && !notesOn(node).names && node.phase !== 'new' && namesOf(node.task, names) !== names) return false;
  for (const value of values) if (!canRevert(value)) return false;
  return canRevert(state.value) && canRevert(state.kept);
}

/** The run's clock must have been put back already. */
export function revertTree(runner: Runner, images: Images): void {
  const last = lastImageIfQuiet(runner);
  const isQuiet = last && images.every(({ state }, i) => state === last.tasks[i]!.state);
  let hasSignals = runner.woken;
  runner.syncTo(runner.clock);
  for (const { node, state, names, values } of images) {
    const task = (node as TaskNode).task as unknown as Leaf;
    if (!isQuiet) writeNodeState(node as TaskNode, state, revert);
    for (let i = 0; i < names.length; i++) task[names[i]!] = revert(values[i]);
    hasSignals ||= state.signals !== 0;
  }
  if (isQuiet && !hasSignals) return;
  runner.changed = true;
  runner.rota.markDue(runner);
  if (hasSignals) runner.expectSignals();
}
