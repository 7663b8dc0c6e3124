/** What a save can only refer to: the game's classes, its brains, and any other thing that it has given a name. */
import { isObject } from '../core/check.js';
import { getOrMake } from '../core/get-or-make.js';
import { hashOfCode } from './json/json-hash.js';
import type { Copier } from './replay/copy.js';
import { classIdOf, namedClasses } from './replay/instances.js';
import { Stranger } from './replay/pairing.js';
import { emptyLike } from './replay/plain-data.js';

/** The names of brains that no game has named. They are counted across worlds, so that none is taken for another. */
const madeNames = /* @__PURE__ */ new WeakMap<object, string>();
let made = 0;

export class Known {
  /** What the game has named, and the brains of this world's saves. */
  readonly byName = new Map<string, unknown>();
  readonly given = new Map<unknown, string>();

  constructor(
    known: Readonly<Record<string, unknown>>,
    private readonly copier: Copier,
  ) {
    for (const [name, value] of Object.entries(known)) {
      this.byName.set(name, value);
      this.given.set(value, name);
      const sample = instanceOf(value);
      if (!sample) continue;
      copier.samples.set(classIdOf(sample), sample);
      namedClasses.add(value as object);
    }
  }

  /**
   * A brain that the game has not named is given a name that only this world knows. It begins with a hash of the code,
   * unless `spawnedWith` has the same code and so could be taken for it.
   */
  nameOfBrain(brain: object, spawnedWith: object, ticks: number): string {
    const code = hashOfCode(brain);
    const make = (): string => `${code === hashOfCode(spawnedWith) ? '' : code}#${ticks}.${made++}`;
    const name = this.given.get(brain) ?? getOrMake(madeNames, brain, make);
    this.byName.set(name, brain);
    return name;
  }

  /** After a hot reload, an edited brain is the one that a fresh world spawns with. */
  brainCalled(name: string, spawnedWith: object): unknown {
    return this.byName.get(name) ?? (name.startsWith(`${hashOfCode(spawnedWith)}#`) ? spawnedWith : undefined);
  }

  nameOfClass(instance: object): string {
    return this.given.get(instance.constructor) ?? classIdOf(instance);
  }

  /** An empty instance of the class that a save means. An update may have changed its methods, or minified it anew. */
  instanceFor(id: string, keys: readonly string[]): object {
    // Two names may be a minifier's for one class if both are short, and they are not both like words, as Axe and Bow are.
    const RENAMED = /^(?!([A-Z][a-z]{2} ){2})(\S{0,3} ){2}/;
    const { samples } = this.copier;
    const [name, methods] = id.split(' ') as [string, string?];
    const likely = [...samples].filter(([other, sample]) =>
      RENAMED.test(`${name} ${other}`) ? keys.every((key) => key in sample) : other.startsWith(`${name} `),
    );
    const best = likely.length > 1 ? likely.filter(([other]) => other.endsWith(` ${methods}`)) : likely;
    const sample = samples.get(id) ?? (best.length === 1 ? best[0]![1] : undefined);
    return (
      instanceOf(this.byName.get(id)) ??
      (sample && emptyLike(sample)) ??
      instanceOf(this.byName.get(name)) ??
      new Stranger(name)
    );
  }
}

function instanceOf(type: unknown): object | undefined {
  const { prototype } = (type ?? {}) as { prototype?: unknown };
  return isObject(prototype) ? (Object.create(prototype) as object) : undefined;
}
