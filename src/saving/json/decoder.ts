/** The reverse of the encoder. It changes nothing, and throws at JSON that the encoder could not have written. */
import { isObject } from '../../core/check.js';
import { Ghost, haunting } from '../ghost.js';
import { getOrMake } from '../../core/get-or-make.js';
import { Copy, partsOf, sourceOf, type Kept } from '../replay/copy.js';
import { contentsOf, fill, gather, type Contents } from '../replay/plain-data.js';
import { UNSAVED } from '../replay/rebuilder.js';
import { SavedNode } from '../replay/records.js';
import type { Actor } from '../../world/actors/actor.js';
import { contactFromList } from '../../world/actors/contact.js';
import type { Json } from '../versions/version-2.js';
import type { SaveableWorld } from '../saveable.js';
import { ERRORS } from './encoder.js';
import { expectArray, expectObject, expectRecord, expectThat } from './expect.js';

/** The objects that only one agent's values speak of, by their words. Versions 1 and 2 have such words. */
export type Words = Map<unknown, object>;

export class Decoder {
  /** Everyone who will be in the world, by reference. Any other gets a ghost. */
  readonly #actors: Map<string, Actor>;
  readonly #gone: Readonly<Record<string, Json>>;
  readonly #nodes = new Map<string, SavedNode>();
  /** The object for each word such as `~#3`, which is the same throughout the save. */
  readonly #shared: Words = new Map();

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
    const copy = this.kept(json);
    for (const { source, keys, values } of partsOf(copy))
      fill(
        source,
        keys,
        values.map((item) => (item === UNSAVED ? undefined : item)),
      );
    return sourceOf(copy);
  }

  /** Give it one `history` for all the moments of some data, in their order. That has what each object held last. */
  kept(json: Json | undefined, own?: Words, history?: Map<object, Contents>): Kept {
    if (!isObject(json)) return this.#leaf(json, own);
    const heap = history ?? new Map<object, Contents>();
    const tag = tagOf(json);
    let root: Json = json;
    let changes: readonly Json[] = [];
    if (tag === '~changes') [, root, ...changes] = json as [Json, Json];
    // Versions 1 and 2 wrote a value with links as a list of its objects.
    if (tag === '~objects') {
      own = new Map(own);
      root = '~o0';
      changes = expectArray((json as Json[])[1]).map((contents, i) => [`~o${i}`, contents]);
    }
    const decode = (item: Json, source = this.#sourceFor(item)): unknown => {
      if (!source) return this.#leaf(item, own);
      heap.set(
        source,
        decodeContents(source, item, heap.get(source), (inner) => decode(inner)),
      );
      return source;
    };
    const sources = changes.map((change) => {
      const [word, contents] = expectArray(change) as [string, Json];
      return getOrMake(expectObject(this.#wordsLike(word, own)), word, () => expectObject(this.#sourceFor(contents)));
    });
    sources.forEach((source, i) => decode((changes[i] as Json[])[1]!, source));
    const top = decode(root) as object;
    // Version 1 holds the whole of the data at each moment, and does not say which object is which.
    const isAnonymous = history && tag !== '~changes';
    return heap.has(top)
      ? new Copy(
          top,
          gather(top, (source) => heap.get(source)),
          undefined,
          isAnonymous,
        )
      : top;
  }

  /** An empty object of the kind that this JSON describes, if it describes one that holds other values. */
  #sourceFor(json: Json): object | undefined {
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
  #leaf(json: Json | undefined, own: Words | undefined): unknown {
    if (typeof json === 'string' && json[0] === '~') return this.#word(json, own);
    if (!isObject(json)) return json;
    const [tag, first, second] = json as Json[];
    if (tag === '~contact') return contactFromList(this.value(expectArray(first)));
    const referent = this.world.references.from(tag, () => this.value(first));
    if (referent) return referent;
    expectThat(typeof first === 'string');
    if (tag === '~body') return this.#actor(first).body;
    if (tag === '~task') return this.nodeAt(first, second as number);
    // Version 1 has this for the agent's own data. It is undefined unless that is an object.
    if (tag === '~data') return own?.get(tag);
    const type = ERRORS.find(({ name }) => tag === `~${name}`);
    expectThat(type !== undefined);
    // Its stack would keep this decoder alive, and with it every agent of the save.
    return Object.assign(new type(first), { stack: first });
  }

  #word(word: string, own: Words | undefined): unknown {
    if (word === '~') return undefined;
    if (word === '~?') return UNSAVED;
    if (word[1] === '~') return word.slice(1);
    if (word[1] === 'a' || word[1] === 'p') return this.#actor(word);
    if (/^~-?\d+n$/.test(word)) return BigInt(word.slice(1, -1));
    if (/^~(-0|NaN|-?Infinity)$/.test(word)) return Number(word.slice(1));
    return expectObject(this.#wordsLike(word, own)?.get(word));
  }

  #actor(reference: string): Actor {
    if (!this.#actors.has(reference)) {
      // Its data may speak of itself, so it is entered first.
      const ghost = new Ghost(reference);
      this.#actors.set(reference, ghost);
      haunting.set(Object.assign(ghost, this.value(this.#gone[reference])).body, ghost);
    }
    return this.#actors.get(reference)!;
  }

  #wordsLike(word: string, own: Words | undefined): Words | undefined {
    return word[1] === '#' ? this.#shared : own;
  }
}

function tagOf(json: Json | undefined): unknown {
  return Array.isArray(json) ? json[0] : undefined;
}

/** `old` is what the object held at the moment before, of which a patch gives only the changes. */
function decodeContents(
  source: object,
  json: Json,
  old: Contents | undefined,
  decode: (item: Json) => unknown,
): Contents {
  const isPatch = tagOf(json) === '~patch';
  const inner = isPatch || (Array.isArray(json) && !Array.isArray(source)) ? (json as Json[])[1] : json;
  if (isPatch) {
    const keys = expectObject(old).keys?.slice();
    const values = old!.values.slice();
    for (const [key, item] of Object.entries(expectRecord(inner) as Record<string, Json>)) {
      if (keys && !keys.includes(key)) keys.push(key);
      values[keys ? keys.indexOf(key) : Math.min(Number(key), values.length)] = decode(item);
    }
    return { source, keys, values };
  }
  const { keys, values } = contentsOf(expectObject(inner as object));
  expectThat(!keys === !contentsOf(source).keys);
  const items = source instanceof Map ? values.flatMap((entry) => expectArray(entry as Json)) : values;
  return { source, keys, values: (items as Json[]).map(decode) };
}
