/** Checks on the shape of a save. A store may change a value's type, which the checksum of version 1 does not show. */
import { isObject } from '../../core/check.js';
import { partsOf, type Kept } from '../replay/copy.js';
import { Stranger } from '../replay/pairing.js';
import type { Json } from '../versions/version-2.js';

export function refuseSave(reason: string): never {
  throw new Error(`world.restore: ${reason}`);
}

export function expectThat(isSound: boolean): asserts isSound {
  if (!isSound) refuseSave('the save is truncated or damaged; use another');
}

export function expectArray<T>(value: readonly T[] | undefined): readonly T[];
export function expectArray(value: Json | undefined): readonly Json[];
export function expectArray(value: unknown): readonly unknown[] {
  expectThat(Array.isArray(value));
  return value as unknown[];
}

/** Data is never opened without the classes of its values. */
export function expectKnown(kept: Kept): Kept {
  for (const { source } of partsOf(kept)) if (source instanceof Stranger) refuseSave(`the save ${source.complaint()}`);
  return kept;
}

export function expectObject<T>(value: T | undefined): T {
  expectThat(isObject(value));
  return value!;
}

/** An object that is not an array. */
export function expectRecord<T>(value: T): T {
  expectThat(!Array.isArray(value));
  return expectObject(value);
}
