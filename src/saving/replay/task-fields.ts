/** Giving a leaf that has been made again the fields that it had. */
import { isObject } from '../../core/check.js';
import { pathOf } from '../../core/describe.js';
import type { TaskNode } from '../../core/node.js';
import { Copy, sourceOf } from './copy.js';
import type { Rebuilder } from './rebuilder.js';
import { notesOn } from './recorder.js';
import type { TaskImage } from './records.js';
import { declaredFields } from './task-class.js';

type Leaf = Record<string, unknown>;

/** Whether a field still held what the constructor put there. Replaying puts that there again. */
export function isOriginal({ recipe: { original = {} }, names, values }: TaskImage, index: number): boolean {
  const name = names[index]!;
  return name in original && Object.is(sourceOf(values[index]), original[name]);
}

/**
 * A field that the image lacks keeps what the constructor gave it. Returns those that the task has gained since a save,
 * if any. Throws if it cannot take the image's fields, or fill in the new ones.
 */
export function writeFields(node: TaskNode, image: TaskImage, rebuilder: Rebuilder): string[] | undefined {
  const { copier, isFromSave } = rebuilder;
  const task = node.task as unknown as Leaf;
  const declared = declaredFields(task);
  for (const [index, name] of image.names.entries()) {
    const kept = image.values[index];
    const wasOriginal = isOriginal(image, index);
    const isReference = kept instanceof Copy ? kept.parts.length === 0 : isObject(kept) && !!copier.referentOf(kept);
    if (declared && !Object.hasOwn(task, name)) throw new Error(`${pathOf(node)} no longer has the field "${name}"`);
    if (declared && !declared.includes(name)) {
      if (!wasOriginal) throw new Error(`${pathOf(node)} no longer saves the field "${name}"`);
      // Version 1 of the format holds a copy of every option.
      if (!isReference) continue;
    }
    if (wasOriginal && !isFromSave && !isReference && !(kept instanceof Copy)) continue;
    if (typeof kept !== 'function') task[name] = rebuilder.put(kept, wasOriginal ? task[name] : undefined, wasOriginal);
    // A function that the old task made would go on acting on the old task.
    else if (!node.task.onRestore) throw new Error(`${pathOf(node)} holds a function in the field "${name}"`);
  }
  const gained = isFromSave ? gainedFields(node, image) : [];
  if (gained.length === 0) return undefined;
  if (node.task.onMigrate) return gained;
  throw new Error(`${pathOf(node)} has gained the field "${gained[0]}", but no onMigrate`);
}

/** The fields that a task has and its image's class had not. `state.count` is a key of the object in a field. */
function gainedFields(node: TaskNode, { recipe, state }: TaskImage): string[] {
  const task = node.task as unknown as Leaf;
  const { shape = [], signature } = notesOn(node);
  // Version 1 of the format has no shapes, but the signature of a task with no label lists its fields.
  const listed = node.task.onMigrate && signature.endsWith(')') ? recipe.signature.split(/[(,)]/) : undefined;
  const had = recipe.shape ?? listed;
  if (!had || state.phase === 'new') return [];
  return shape.filter((path) => {
    if (had.includes(path)) return false;
    const [name, key] = path.split('.') as [string, string?];
    // An object that is the host's may gain keys, and is left with them.
    return key === undefined || (had.includes(name) && isObject(task[name]) && !(key in task[name]));
  });
}
