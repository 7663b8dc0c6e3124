import { pathOf } from '../../core/describe.js';
import type { TaskNode } from '../../core/node.js';
import { Copy, sourceOf, type Kept } from '../replay/copy.js';
import { isObject, kindOf } from '../replay/plain-data.js';
import type { Inputs, TaskImage } from '../replay/records.js';
import { declaredFields, ownFields } from '../replay/task-class.js';
import { isOriginal } from '../replay/task-fields.js';
import { dataIn, type AgentImage } from '../image.js';
import type { Json, TaskRecord } from '../versions/version-2.js';
import type { DataWriter } from './data-history.js';
import type { Encoder } from './encoder.js';
import { encodeNode } from './node-json.js';

/** `JSON.stringify` runs out of stack on a tree that is much deeper than this. */
const DEEPEST = 750;

type Draft = { -readonly [Key in keyof TaskRecord]: TaskRecord[Key] } & { children?: TaskRecord[] };

/** Writes the tree of an image that has just been taken. Throws the reason, as a string, if it cannot be made again. */
export class BrainWriter {
  /** Moments are numbered in the order of `momentsOf`. */
  #moments = 0;

  constructor(
    private readonly image: AgentImage,
    private readonly encoder: Encoder,
    private readonly data: DataWriter,
    private readonly reference: string,
  ) {}

  write(tasks: readonly TaskImage[]): TaskRecord | undefined {
    if (tasks.some(({ recipe }) => recipe.depth > DEEPEST))
      throw `its tasks are nested more than ${DEEPEST} deep; loop with Repeat, and do not have scripts start each other`;
    const path: [TaskImage, Draft][] = [];
    for (const task of tasks) {
      path.length = task.recipe.depth;
      const [parent, parentRecord] = path.at(-1) ?? [];
      const record = this.#writeTask(task, parent);
      if (parentRecord) (parentRecord.children ??= []).push(record);
      path.push([task, record]);
    }
    return path[0]?.[1];
  }

  #writeTask(task: TaskImage, parent: TaskImage | undefined): Draft {
    const { signature, slot, made, steps } = task.recipe;
    const node = task.node as TaskNode;
    if (task.problem) throw task.problem;
    const record: Draft = { task: signature };
    if (slot > 0) record.slot = slot;
    if (made) {
      const fault = (): string => `${pathOf(node.parent!)} was triggered by a value that is not plain data`;
      record.made = [this.#moments++, this.#encode(made.argument, made.inputs, fault)];
    }
    if (task.stepCount > 0) {
      record.steps = steps!.slice(0, task.stepCount).map(({ inputs, task: label, failed, value }) => {
        const fault = (): string => `${pathOf(node)} > ${label} gave a value that is not plain data`;
        return label ? [this.#moments++, label, failed, this.#encode(value, inputs, fault)] : [this.#moments++];
      });
    }
    const fault = (): string => `${pathOf(node)} holds a result, which is not plain data`;
    const state = encodeNode(task.state, parent?.state, (kept) => this.#encode(kept, this.image.inputs, fault));
    if (state) record.node = state;
    if (!node.branch && node.phase !== 'new') this.#writeFields(task, record);
    return record;
  }

  #writeFields(task: TaskImage, record: Draft): void {
    const node = task.node as TaskNode;
    const { original } = task.recipe;
    checkDeclaredFields(node, original!);
    const fields: Record<string, Json> = {};
    const originals = [];
    for (const [index, name] of task.names.entries()) {
      const kept = task.values[index];
      const value = sourceOf(kept);
      // What the constructor put there, replaying puts there again, so that need not be plain data.
      const wasOriginal = isOriginal(task, index);
      if (wasOriginal ? !isObject(value) : declaredFields(node.task)?.includes(name) === false) continue;
      if (wasOriginal) originals.push(name);
      const fault = (): string => `${pathOf(node)} holds the field "${name}", which is not plain data`;
      const isVector = kept instanceof Copy && kept.parts.length > 0 && kindOf(kept.value) === 'instance';
      const mayBeLost = wasOriginal || node.task.onRestore !== undefined;
      fields[name] = this.#encode(isVector && !wasOriginal ? value : kept, this.image.inputs, !mayBeLost && fault);
    }
    if (Object.keys(fields).length > 0) record.fields = fields;
    if (originals.length > 0) record.original = originals;
  }

  /** An object that is also in the agent's data at that moment is written as a link to it. */
  #encode(kept: Kept, moment: Inputs, fault: (() => string) | false): Json {
    const { encoder, image } = this;
    const { unsaved } = encoder;
    const data = dataIn(moment);
    const json = encoder.kept(kept, (value) =>
      value === image.agent.data && value === sourceOf(data)
        ? ['~data', this.reference]
        : this.data.wordFor(data, value),
    );
    if (fault && encoder.unsaved > unsaved) throw fault();
    return json;
  }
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
