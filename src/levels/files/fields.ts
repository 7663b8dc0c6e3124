import { show } from '../../core/check.js';
import { MAX_DEPTH, fail } from '../limits.js';

/** No editor writes a number beyond this, and sums of such numbers stay exact. */
const LARGEST = 2 ** 40;

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The number that a value is or spells, or else NaN. */
export function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.trim() !== '' ? Number(value) : NaN;
}

/** A value as it reads in an error message, cut short if a damaged file has made it long. */
export function excerpt(value: unknown): string {
  return show(typeof value === 'string' && value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

/**
 * One record of an untrusted file. Each getter gives the type asked for, or its fallback when the field is absent, or
 * throws an error that names the file, the record and the field. XML's strings count as the numbers they spell.
 */
export class Fields {
  constructor(
    readonly file: string,
    readonly values: Readonly<Record<string, unknown>>,
    private readonly label = '',
    private readonly depth = 0,
  ) {}

  /** The same record under the name that errors should give it, such as `layer "Walls"`. */
  called(label: string): Fields {
    return new Fields(this.file, this.values, label, this.depth);
  }

  labelled(problem: string): string {
    return this.label === '' ? problem : `${this.label}: ${problem}`;
  }

  fail(problem: string, cause?: unknown): never {
    return fail(this.file, this.labelled(problem), cause);
  }

  refuse(key: string, wanted: string, value = this.values[key]): never {
    return this.fail(`${key} must be ${wanted}, got ${excerpt(value)}`);
  }

  has(key: string): boolean {
    return this.values[key] !== undefined && this.values[key] !== null;
  }

  text(key: string, fallback?: string): string {
    const value = this.values[key] ?? fallback;
    return typeof value === 'string' ? value : this.refuse(key, 'text');
  }

  number(key: string, fallback?: number): number {
    // A null is what JSON makes of NaN, so it does not count as absent.
    const value = toNumber(this.values[key] === undefined ? fallback : this.values[key]);
    return Math.abs(value) <= LARGEST ? value : this.refuse(key, 'a number within ±2^40');
  }

  whole(key: string, least: number, fallback?: number): number {
    const value = this.number(key, fallback);
    if (Number.isInteger(value) && value >= least) return value;
    return this.refuse(key, least === -Infinity ? 'a whole number' : `a whole number, ${least} or more`);
  }

  flag(key: string, fallback = false): boolean {
    const value = this.values[key] ?? fallback;
    if (value === true || value === 1 || value === 'true' || value === '1') return true;
    if (value === false || value === 0 || value === 'false' || value === '0') return false;
    return this.refuse(key, 'true or false');
  }

  array(key: string, fallback?: readonly unknown[]): readonly unknown[] {
    const value = this.values[key] ?? fallback;
    return Array.isArray(value) ? value : this.refuse(key, 'a list');
  }

  /** An array of two numbers. */
  pair(key: string): readonly [number, number] {
    const [x, y] = this.array(key);
    const pair = this.nested(key, { [`${key}[0]`]: x, [`${key}[1]`]: y });
    return [pair.number(`${key}[0]`), pair.number(`${key}[1]`)];
  }

  /** The record under a key. Empty if absent. */
  record(key: string): Fields {
    return this.nested(key, this.values[key] ?? {});
  }

  /** The records listed under a key. */
  list(key: string, fallback?: readonly []): Fields[] {
    return this.array(key, fallback).map((item) => this.nested(`each of ${key}`, item));
  }

  /** A record found somewhere within this one. */
  nested(key: string, value: unknown): Fields {
    if (!isRecord(value)) return this.refuse(key, 'an object', value);
    if (this.depth >= MAX_DEPTH) this.fail(`it is nested deeper than the limit of ${MAX_DEPTH}`);
    return new Fields(this.file, value, this.label, this.depth + 1);
  }
}
