/**
 * Telling when replayed code has decided from something that was not recorded, such as `Math.random`. It then asks for
 * the same task with other arguments.
 */
import { isObject } from '../../core/check.js';
import { Branch } from '../../core/branch.js';
import { hashOfJson } from '../json/json-hash.js';
import { declaredFields } from './task-class.js';

/**
 * The function of the game's that made a task, where that cannot be told from the tree, as for a preset's slot. It is
 * null for one of our presets, whose options an update is free to change.
 */
export const authors = /* @__PURE__ */ new WeakMap<object, object | null>();

/** A fingerprint is a number of four digits in this base, each a hash. The later ones prove less by differing. */
const BASE = 0x2000;
/** The code that asked for the task. */
const CODE = 0;
/** Text, switches, and the places that the task has copied. */
const CHOICES = 1;
/** Numbers, which an update may have tuned without a change to that code. */
const NUMBERS = 2;
/** Other places, which may be objects of the game's that have moved since. */
const PLACES = 3;

/** Of a task that has not started, and of the members of a group. */
export function fingerprintOf(asked: object, code: number): number {
  const hashes = [code, 0, 0, 0];
  // A sum, since the order of a class's fields may change from one build to the next.
  const add = (part: number, value: unknown): number => (hashes[part]! += hashOfJson(value));
  const tasks = [asked] as Record<string, unknown>[];
  for (const task of tasks) {
    if (task instanceof Branch) for (const member of membersOf(task) ?? []) tasks.push(member);
    else
      for (const name in task) {
        const value = task[name] as { x: unknown; y: unknown };
        // A class with other fields is other code.
        hashes[CODE]!++;
        if (!value) continue;
        if (isPrimitive(value)) add(typeof value === 'number' ? NUMBERS : CHOICES, value);
        else if (typeof value.x === 'number' && value.constructor === Object)
          add(declaredFields(task)?.includes(name) ? CHOICES : PLACES, [value.x, value.y]);
      }
  }
  return hashes.reduce((digits, hash) => digits * BASE + (hash & (BASE - 1)), 0);
}

/** The tasks of a group. */
export function membersOf(task: object): readonly never[] | undefined {
  const body = (task as Branch<unknown, unknown>).givenBody?.();
  return Array.isArray(body) ? (body as never[]) : undefined;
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
  readonly #earlier = new Map<object, number>();

  /** @param isSameBuild Whether the record is known to have been made by the very code that is running. */
  constructor(private readonly isSameBuild: boolean) {}

  hasDrifted(record: { readonly asked?: number | undefined }, now: number | undefined): boolean {
    const { asked } = record;
    if (!asked || !now || now === asked) return false;
    // The first digit that differs.
    let part = PLACES;
    for (let unit = BASE; part > CODE && Math.floor(now / unit) !== Math.floor(asked / unit); unit *= BASE) part--;
    if (part <= (this.isSameBuild ? NUMBERS : CHOICES)) return part > CODE;
    // What differs again in another replay has not been tuned or moved.
    const earlier = this.#earlier.get(record);
    this.#earlier.set(record, now);
    this.wantsRetry ||= !earlier;
    return !!earlier && earlier !== now;
  }
}
