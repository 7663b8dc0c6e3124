/** Saving the fields of a task that runs no others, and putting them back. */
import { pathOf } from '../core/describe.js';
import type { TaskNode } from '../core/node.js';
import type { Task } from '../core/task.js';
import { notesOn } from './recorder.js';
import type { Json, TaskRecord, ValueDecoder, ValueEncoder } from './records.js';

type Leaf = Record<string, unknown>;

/** The names that a task's class and its bases list in `savedFields`. Undefined if its own class lists none. */
function declaredFields(task: object): string[] | undefined {
  if (!Object.hasOwn(task.constructor, 'savedFields')) return undefined;
  const names: string[] = [];
  for (let type = task.constructor as typeof Task | null; type; type = Object.getPrototypeOf(type) as typeof type) {
    if (Object.hasOwn(type, 'savedFields')) names.push(...type.savedFields!);
  }
  return names;
}

/** Throws the reason, as a string, if the task could not be put back as it is. */
export function writeFields(node: TaskNode, encoder: ValueEncoder): Pick<TaskRecord, 'fields' | 'original'> {
  const task = node.task as unknown as Leaf;
  const before = notesOn(node).original!;
  const declared = declaredFields(task);
  const missing = declared?.find((name) => !Object.hasOwn(task, name));
  if (missing) throw `${pathOf(node)} lists "${missing}" in savedFields, but has no such field`;

  const fields: Record<string, Json> = {};
  const original = [];
  for (const [name, value] of Object.entries(task)) {
    if (name === 'agent' || name === 'random') continue;
    // What the constructor put there, replaying puts there again, so that need not be plain data.
    const isOriginal = Object.is(value, before[name]);
    if (isOriginal && (typeof value !== 'object' || !value) && name in before) continue;
    if (declared && !declared.includes(name)) {
      if (!isOriginal && !node.task.onRestore)
        throw `${pathOf(node)} has changed "${name}", which is not in its savedFields`;
      // An agent that the constructor was given may have to be made again by a restore, so a reference to it is kept.
      if (!isOriginal || !encoder.isReference(value)) continue;
    }
    if (isOriginal) original.push(name);
    const { opaque } = encoder;
    fields[name] = encoder.encodeField(value, node.runner.agent, isOriginal);
    const isLost = encoder.opaque > opaque && !isOriginal && !node.task.onRestore;
    if (isLost) throw `${pathOf(node)} holds the field "${name}", which is not plain data`;
  }
  return { ...(Object.keys(fields).length > 0 && { fields }), ...(original.length > 0 && { original }) };
}

/** A field that the record lacks keeps what the constructor gave it. One that the task lacks is an error. */
export function readFields(node: TaskNode, { fields = {}, original }: TaskRecord, decoder: ValueDecoder): void {
  const task = node.task as unknown as Leaf;
  const declared = declaredFields(task);
  for (const [name, json] of Object.entries(fields as Record<string, Json>)) {
    const isOriginal = original?.includes(name) ?? false;
    if (declared && !Object.hasOwn(task, name)) throw new Error(`${pathOf(node)} no longer has the field "${name}"`);
    if (declared && !declared.includes(name)) {
      if (!isOriginal) throw new Error(`${pathOf(node)} no longer saves the field "${name}"`);
      // Version 1 holds a copy of every option. Writing that back would change an object that others share.
      if (!decoder.isReference(json)) continue;
    }
    task[name] = isOriginal ? decoder.decodeInto(json, task[name]) : decoder.decode(json);
  }
}
