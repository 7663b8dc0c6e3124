import { isObject } from '../../core/check.js';
import { getOrMake } from '../../core/get-or-make.js';
import { Copy, partsOf, type Copier, type Kept } from './copy.js';
import { classIdOf, owned } from './instances.js';
import { contentsOf, fill, holds, isTyped, kindOf, type Contents } from './plain-data.js';

/** Stands in a save for an instance of a class that the world has not met. Only one that is in its place can hold it. */
export class Stranger {
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  /** A method, so that it is not among the fields. */
  complaint(): string {
    return `holds an instance of ${this.#name}, a class that this world has not met; list it in the world's known`;
  }
}

/** Which live object stands for which kept one, in a whole restore. That is how what was shared stays so. */
export class Pairing {
  readonly lives = new Map<unknown, object>();
  readonly sources = new Map<unknown, object>();
  /** For a source whose object has been replaced: the rebuilder that did so last. */
  readonly makers = new Map<object, unknown>();
  /** The host's objects that already hold what they are to end with. A replay may write to them meanwhile. */
  readonly borrowed = new Map<object, Contents>();
  /** Whether any object of a snapshot has been replaced, other than one that a task's constructor made. */
  hasReplaced = false;

  /** @param isUnlinked For a save of version 1 or 2, which does not say what agents shared. */
  constructor(
    readonly copier: Copier,
    readonly isUnlinked = false,
  ) {}

  /** Whether any of these values has an object that another has taken the place of. */
  isOutdated(values: readonly Kept[]): boolean {
    return values.some((kept) => partsOf(kept).some(({ source }) => (this.lives.get(source) ?? source) !== source));
  }

  pair(source: object, live: object): void {
    this.lives.set(source, live);
    if (!this.sources.has(live)) this.sources.set(live, source);
  }

  /** An agent's data and a system's state stay the same object, whoever else refers to them. */
  keepRoot(kept: Kept, root: unknown): void {
    if (!(kept instanceof Copy) || this.lives.has(kept.value) || this.sources.has(root)) return;
    if (!this.canHold(root, kept.value)) return;
    owned.add(root);
    this.pair(kept.value, root);
  }

  /** Whether a value could be filled with what a source held. With `isOfAnyClass`, the value's own class will do. */
  canHold(value: unknown, source: object, isOfAnyClass = source instanceof Stranger): value is object {
    if (!isObject(value) || kindOf(value) !== kindOf(source) || !this.copier.isData(value)) return false;
    if (kindOf(value) !== 'instance') return true;
    if (isOfAnyClass && contentsOf(value).keys && contentsOf(source).keys) return true;
    return classIdOf(value) === classIdOf(source) && (!isTyped(value) || value.length === (source as []).length);
  }

  /** Call it when some data has just been put as it is to end up. */
  borrow(data: Kept): void {
    for (const { source } of partsOf(data)) {
      const live = this.lives.get(source)!;
      if (!owned.has(live)) getOrMake(this.borrowed, live, () => contentsOf(live));
    }
  }

  giveBack(): void {
    for (const [live, { keys, values }] of this.borrowed) if (!holds(live, keys, values)) fill(live, keys, values);
  }
}
