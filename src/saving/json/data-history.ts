/**
 * A value whose objects have numbers, such as an agent's data at each recorded moment. An object is written `~#3`
 * wherever it is in the save. A moment holds only the objects that have changed since the last, and of a large one only
 * the values that have.
 */
import { getOrMake } from '../../core/get-or-make.js';
import { Copy, type Kept } from '../replay/copy.js';
import type { Contents } from '../replay/plain-data.js';
import type { Json } from '../versions/version-2.js';
import { decodeContents, keptFrom, tagOf, type Decoder, type Lookup } from './decoder.js';
import type { Encoder } from './encoder.js';
import { expectArray, expectObject, expectRecord } from './expect.js';

/** Moments have to be read in the order in which this writes them. */
export function dataWriter(encoder: Encoder): (data: Kept) => Json {
  const written = new Map<object, Contents>();
  return (data) => {
    if (!(data instanceof Copy) || data.parts.length === 0) return encoder.kept(data);
    const encode = (value: unknown): Json => (data.partOf(value) ? encoder.wordFor(value) : encoder.leaf(value, data));
    const json: Json[] = ['~changes', encode(data.value)];
    for (const part of data.parts) {
      const old = written.get(part.source);
      if (old === part) continue;
      written.set(part.source, part);
      json.push([encode(part.source), (old && patchFrom(old, part, encode)) ?? encoder.contents(part, encode)]);
    }
    return json;
  };
}

/** The values that differ, by key or by index, unless some have been taken out. */
function patchFrom(old: Contents, { keys, values }: Contents, encode: (value: unknown) => Json): Json | undefined {
  // An object with no more values than this is written whole.
  const SMALL = 4;
  const hasOnlyGrown = values.length >= old.values.length && (old.keys ?? []).every((key, i) => key === keys![i]);
  if (!hasOnlyGrown || values.length <= SMALL || keys?.includes('__proto__')) return undefined;
  const patch: Record<string, Json> = {};
  values.forEach((value, i) => {
    if (i >= old.values.length || !Object.is(value, old.values[i])) patch[keys?.[i] ?? i] = encode(value);
  });
  return ['~patch', patch];
}

export interface DataReader {
  /** The object that a word stands for, if it is one of these words. */
  readonly lookUp: Lookup;
  read(json: Json): Kept;
}

export function dataReader(decoder: Decoder): DataReader {
  // Version 2 numbered each agent's objects afresh, as `~d3`.
  const own = new Map<Json, object>();
  const sourcesOf = (word: Json): Map<Json, object> => ((word as string)[1] === 'd' ? own : decoder.sources);
  const heap = new Map<object, Contents>();
  const lookUp: Lookup = (json) =>
    typeof json === 'string' && /^~[d#]\d/.test(json) ? expectObject(sourcesOf(json).get(json)) : undefined;
  const decode = (item: Json): unknown => lookUp(item) ?? decoder.leaf(item);

  function read(json: Json): Kept {
    // Version 1 holds the whole of the data at each moment.
    if (tagOf(json) !== '~changes') return decoder.kept(json, undefined, true);
    const [, root, ...entries] = json as Json[];
    const changes = entries.map((entry) => expectArray(entry) as [Json, Json]);
    for (const [word, contents] of changes)
      getOrMake(sourcesOf(word), word, () => expectObject(decoder.sourceFor(contents)));
    for (const [word, contents] of changes) {
      const source = expectObject(lookUp(word));
      const old = tagOf(contents) === '~patch' && expectObject(heap.get(source));
      heap.set(source, old ? patched(old, (contents as Json[])[1]!, decode) : decodeContents(source, contents, decode));
    }
    return keptFrom(heap, decode(root!));
  }

  return { lookUp, read };
}

function patched(old: Contents, patch: Json, decode: (item: Json) => unknown): Contents {
  const keys = old.keys?.slice();
  const values = old.values.slice();
  for (const [key, item] of Object.entries(expectRecord(patch) as Record<string, Json>)) {
    if (keys && !keys.includes(key)) keys.push(key);
    values[keys ? keys.indexOf(key) : Math.min(Number(key), values.length)] = decode(item);
  }
  return { source: old.source, keys, values };
}
