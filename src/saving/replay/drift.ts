/**
 * Telling when replayed code has decided from something that was not recorded, such as `Math.random`. It then asks for
 * the same task with other arguments.
 */
import { isObject } from '../../core/check.js';
import type { Members } from '../../combinators/group.js';
import { Branch } from '../../core/branch.js';
import { hashOfJson, stir } from '../json/json-hash.js';
import { declaredFields } from './task-class.js';

/**
 * The function of the game's that made a task, where that cannot be told from the tree, as for a preset's slot. It is
 * null for one of our presets, whose options an update is free to change.
 */
export const authors = /* @__PURE__ */ new WeakMap<object, object | null>();

/** A fingerprint is four hashes of this many letters, in the order below. The later ones prove less by differing. */
const LETTERS = 3;
/** The code that asked for the task. */
const CODE = 0;
/** Text, switches, and the places that the task has copied. */
const CHOICES = 1;
/** Numbers, which an update may have tuned without a change to that code. */
const NUMBERS = 2;
/** Other places, which may be objects of the game's that have moved since. */
const PLACES = 3;

/** Of a task that has not started, and of the members of a group. */
export function fingerprintOf(asked: object, code: number): string {
  const hashes = [code, 0, 0, 0];
  const add = (part: number, value: unknown): number => (hashes[part] = stir(hashes[part]!, hashOfJson(value)));
  const tasks = [asked];
  for (const task of tasks) {
    if (task instanceof Branch) tasks.push(...((task as { members?: Members }).members?.tasks ?? []));
    else
      for (const [name, value] of Object.entries(task) as [string, { x: unknown; y: unknown }][]) {
        // A class with other fields is other code.
        hashes[CODE]!++;
        if (typeof value === 'number') add(NUMBERS, value);
        else if (isPrimitive(value)) add(CHOICES, value);
        else if (typeof value.x === 'number' && value.constructor === Object)
          add(declaredFields(task)?.includes(name) ? CHOICES : PLACES, [value.x, value.y]);
      }
  }
  return hashes.map((hash) => ((hash >>> 0) + 2 ** 32).toString(36).slice(-LETTERS)).join('');
}

/** The arguments that are put back in a task that has drifted. Its objects are among its saved fields, or are the game's. */
export function argumentsIn(original: Readonly<Record<string, unknown>>): [string, unknown][] {
  return Object.entries(original).filter(([, value]) => isPrimitive(value));
}

function isPrimitive(value: unknown): boolean {
  return !isObject(value) && typeof value !== 'function';
}

/** Compares what one brain asks for in its replays with what it asked for in play. */
export class DriftCheck {
  wantsRetry = false;
  /** For each record that differed in a way that proves nothing: the fingerprint that the replay gave. */
  readonly #earlier = new Map<object, string>();

  /** @param isSameBuild Whether the record is known to have been made by the very code that is running. */
  constructor(private readonly isSameBuild: boolean) {}

  hasDrifted(record: { readonly asked?: string | undefined }, now: string | undefined): boolean {
    const agreesUpTo = (part: number): boolean => now!.startsWith(record.asked!.slice(0, (part + 1) * LETTERS));
    if (!record.asked || !now || now === record.asked || !agreesUpTo(CODE)) return false;
    if (!agreesUpTo(this.isSameBuild ? NUMBERS : CHOICES)) return true;
    // What differs again in another replay has not been tuned or moved.
    const earlier = this.#earlier.get(record);
    this.#earlier.set(record, now);
    this.wantsRetry ||= !earlier;
    return !!earlier && earlier !== now;
  }
}
