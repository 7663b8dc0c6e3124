/** Data is arrays, maps, sets, dates, typed arrays and objects with fields. This reads and fills all alike, one level deep. */
// A date is only a value here. Nothing reads the time of day.
/* oxlint-disable no-restricted-globals */
import { isObject } from '../../core/check.js';

/** What one object held at one moment. A map's keys and values take turns in `values`. */
export interface Contents {
  /** The object itself, which may hold something else by now. */
  readonly source: object;
  /** Undefined unless it is an object with fields. */
  readonly keys: readonly string[] | undefined;
  readonly values: readonly unknown[];
}

type Kind = 'array' | 'object' | 'set' | 'map' | 'instance';
type Fields = Record<string, unknown>;

export function kindOf(value: object): Kind {
  if (Array.isArray(value)) return 'array';
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return 'object';
  return prototype === Set.prototype ? 'set' : prototype === Map.prototype ? 'map' : 'instance';
}

/** Whether a value holds other values, and has no class of its own. */
export function isContainer(value: unknown): value is object {
  return isObject(value) && kindOf(value) !== 'instance';
}

/** Any typed array will do for the compiler. */
export function isTyped(value: object): value is Float64Array {
  return ArrayBuffer.isView(value) && 'length' in value;
}

export function isDate(value: object): value is Date {
  return value instanceof Date;
}

export function contentsOf(source: object): Contents {
  if (Array.isArray(source) || source instanceof Set || isTyped(source))
    return { source, keys: undefined, values: [...source] };
  if (source instanceof Map) return { source, keys: undefined, values: [...source].flat() };
  if (isDate(source)) return { source, keys: undefined, values: [+source] };
  return { source, keys: Object.keys(source), values: Object.values(source) };
}

/** Whether an object holds just these values, under these keys. */
export function holds(target: object, keys: Contents['keys'], values: readonly unknown[]): boolean {
  if (keys) {
    let count = 0;
    for (const key in target) {
      const index = keys[count] === key ? count : keys.indexOf(key);
      // The methods of an old-fashioned class are among its keys.
      if (index < 0 && !Object.hasOwn(target, key)) continue;
      if (index < 0 || !Object.is((target as Fields)[key], values[index])) return false;
      count++;
    }
    return count === keys.length;
  }
  const items = Array.isArray(target) || isTyped(target) ? (target as unknown[]) : contentsOf(target).values;
  if (items.length !== values.length) return false;
  for (let i = 0; i < items.length; i++) if (!Object.is(items[i], values[i])) return false;
  return true;
}

/** Makes an object hold these values and nothing else. A typed array must be of their length. */
export function fill(target: object, keys: Contents['keys'], values: readonly unknown[]): void {
  if (keys) {
    // A script may go through the keys, so their order is kept as well.
    const present = Object.keys(target);
    const firstOdd = present.findIndex((key, i) => key !== keys[i]);
    if (firstOdd >= 0) for (const key of present.slice(firstOdd)) delete (target as Fields)[key];
    keys.forEach((key, i) => key !== '__proto__' && Reflect.set(target, key, values[i]));
  } else if (Array.isArray(target)) {
    target.length = values.length;
    values.forEach((value, i) => (target[i] = value));
  } else if (target instanceof Set) {
    target.clear();
    for (const value of values) target.add(value);
  } else if (target instanceof Map) {
    target.clear();
    for (let i = 0; i < values.length; i += 2) target.set(values[i], values[i + 1]);
  } else if (isDate(target)) target.setTime(values[0] as number);
  else (target as Float64Array).set(values as number[]);
}

/** A new object of the same class, for `fill`. No constructor of a game's is called. */
export function emptyLike(source: object): object {
  if (Array.isArray(source)) return [];
  if (source instanceof Set) return new Set();
  if (source instanceof Map) return new Map();
  if (isTyped(source)) return source.map((item) => item);
  return isDate(source) ? new Date(0) : (Object.create(Object.getPrototypeOf(source) as object) as object);
}

/** The contents of a value and of all that it leads to, each once. */
export function gather(value: object, read: (source: object) => Contents | undefined): Contents[] {
  const first = read(value);
  const parts = first ? [first] : [];
  let seen: Set<object> | undefined;
  for (let i = 0; i < parts.length; i++) {
    for (const item of parts[i]!.values) {
      if (!isObject(item) || (seen ??= new Set([value])).has(item)) continue;
      seen.add(item);
      const part = read(item);
      if (part) parts.push(part);
    }
  }
  return parts;
}
