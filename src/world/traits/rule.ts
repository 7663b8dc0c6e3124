import { checkBoolean, checkNotNegative, checkString, isObject, refuse } from '../../core/check.js';
import { checkPoint, type Point } from '../../terrain/point.js';
import { checkDistance } from './units.js';

/** A figure's default, and the check for a value given in its place. A default in cells makes it a distance. */
export type Rule = readonly [fallback: unknown, check?: (subject: string, value: unknown) => unknown];

/** Checks that a value is of the same kind as its default. A number must be 0 or more. */
export function checkLike(subject: string, value: unknown, fallback: unknown): unknown {
  if (typeof fallback === 'boolean') return checkBoolean(subject, value);
  if (typeof fallback === 'number') return checkNotNegative(subject, value);
  if (typeof fallback === 'string') return checkString(subject, value);
  if (Array.isArray(fallback)) {
    if (!Array.isArray(value)) refuse(subject, 'an array', value);
    (value as Point[]).forEach((item, index) => item?.x !== undefined && checkPoint(`${subject}[${index}]`, item));
  }
  return isObject(fallback) && 'cells' in fallback ? checkDistance(subject, value) : value;
}
