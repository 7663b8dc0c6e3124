/** Keeping a user's value as it is now, whatever is done to it later. */
import { isObject } from '../../core/check.js';
import { contentsOf, fill, holds, isShared, kindOf, type Contents } from './plain-data.js';

/** A value as it was: a `Copy` if it could change, and otherwise the value itself. */
export type Kept = unknown;

/**
 * What each object in a value held. It is a flat list, parents first, so that data with links and cycles costs no more
 * than a tree. It also remembers which object was which, so that whoever holds one of them still does after a restore.
 */
export class Copy {
  #bySource: Map<unknown, Contents> | undefined;

  constructor(
    readonly value: object,
    readonly parts: readonly Contents[],
    /** Whose each body in it was. By the time that it is saved, a body may be another's. */
    readonly owners?: ReadonlyMap<object, object>,
    /** True for data from version 1 of the format, which does not say which object is which. */
    readonly isAnonymous = false,
  ) {}

  /** What an object held, unless it is not plain data of this value. */
  partOf(source: unknown): Contents | undefined {
    if (!isObject(source)) return undefined;
    if (this.parts.length <= 8) return this.parts.find((part) => part.source === source);
    return (this.#bySource ??= new Map(this.parts.map((part) => [part.source, part]))).get(source);
  }
}

/** The value that was kept, as it is now. */
export function sourceOf(kept: Kept): unknown {
  return kept instanceof Copy ? kept.value : kept;
}

/** What an object held, if it is plain data of a kept value. */
export function partIn(kept: Kept, source: unknown): Contents | undefined {
  return kept instanceof Copy ? kept.partOf(source) : undefined;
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

export class Copier {
  /** @param referentOf What in the world an object is, or is the body of. Such an object is never copied. */
  constructor(readonly referentOf: (value: object) => object | undefined) {}

  /** Whatever is as it was in `previous` is shared with that. A task's field may also be an engine's vector. */
  keep(value: unknown, previous?: Kept, isField = false): Kept {
    if (!isObject(value) || value === previous) return value;
    const old = previous instanceof Copy && previous.value === value ? previous : undefined;
    if (old?.parts.every(isUnchanged)) return old;

    let owners: Map<object, object> | undefined;
    const parts = gather(value, (source) => {
      const referent = this.referentOf(source);
      if (referent && referent !== source) (owners ??= new Map()).set(source, referent);
      if (referent) return undefined;
      if (kindOf(source) === 'instance' && !(isField && source === value && isOnlyNumbers(source))) return undefined;
      const part = old?.partOf(source);
      return part && isUnchanged(part) ? part : contentsOf(source);
    });
    return parts.length > 0 || owners ? new Copy(value, parts, owners) : value;
  }
}

/** How some plain data began: an agent's, or a system's. */
export interface DataOrigin {
  readonly defaults: Kept;
  /** The objects that the library made for it, and so may write to. Any other may be the host's. */
  readonly owned: WeakSet<object>;
  /** The last copy that was taken of it. The next shares with this whatever has not changed. */
  latestData: Kept;
}

/** For data that has just been made with `copyPlain`, which copies all but what is in a set or is a map's key. */
export function originOf(defaults: Kept): DataOrigin {
  const parts = defaults instanceof Copy ? defaults.parts : [];
  const owned = new WeakSet(parts.slice(0, 1).map(({ source }) => source));
  for (const { source, values } of parts) {
    if (!owned.has(source)) continue;
    for (const [i, value] of values.entries())
      if (partIn(defaults, value) && !isShared(source, i)) owned.add(value as object);
  }
  return { defaults, owned, latestData: defaults };
}

/** Whether `revert` would be enough: of the objects in a value, only those in `owned` have changed. */
export function canRevert(kept: Kept, owned: WeakSet<object>): boolean {
  return !(kept instanceof Copy) || kept.parts.every((part) => isUnchanged(part) || owned.has(part.source));
}

/** Gives back the very value that was kept, with each of its objects that is in `owned` as it was. */
export function revert(kept: Kept, owned: WeakSet<object>): unknown {
  if (!(kept instanceof Copy)) return kept;
  for (const part of kept.parts) {
    if (!isUnchanged(part) && owned.has(part.source)) fill(part.source, part.keys, part.values);
  }
  return kept.value;
}

function isUnchanged({ source, keys, values }: Contents): boolean {
  return holds(source, keys, values);
}

function isOnlyNumbers(instance: object): boolean {
  const values = Object.isFrozen(instance) ? [] : Object.values(instance);
  return values.length > 0 && values.every((item) => typeof item === 'number');
}
