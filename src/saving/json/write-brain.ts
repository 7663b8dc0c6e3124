import { isObject } from '../../core/check.js';
import { pathOf } from '../../core/describe.js';
import type { TaskNode } from '../../core/node.js';
import { argumentsIn } from '../replay/drift.js';
import type { Inputs, Step, TaskImage } from '../replay/records.js';
import { declaredFields, ownFields } from '../replay/task-class.js';
import { isOriginal } from '../replay/task-fields.js';
import type { Json, State, StepRecord, TaskRecord } from '../versions/version-2.js';
import type { Encoder } from './encoder.js';
import { encodeNode } from './node-json.js';
import { partIn, sourceOf, type Kept } from '../replay/copy.js';
import { dataIn, type AgentImage } from '../image.js';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };
type Draft = Writable<TaskRecord & { fields?: Record<string, Json>; original?: string[]; children?: TaskRecord[] }>;

/** What one brain is written with. */
interface Writing {
  readonly encoder: Encoder;
  /** The moments that have been spoken of so far, and that of the save. */
  readonly moments: Inputs[];
  readonly now: Inputs;
}

/**
 * Writes the tree of an image that has just been taken, and lists the moments that it speaks of. Throws the reason, as
 * a string, if it cannot be made again.
 */
export function writeBrain(
  { tasks, inputs: now }: Pick<AgentImage, 'tasks' | 'inputs'>,
  encoder: Encoder,
): [brain: TaskRecord | undefined, moments: Inputs[]] {
  // `JSON.stringify` runs out of stack on a tree that is much deeper than this.
  const DEEPEST = 750;
  const moments: Inputs[] = [];
  if (tasks.some(({ recipe }) => recipe.depth > DEEPEST))
    throw `its tasks are nested more than ${DEEPEST} deep; loop with Repeat`;
  const path: [TaskImage, Draft][] = [];
  for (const task of tasks) {
    path.length = task.recipe.depth;
    const [parent, parentRecord] = path.at(-1) ?? [];
    const record = writeTask({ encoder, moments, now }, task, parent, parentRecord?.children?.length ?? 0);
    if (parentRecord) (parentRecord.children ??= []).push(record);
    path.push([task, record]);
  }
  return [path[0]?.[1], moments];
}

/** An object that is in the agent's data at that moment needs only its number. */
function encode({ encoder }: Writing, kept: Kept, moment: Inputs, node: TaskNode, fault: string | false): Json {
  const { unsaved } = encoder;
  const source = sourceOf(kept);
  const json = partIn(dataIn(moment), source) ? encoder.wordFor(source) : encoder.kept(kept);
  if (fault && encoder.unsaved > unsaved) throw `${pathOf(node)} ${fault} that cannot be saved; see the world's known`;
  return json;
}

function writeSteps(writing: Writing, steps: readonly Step[], node: TaskNode): StepRecord[] {
  const abridge = abridger();
  return steps.map(({ inputs, task, failed, value }) => {
    const moment = writing.moments.push(inputs) - 1;
    const outcome = task
      ? ([task, failed, encode(writing, value, inputs, node, `> ${task} gave a value`)] as const)
      : [];
    return abridge(outcome) ?? ([moment, ...outcome] as StepRecord);
  });
}

function writeTask(writing: Writing, task: TaskImage, parent: TaskImage | undefined, rank: number): Draft {
  const { signature, slot, key, made, asked, steps, original } = task.recipe;
  const node = task.node as TaskNode;
  if (task.problem) throw task.problem;
  const record: Draft = { task: signature };
  if (slot !== rank) record.slot = slot;
  if (key !== undefined) record.key = key;
  if (asked) record.asked = asked;
  if (made)
    record.made = [
      writing.moments.push(made.inputs) - 1,
      encode(writing, made.argument, made.inputs, node.parent!, 'was triggered by a value'),
    ];
  if (steps) record.steps = writeSteps(writing, steps, node);
  if (steps?.some((step) => step.asked)) {
    const abridge = abridger();
    record.asks = steps.map((step) => -abridge(step.asked)! || (step.asked ?? 0));
  }
  const args =
    asked && original && argumentsIn(original).filter(([name]) => !declaredFields(node.task)?.includes(name));
  if (args && args.length > 0) record.args = writing.encoder.state(Object.fromEntries(args)) as State;
  const state = encodeNode(task.state, parent?.state, (kept) =>
    encode(writing, kept, writing.now, node, 'holds a result'),
  );
  if (state) record.node = state;
  if (!node.branch && node.phase !== 'new') writeFields(writing, task, node, record);
  return record;
}

function writeFields(writing: Writing, task: TaskImage, node: TaskNode, record: Draft): void {
  checkDeclaredFields(node, task.recipe.original!);
  for (const [index, name] of task.names.entries()) {
    const kept = task.values[index];
    const value = sourceOf(kept);
    // What the constructor put there, replaying puts there again, so that need not be plain data.
    const wasOriginal = isOriginal(task, index);
    if (wasOriginal ? !isObject(value) : declaredFields(node.task)?.includes(name) === false) continue;
    const mayBeLost = wasOriginal || node.task.onRestore !== undefined;
    const fault = !mayBeLost && `holds the field "${name}", with a value`;
    (record.fields ??= {})[name] = encode(writing, kept, writing.now, node, fault);
    if (wasOriginal) (record.original ??= []).push(name);
  }
}

/** Given each item of a list in turn, it says how far back the same one was, once the list is long enough to be a loop's. */
function abridger(): (item: unknown) => number | undefined {
  const SHORT = 20;
  const latest = new Map<string, number>();
  let index = 0;
  return (item) => {
    const text = JSON.stringify(item);
    const like = latest.get(text);
    latest.set(text, ++index);
    return like && index > SHORT ? index - like : undefined;
  };
}

function checkDeclaredFields(node: TaskNode, original: Readonly<Record<string, unknown>>): void {
  const { task } = node;
  const declared = declaredFields(task);
  if (!declared) return;
  const missing = declared.find((name) => !Object.hasOwn(task, name));
  if (missing) throw `${pathOf(node)} lists "${missing}" in savedFields, but has no such field`;
  const isLost = (name: string): boolean =>
    !declared.includes(name) && !Object.is(Reflect.get(task, name), original[name]);
  const lost = task.onRestore ? undefined : ownFields(task).find(isLost);
  if (lost) throw `${pathOf(node)} has changed "${lost}", which is not in its savedFields`;
}
