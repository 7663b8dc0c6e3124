/** The reverse of the encoder. It changes nothing, and throws at JSON that the encoder could not have written. */
import { isObject } from '../../core/check.js';
import { Ghost } from '../ghost.js';
import { getOrMake } from '../../core/get-or-make.js';
import { Copy, type Kept } from '../replay/copy.js';
import { contentsOf, fill, gather, type Contents } from '../replay/plain-data.js';
import { UNSAVED } from '../replay/rebuilder.js';
import { SavedNode } from '../replay/records.js';
import type { Actor } from '../../world/actors/actor.js';
import { contactFromList } from '../../world/actors/contact.js';
import type { Json } from '../versions/version-2.js';
import type { SaveableWorld } from '../saveable.js';
import { dataReader } from './data-history.js';
import { ERRORS } from './encoder.js';
import { expectArray, expectObject, expectThat } from './expect.js';

/** Gives the object for a word or a tag that means one of an agent's own, such as its data. */
export type Lookup = (json: Json | undefined) => object | undefined;

export class Decoder {
  /** Everyone who will be in the world, by reference. Any other gets a ghost. */
  readonly #actors: Map<string, Actor>;
  readonly #gone: Readonly<Record<string, Json>>;
  readonly #nodes = new Map<string, SavedNode>();
  /** The object for each word such as `~#3`. */
  readonly sources = new Map<Json, object>();

  constructor(
    private readonly world: SaveableWorld,
    actors: Map<string, Actor>,
    gone: Readonly<Record<string, Json>>,
  ) {
    this.#actors = actors;
    this.#gone = gone;
  }

  /** What stands for the task at this place in an agent's tree. */
  nodeAt(agent: string, index: number): SavedNode {
    return getOrMake(this.#nodes, `${agent} ${index}`, () => new SavedNode());
  }

  /** A live value, for a system's state or for the host. */
  value(json: Json | undefined): unknown {
    const kept = this.kept(json);
    if (!(kept instanceof Copy)) return kept;
    const known = (value: unknown): unknown => (value === UNSAVED ? undefined : value);
    for (const { source, keys, values } of kept.parts) fill(source, keys, values.map(known));
    return kept.value;
  }

  kept(json: Json | undefined, lookUp?: Lookup, isAnonymous = false): Kept {
    if (!isObject(json)) return lookUp?.(json) ?? this.leaf(json);
    if (tagOf(json) === '~changes') return dataReader(this).read(json);
    const heap = new Map<object, Contents>();
    // Versions 1 and 2 wrote a value with links as a list of its objects.
    const listed = tagOf(json) === '~objects' ? expectArray((json as Json[])[1]) : [];
    const sources = listed.map((item) => this.sourceFor(item));
    const decode = (item: Json, source = this.sourceFor(item)): unknown => {
      if (typeof item === 'string' && item.startsWith('~o')) return expectObject(sources[Number(item.slice(2))]);
      if (!source) return lookUp?.(item) ?? this.leaf(item);
      heap.set(source, decodeContents(source, item, decode));
      return source;
    };
    listed.forEach((item, id) => decode(item, sources[id]));
    return keptFrom(heap, sources[0] ?? decode(json), isAnonymous);
  }

  /** An empty object of the kind that this JSON describes, if it describes one that holds other values. */
  sourceFor(json: Json): object | undefined {
    if (!isObject(json)) return undefined;
    if (!Array.isArray(json)) return {};
    const [tag, inner, name = ''] = json as [Json, Json, string?];
    if (tag === '~Set') return new Set();
    if (tag === '~Map') return new Map();
    if (tag !== '~fields') return typeof tag === 'string' && /^~([a-z]+|\w*Error)$/.test(tag) ? undefined : [];
    if (!Array.isArray(inner)) return this.world.known.instanceFor(name, Object.keys(expectObject(inner)!));
    expectThat(/^(Date|\w+\d\w*Array)$/.test(name));
    return new (Reflect.get(globalThis, name) as ArrayConstructor)(inner.length);
  }

  /** For a value that is not data which holds others. */
  leaf(json: Json | undefined): unknown {
    if (typeof json === 'string') return json[0] === '~' ? this.#word(json) : json;
    if (!isObject(json)) return json;
    const [tag, first, second] = expectArray(json);
    if (tag === '~contact') return contactFromList(this.value(expectArray(first)));
    const referent = this.world.references.from(tag, () => this.value(first));
    if (referent) return referent;
    expectThat(typeof first === 'string');
    if (tag === '~body') return this.#actor(first).body;
    if (tag === '~task') return this.nodeAt(first, second as number);
    // The data of an agent that has none which is an object.
    if (tag === '~data') return undefined;
    const type = ERRORS.find(({ name }) => tag === `~${name}`);
    expectThat(type !== undefined);
    // Its stack would keep this decoder alive, and with it every agent of the save.
    return Object.assign(new type(first), { stack: first });
  }

  #word(word: string): unknown {
    if (word === '~') return undefined;
    if (word === '~?') return UNSAVED;
    if (word[1] === '~') return word.slice(1);
    if (word[1] === 'a' || word[1] === 'p') return this.#actor(word);
    if (/^~-?\d+n$/.test(word)) return BigInt(word.slice(1, -1));
    expectThat(/^~(-0|NaN|-?Infinity)$/.test(word));
    return Number(word.slice(1));
  }

  #actor(reference: string): Actor {
    const known = this.#actors.get(reference);
    if (known) return known;
    const ghost = new Ghost(reference);
    this.#actors.set(reference, ghost);
    return ghost.recall(this.value(this.#gone[reference] ?? {}));
  }
}

/** A value whose objects, if it has any, are among those that have been decoded. */
export function keptFrom(heap: ReadonlyMap<object, Contents>, value: unknown, isAnonymous?: boolean): Kept {
  if (!isObject(value) || !heap.has(value)) return value;
  const parts = gather(value, (source) => heap.get(source));
  return new Copy(value, parts, undefined, isAnonymous);
}

export function tagOf(json: Json | undefined): unknown {
  return Array.isArray(json) ? json[0] : undefined;
}

export function decodeContents(source: object, json: Json, decode: (item: Json) => unknown): Contents {
  const isTagged = Array.isArray(json) && !Array.isArray(source);
  const inner = isTagged ? (json as Json[])[1] : json;
  if (!contentsOf(source).keys) {
    const items = expectArray(inner);
    const flat = source instanceof Map ? items.flatMap((entry) => expectArray(entry)) : items;
    return { source, keys: undefined, values: flat.map((item) => decode(item)) };
  }
  const fields = expectObject(inner) as Record<string, Json>;
  const keys = Object.keys(fields).filter((key) => key !== '__proto__');
  return { source, keys, values: keys.map((key) => decode(fields[key]!)) };
}
