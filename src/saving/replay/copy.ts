/** Keeping a user's value as it is now, whatever is done to it later. */
import { isObject, refuse } from '../../core/check.js';
import { getOrMake } from '../../core/get-or-make.js';
import { NONE } from '../../core/none.js';
import { classIdOf, isValue, owned } from './instances.js';
import { contentsOf, emptyLike, fill, gather, holds, isContainer, kindOf, type Contents } from './plain-data.js';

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

export function partsOf(kept: Kept): readonly Contents[] {
  return kept instanceof Copy ? kept.parts : [];
}

/** What an object held, if it is plain data of a kept value. */
export function partIn(kept: Kept, source: unknown): Contents | undefined {
  return kept instanceof Copy ? kept.partOf(source) : undefined;
}

/** How many objects deep a value is. */
export function depthOf({ value, parts }: Copy): number {
  const depths = new Map<unknown, number>().set(value, 1);
  let depth = 0;
  for (const { source, values } of parts) {
    depth = depths.get(source)!;
    for (const item of values) if (isObject(item) && !depths.has(item)) depths.set(item, depth + 1);
  }
  return depth;
}

/** Refuses data that is nested too deep for a save. */
export function checkDepth(subject: string, kept: Kept): void {
  const DEEPEST = 10_000;
  if (kept instanceof Copy && kept.parts.length > DEEPEST && depthOf(kept) > DEEPEST)
    refuse(subject, `nested at most ${DEEPEST} deep (keep a long chain in an array)`, depthOf(kept));
}

export class Copier {
  /** An instance of each class that has been copied, or that the game has named, by the id of that class. */
  readonly samples = new Map<string, object>();

  /** @param referentOf What a save refers to for an object, such as the agent whose body it is. That is never copied. */
  constructor(readonly referentOf: (value: object) => object | undefined) {}

  /** Whether an object is one that is copied. */
  isData(value: object): boolean {
    return !this.referentOf(value) && (kindOf(value) !== 'instance' || isValue(value, this.referentOf));
  }

  /**
   * Whatever is as it was in `previous` is shared with that. A step's result or a task's field may well be a door or a
   * room of the game's, so there an instance is copied only if it holds just numbers, or its class is known to be data.
   * `isOwn` says that the value is an agent's or a system's own, or came from a task's constructor.
   */
  keep(value: unknown, previous?: Kept, isOwn = false): Kept {
    if (!isObject(value) || value === previous) return value;
    const old = previous instanceof Copy && previous.value === value ? previous : undefined;
    if (old?.parts.every(isUnchanged)) return old;

    let owners: Map<object, object> | undefined;
    const parts = gather(value, (source) => {
      const referent = this.referentOf(source);
      if (referent && referent !== source) (owners ??= new Map()).set(source, referent);
      if (referent || (kindOf(source) === 'instance' && !this.#takes(source, isOwn))) return undefined;
      const part = old?.partOf(source);
      return part && isUnchanged(part) ? part : contentsOf(source);
    });
    return parts.length > 0 || owners ? new Copy(value, parts, owners) : value;
  }

  #takes(instance: object, isOwn: boolean): boolean {
    if (!isValue(instance, this.referentOf)) return false;
    const id = classIdOf(instance);
    const takes = isOwn || this.samples.has(id) || Object.values(instance).every((item) => typeof item === 'number');
    if (takes) this.samples.set(id, instance);
    return takes;
  }

  /**
   * A deep copy of the data in a value. Anything else is shared. So is whatever is found by its identity: a set's
   * members, a map's keys, and a frozen instance, which may be one of an enumeration. So is `body`, which is about to be an agent's.
   */
  copy<T>(value: T, body?: object): T {
    const copies = new Map<object, object>();
    const copyOf = (item: unknown): unknown => {
      if (!isObject(item) || item === body || !this.isData(item) || (!isContainer(item) && Object.isFrozen(item)))
        return item;
      // In a plain `{ ...item }`, the engine would allocate every fraction that is later stored.
      // oxlint-disable-next-line typescript/no-misused-spread
      return getOrMake(copies, item, () => (kindOf(item) === 'object' ? { ...NONE, ...item } : emptyLike(item)));
    };
    const copy = copyOf(value) as T;
    // The map grows as it is gone through, so however deep the value is, the stack is not.
    for (const [source, target] of copies) {
      const { keys, values } = contentsOf(source);
      const isShared = (i: number): boolean => source instanceof Set || (source instanceof Map && i % 2 === 0);
      const items = values.map((item, i) => (isShared(i) ? item : copyOf(item)));
      fill(target, keys, items);
      owned.add(target);
    }
    return copy;
  }
}

/** How some data began: an agent's, or a system's. */
export interface DataOrigin {
  readonly defaults: Kept;
  /** The last copy that was taken of it. The next shares with this whatever has not changed. */
  latestData: Kept;
}

export function originOf(defaults: Kept): DataOrigin {
  return { defaults, latestData: undefined };
}

/** Whether `revert` would be enough: of the objects in a value, only the library's own have changed. */
export function canRevert(kept: Kept): boolean {
  return partsOf(kept).every((part) => isUnchanged(part) || owned.has(part.source));
}

/** Gives back the very value that was kept, with each of the library's own objects in it as it was. */
export function revert(kept: Kept): unknown {
  if (!(kept instanceof Copy)) return kept;
  for (const part of kept.parts) {
    if (!isUnchanged(part) && owned.has(part.source)) fill(part.source, part.keys, part.values);
  }
  return kept.value;
}

function isUnchanged({ source, keys, values }: Contents): boolean {
  return holds(source, keys, values);
}
