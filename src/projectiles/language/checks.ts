/** Guards that give back a frozen copy, so that a definition cannot change once it has been checked. */
import { checkBounded, checkOptions, refuse } from '../../index.js';
import type { Distance } from '../../index.js';

/** Checks a value, and returns what is to be kept of it. */
export type Copier = (subject: string, value: never) => unknown;

/** Copies the fields that are given. They come in the table's order, so equal definitions have equal JSON. */
export function copyFields<T extends object>(subject: string, given: T, table: Readonly<Record<string, Copier>>): T {
  checkOptions(subject, given, Object.keys(table));
  const copy: Record<string, unknown> = {};
  const joint = subject.includes(': ') ? '.' : ': ';
  for (const [key, copier] of Object.entries(table)) {
    const value = (given as Record<string, never>)[key];
    if (value !== undefined) copy[key] = copier(subject + joint + key, value);
  }
  return Object.freeze(copy) as T;
}

export function copyDistance(distance: Distance): Distance {
  return typeof distance === 'number' ? distance : Object.freeze({ cells: distance.cells });
}

/** A finite distance of 0 or more. */
export function copyLength(subject: string, distance: Distance): Distance {
  return copyDistance(checkBounded(subject, distance));
}

/** A finite distance that may be negative, as `{ cells: -2 }` is. */
export function copySignedLength(subject: string, distance: Distance): Distance {
  const count: unknown = typeof distance === 'object' && distance !== null ? distance.cells : distance;
  if (!Number.isFinite(count)) refuse(subject, 'a finite number, in world units or cells(n)', count ?? distance);
  return copyDistance(distance);
}

/** The copier for an `Amount` whose values go through this one. */
export function amountOf(copyValue: Copier): Copier {
  const copyAmount = (subject: string, amount: unknown): unknown => {
    const key = ['random', 'difficulty'].find((name) => Reflect.get(Object(amount) as object, name) !== undefined);
    if (!key) return copyValue(subject, amount as never);
    return copyFields(subject, amount as object, {
      [key]: (path: string, ends: unknown) => {
        if (!Array.isArray(ends) || ends.length !== 2) refuse(path, 'its two ends, such as [1, 3]', ends);
        return Object.freeze([0, 1].map((end) => copyAmount(`${path}[${end}]`, ends[end])));
      },
    });
  };
  return copyAmount;
}

export function inUnits(distance: Distance, unit: number): number {
  return typeof distance === 'number' ? distance : distance.cells * unit;
}
