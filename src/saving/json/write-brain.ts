import { isObject } from '../../core/check.js';
import { pathOf } from '../../core/describe.js';
import type { TaskNode } from '../../core/node.js';
import { kindOf } from '../replay/plain-data.js';
import type { Inputs, TaskImage } from '../replay/records.js';
import { declaredFields, ownFields } from '../replay/task-class.js';
import { isOriginal } from '../replay/task-fields.js';
import type { Json, TaskRecord } from '../versions/version-2.js';
import type { DataWriter } from './data-history.js';
import type { Encoder } from './encoder.js';
import { encodeNode } from './node-json.js';
import { Copy, sourceOf, type Kept } from '../replay/copy.js';
import { dataIn, type AgentImage } from '../image.js';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };
type Draft = Writable<TaskRecord & { fields?: Record<string, Json>; original?: string[]; children?: TaskRecord[] }>;

/**
 * Writes the tree of an image that has just been taken, and lists the moments that it speaks of. Throws the reason, as
 * a string, if it cannot be made again.
 */
export function writeBrain(
  { agent, tasks, inputs: now }: AgentImage,
  reference: string,
  encoder: Encoder,
  data: DataWriter,
): [brain: TaskRecord | undefined, moments: Inputs[]] {
  // `JSON.stringify` runs out of stack on a tree that is much deeper than this.
  const DEEPEST = 750;
  const moments: Inputs[] = [];
  const numberOf = (moment: Inputs): number => moments.push(moment) - 1;

  /** An object that is also in the agent's data at that moment is written as a link to it. */
  function encode(kept: Kept, moment: Inputs, node: TaskNode, fault: string | false): Json {
    const { unsaved } = encoder;
    const then = dataIn(moment);
    const json = encoder.kept(kept, (value) =>
      value === agent.data && value === sourceOf(then) ? ['~data', reference] : data.wordFor(then, value),
    );
    if (fault && encoder.unsaved > unsaved) throw `${pathOf(node)} ${fault}`;
    return json;
  }

  function writeTask(task: TaskImage, parent: TaskImage | undefined, rank: number): Draft {
    const { signature, slot, key, made, steps } = task.recipe;
    const node = task.node as TaskNode;
    if (task.problem) throw task.problem;
    const record: Draft = { task: signature };
    if (slot !== rank) record.slot = slot;
    if (key !== undefined) record.key = key;
    if (made) {
      const fault = 'was triggered by a value that is not plain data';
      record.made = [numberOf(made.inputs), encode(made.argument, made.inputs, node.parent!, fault)];
    }
    if (steps) {
      record.steps = steps.map(({ inputs, task: label, failed, value }) => {
        const fault = `> ${label} gave a value that is not plain data`;
        return label ? [numberOf(inputs), label, failed, encode(value, inputs, node, fault)] : [numberOf(inputs)];
      });
    }
    const fault = 'holds a result, which is not plain data';
    const state = encodeNode(task.state, parent?.state, (kept) => encode(kept, now, node, fault));
    if (state) record.node = state;
    if (!node.branch && node.phase !== 'new') writeFields(task, node, record);
    return record;
  }

  function writeFields(task: TaskImage, node: TaskNode, record: Draft): void {
    checkDeclaredFields(node, task.recipe.original!);
    for (const [index, name] of task.names.entries()) {
      const kept = task.values[index];
      const value = sourceOf(kept);
      // What the constructor put there, replaying puts there again, so that need not be plain data.
      const wasOriginal = isOriginal(task, index);
      if (wasOriginal ? !isObject(value) : declaredFields(node.task)?.includes(name) === false) continue;
      const isVector = kept instanceof Copy && kept.parts.length > 0 && kindOf(kept.value) === 'instance';
      const mayBeLost = wasOriginal || node.task.onRestore !== undefined;
      const fault = !mayBeLost && `holds the field "${name}", which is not plain data`;
      (record.fields ??= {})[name] = encode(isVector && !wasOriginal ? value : kept, now, node, fault);
      if (wasOriginal) (record.original ??= []).push(name);
    }
  }

  if (tasks.some(({ recipe }) => recipe.depth > DEEPEST))
    throw `its tasks are nested more than ${DEEPEST} deep; loop with Repeat, and do not have scripts start each other`;
  const path: [TaskImage, Draft][] = [];
  for (const task of tasks) {
    path.length = task.recipe.depth;
    const [parent, parentRecord] = path.at(-1) ?? [];
    const record = writeTask(task, parent, parentRecord?.children?.length ?? 0);
    if (parentRecord) (parentRecord.children ??= []).push(record);
    path.push([task, record]);
  }
  return [path[0]?.[1], moments];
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
