/** What a save can only refer to: the game's classes, its brains, and any other thing that it has given a name. */
import { isObject } from '../core/check.js';
import { getOrMake } from '../core/get-or-make.js';
import { hashOfCode } from './json/json-hash.js';
import type { Copier } from './replay/copy.js';
import { classIdOf } from './replay/instances.js';
import { Stranger } from './replay/pairing.js';

export class Known {
  readonly byName: Map<string, unknown>;
  /** The game's own names, and those that brains have been given since. */
  readonly given: Map<unknown, string>;
  readonly #made = new Map<object, string>();

  constructor(
    known: Readonly<Record<string, unknown>>,
    private readonly copier: Copier,
  ) {
    this.byName = new Map(Object.entries(known));
    this.given = new Map(Object.entries(known).map(([name, value]) => [value, name]));
    for (const value of this.given.keys()) {
      const sample = instanceOf(value);
      if (sample) copier.samples.set(classIdOf(sample), sample);
    }
  }

  /**
   * A brain that the game has not named is given a name that only this world knows. It begins with a hash of the code,
   * unless `spawnedWith` has the same code and so could be taken for it.
   */
  nameOfBrain(brain: object, spawnedWith: object, ticks: number): string {
    const code = hashOfCode(brain);
    const make = (): string => `${code === hashOfCode(spawnedWith) ? '' : code}#${ticks}.${this.#made.size}`;
    const name = this.given.get(brain) ?? getOrMake(this.#made, brain, make);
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
    // A name that is no longer than this may be a minifier's.
    const SHORT = 3;
    const { samples } = this.copier;
    const [name, methods] = id.split(' ') as [string, string?];
    const likely = [...samples].filter(([other, sample]) =>
      name.length > SHORT ? other.startsWith(`${name} `) : keys.every((key) => key in sample),
    );
    const best = likely.length > 1 ? likely.filter(([other]) => other.endsWith(` ${methods}`)) : likely;
    const sample = samples.get(id) ?? (best.length === 1 ? best[0]![1] : undefined);
    const type = this.byName.get(id) ?? sample?.constructor ?? this.byName.get(name);
    return instanceOf(type) ?? new Stranger(name);
  }
}

function instanceOf(type: unknown): object | undefined {
  const { prototype } = (type ?? {}) as { prototype?: unknown };
  return isObject(prototype) ? (Object.create(prototype) as object) : undefined;
}
