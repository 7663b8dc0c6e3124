/**
 * An agent's data at each recorded moment. Each object in it has a number for the whole save, and is written `~d3`. A
 * moment holds only the objects that have changed since the last, and of a large one only the values that have.
 */
import { Copy, type Kept } from '../replay/copy.js';
import type { Contents } from '../replay/plain-data.js';
import type { Json } from '../versions/version-2.js';
import { decodeContents, keptFrom, sourceFor, tagOf, type Decoder } from './decoder.js';
import { encodeContents, type Encoder } from './encoder.js';
import { expectArray, expectObject, expectRecord } from './expect.js';

/** An object with no more values than this is written whole. */
const SMALL = 4;

export class DataWriter {
  readonly #ids = new Map<unknown, number>();
  readonly #written = new Map<object, Contents>();

  constructor(private readonly encoder: Encoder) {}

  /** The word for an object, if it is part of this data. */
  wordFor(data: Kept, value: unknown): string | undefined {
    if (!(data instanceof Copy && data.partOf(value))) return undefined;
    if (!this.#ids.has(value)) this.#ids.set(value, this.#ids.size);
    return `~d${this.#ids.get(value)}`;
  }

  /** Moments have to be read in the order in which they are written. */
  write(data: Kept): Json {
    if (!(data instanceof Copy) || data.parts.length === 0) return this.encoder.kept(data);
    const encode = (value: unknown): Json => this.wordFor(data, value) ?? this.encoder.leaf(value, data);
    const json: Json[] = ['~changes', encode(data.value)];
    for (const part of data.parts) {
      const old = this.#written.get(part.source);
      if (old === part) continue;
      this.#written.set(part.source, part);
      json.push([encode(part.source), (old && patchFrom(old, part, encode)) ?? encodeContents(part, encode)]);
    }
    return json;
  }
}

/** The values that differ, by key or by index, unless some have been taken out. */
function patchFrom(old: Contents, { keys, values }: Contents, encode: (value: unknown) => Json): Json | undefined {
  const hasOnlyGrown = values.length >= old.values.length && (old.keys ?? []).every((key, i) => key === keys![i]);
  if (!hasOnlyGrown || values.length <= SMALL || keys?.includes('__proto__')) return undefined;
  const patch: Record<string, Json> = {};
  values.forEach((value, i) => {
    if (i >= old.values.length || !Object.is(value, old.values[i])) patch[keys?.[i] ?? i] = encode(value);
  });
  return ['~patch', patch];
}

export class DataReader {
  readonly #sources = new Map<Json, object>();
  readonly #heap = new Map<object, Contents>();

  constructor(private readonly decoder: Decoder) {}

  /** The object that a word stands for, if it is one of these words. */
  lookUp(json: Json | undefined): object | undefined {
    const isWord = typeof json === 'string' && /^~d\d/.test(json);
    return isWord ? expectObject(this.#sources.get(json), json) : undefined;
  }

  read(json: Json): Kept {
    // Version 1 holds the whole of the data at each moment.
    if (tagOf(json) !== '~changes') return this.decoder.kept(json, undefined, true);
    const [, root, ...entries] = json as Json[];
    const changes = entries.map((entry) => expectArray(entry, "an agent's data") as [Json, Json]);
    for (const [word, contents] of changes) {
      if (!this.#sources.has(word)) this.#sources.set(word, expectObject(sourceFor(contents), "an agent's data"));
    }
    const decode = (item: Json): unknown => this.lookUp(item) ?? this.decoder.leaf(item);
    for (const [word, contents] of changes) {
      const source = this.#sources.get(word)!;
      const old = tagOf(contents) === '~patch' && expectObject(this.#heap.get(source), "an agent's data");
      const part = old ? patched(old, (contents as Json[])[1]!, decode) : decodeContents(source, contents, decode);
      this.#heap.set(source, part);
    }
    return keptFrom(this.#heap, decode(root!));
  }
}

function patched(old: Contents, patch: Json, decode: (item: Json) => unknown): Contents {
  const keys = old.keys?.slice();
  const values = old.values.slice();
  for (const [key, item] of Object.entries(expectRecord(patch, "an agent's data") as Record<string, Json>)) {
    if (keys && !keys.includes(key)) keys.push(key);
    values[keys ? keys.indexOf(key) : Math.min(Number(key), values.length)] = decode(item);
  }
  return { source: old.source, keys, values };
}
