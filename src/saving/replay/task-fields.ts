/** Giving a leaf that has been made again the fields that it had. */
import { pathOf } from '../../core/describe.js';
import type { TaskNode } from '../../core/node.js';
import { Copy, sourceOf } from './copy.js';
import { isObject } from './plain-data.js';
import type { Rebuilder } from './rebuilder.js';
import { notesOn } from './recorder.js';
import { SavedNode, type TaskImage } from './records.js';
import { declaredFields } from './task-class.js';

type Leaf = Record<string, unknown>;

/** Whether a field still held what the constructor put there. Replaying puts that there again. */
export function isOriginal({ recipe: { original = {} }, names, values }: TaskImage, index: number): boolean {
  const name = names[index]!;
  return name in original && Object.is(sourceOf(values[index]), original[name]);
}

/** A field that the image lacks keeps what the constructor gave it. Throws if the task cannot take the rest. */
export function writeFields(node: TaskNode, image: TaskImage, rebuilder: Rebuilder): void {
  const task = node.task as unknown as Leaf;
  const declared = declaredFields(task);
  for (const [index, name] of image.names.entries()) {
    const kept = image.values[index];
    const wasOriginal = isOriginal(image, index);
    const isReference =
      kept instanceof Copy ? kept.parts.length === 0 : isObject(kept) && !!rebuilder.copier.referentOf(kept);
    if (declared && !Object.hasOwn(task, name)) throw new Error(`${pathOf(node)} no longer has the field "${name}"`);
    if (declared && !declared.includes(name)) {
      if (!wasOriginal) throw new Error(`${pathOf(node)} no longer saves the field "${name}"`);
      // Version 1 of the format holds a copy of every option.
      if (!isReference) continue;
    }
    const isInSave = image.node instanceof SavedNode;
    if (wasOriginal && !isInSave && !isReference && !(kept instanceof Copy)) continue;
    if (typeof kept !== 'function') task[name] = rebuilder.put(kept, wasOriginal ? task[name] : undefined, wasOriginal);
    // A function that the old task made would go on acting on the old task.
    else if (!node.task.onRestore) throw new Error(`${pathOf(node)} holds a function in the field "${name}"`);
  }
}

/**
 * The fields that a leaf has and its class in a save had not, if any. `state.count` is a key of the object in a field.
 * Throws if the task cannot fill them in.
 */
export function gainedFields(node: TaskNode, { node: saved, recipe, state }: TaskImage): string[] | undefined {
  if (node.branch || !(saved instanceof SavedNode) || state.phase === 'new') return undefined;
  const task = node.task as unknown as Leaf;
  const { shape = [], signature } = notesOn(node);
  // Version 1 of the format has no shapes, but the signature of a task with no label lists its fields.
  const listed = node.task.onMigrate && signature.endsWith(')') ? recipe.signature.split(/[(,)]/) : undefined;
  const had = recipe.shape ?? listed;
  const gained = shape.filter((path) => {
    if (!had || had.includes(path)) return false;
    const [name, key] = path.split('.') as [string, string?];
    // An object that is the host's may gain keys, and is left with them.
    return key === undefined || (had.includes(name) && isObject(task[name]) && !(key in task[name]));
  });
  if (gained.length === 0) return undefined;
  if (node.task.onMigrate) return gained;
  throw new Error(`${pathOf(node)} has gained the field "${gained[0]}", but no onMigrate`);
}
