/**
 * A value whose objects have numbers, such as an agent's data at each recorded moment. An object is written `~#3`
 * wherever it is in the save. A moment holds only the objects that have changed since the last, and of a large one only
 * the values that have.
 */
import type { Copy } from '../replay/copy.js';
import type { Contents } from '../replay/plain-data.js';
import type { Json } from '../versions/version-2.js';
import type { Encoder } from './encoder.js';

/** What each object held when it was last written or read. */
export type History = Map<object, Contents>;

export function changesIn(encoder: Encoder, data: Copy, history: History = new Map()): Json {
  const encode = (value: unknown): Json => (data.partOf(value) ? encoder.wordFor(value) : encoder.leaf(value, data));
  const json: Json[] = ['~changes', encode(data.value)];
  for (const part of data.parts) {
    const old = history.get(part.source);
    if (old === part) continue;
    history.set(part.source, part);
    json.push([encode(part.source), (old && patchFrom(old, part, encode)) ?? encoder.contents(part, encode)]);
  }
  return json;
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
