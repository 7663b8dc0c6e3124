/** What a save knows a task's class by, and which of its fields it holds. */
import { labelOf, type OpenTask, type Task } from '../../core/task.js';

/** A class's list never changes, and every task that is made asks for it. */
const lists = /* @__PURE__ */ new WeakMap<object, readonly string[]>();

/** The names that a task's class and its bases list in `savedFields`. Undefined if its own class lists none. */
export function declaredFields(task: object): readonly string[] | undefined {
  const own = task.constructor as typeof Task;
  if (!Object.hasOwn(own, 'savedFields')) return undefined;
  if (lists.has(own)) return lists.get(own);
  const names = new Set<string>();
  for (let type: typeof Task | null = own; type; type = Object.getPrototypeOf(type) as typeof Task | null) {
    for (const name of type.savedFields ?? []) names.add(name);
  }
  return lists.set(own, [...names]).get(own);
}

/** The fields of a task whose class lists none. */
export function ownFields(task: object): string[] {
  return Object.keys(task).filter((name) => name !== 'agent' && name !== 'random');
}

/**
 * A task's label, and its name if it is a named step. Without a label, its class's name may be a minifier's, so the
 * names of its fields go with that.
 */
export function signatureOf(task: object, fields: object | undefined): string {
  const { stepName } = task as OpenTask;
  const label = labelOf(task);
  if (!Object.hasOwn(task.constructor, 'label')) return `${label}(${Object.keys(fields ?? {}).join()})`;
  return stepName === undefined ? label : `${label} "${stepName}"`;
}

/** Whether a saved signature can be this task's, in a build that a bundler or a minifier may have renamed it in. */
export function isSameTask(saved: string, made: string, task: object): boolean {
  // A step may have been given its name since.
  if (saved === made || made.startsWith(`${saved} "`)) return true;
  const [a, b] = [saved, made].map((signature) => /^_*(.*?)[\d$]*\((.*)\)$/.exec(signature));
  if (!a || !b || (a[1] !== b[1] && Math.min(a[1]!.length, b[1]!.length) > 3)) return false;
  if (a[2] === b[2]) return true;
  // It may have gained fields, if it can fill them in, or if they may be those of a built-in task that it extends.
  const mayGain = 'onMigrate' in task || (task.constructor as typeof Task).savedFields !== undefined;
  return mayGain && a[2]!.split(',').every((name) => !name || b[2]!.split(',').includes(name));
}
