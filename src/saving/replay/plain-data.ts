import { getOrMake } from '../../core/get-or-make.js';
import { isObject } from '../../core/check.js';

/** Plain data is arrays, object literals, maps and sets. This reads and fills all four alike, one level deep. */

/** What one object held at one moment. A map's keys and values take turns in `values`. */
export interface Contents {
  /** The object itself, which may hold something else by now. */
  readonly source: object;
  /** Undefined for an array, a set or a map. */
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

/** Whether a value is plain data that holds other values. */
export function isContainer(value: unknown): value is object {
  return isObject(value) && kindOf(value) !== 'instance';
}

export function contentsOf(source: object): Contents {
  if (Array.isArray(source) || source instanceof Set) return { source, keys: undefined, values: [...source] };
  if (source instanceof Map) return { source, keys: undefined, values: [...source].flat() };
  return { source, keys: Object.keys(source), values: Object.values(source) };
}

/** Whether an object holds just these values, under these keys. */
export function holds(target: object, keys: Contents['keys'], values: readonly unknown[]): boolean {
  if (keys) {
    let count = 0;
    for (const key in target) {
      const index = keys[count] === key ? count : keys.indexOf(key);
      if (index < 0 || !Object.is((target as Fields)[key], values[index])) return false;
      count++;
    }
    return count === keys.length;
  }
  const items = Array.isArray(target) ? (target as unknown[]) : contentsOf(target).values;
  if (items.length !== values.length) return false;
  for (let i = 0; i < items.length; i++) if (!Object.is(items[i], values[i])) return false;
  return true;
}

/** Makes an object hold these values and nothing else. */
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
  }
}

/** A new object of the same kind that holds nothing. */
export function emptyLike(source: object): object {
  if (Array.isArray(source)) return [];
  if (source instanceof Set) return new Set();
  return source instanceof Map ? new Map() : (Object.create(Object.getPrototypeOf(source) as object) as object);
}

/** Whether this one of an object's values is a set's member or a map's key, which a copy could not stand for. */
export function isShared(source: object, index: number): boolean {
  return source instanceof Set || (source instanceof Map && index % 2 === 0);
}

/** A deep copy of the plain data in a value. Anything else is shared, as are a set's members and a map's keys. */
export function copyPlain<T>(value: T): T {
  const copies = new Map<object, object>();
  const copyOf = (item: unknown): unknown => {
    if (!isContainer(item)) return item;
    return getOrMake(copies, item, () => (kindOf(item) === 'object' ? { ...item } : emptyLike(item)));
  };
  const copy = copyOf(value) as T;
  // The map grows as it is gone through, so however deep the value is, the stack is not.
  for (const [source, target] of copies) {
    const { keys, values } = contentsOf(source);
    const items = values.map((item, i) => (isShared(source, i) ? item : copyOf(item)));
    fill(target, keys, items);
  }
  return copy;
}
