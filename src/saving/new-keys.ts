/** A game's update may add keys to an enemy's `data`. They keep their defaults when an older save is opened. */
import { Copy, partIn, sourceOf, type Kept } from './replay/copy.js';
import { gather, type Contents } from './replay/plain-data.js';

type Path = readonly string[];

interface MissingKey {
  readonly path: Path;
  /** Its default. */
  readonly value: unknown;
  /** In each of the data that were searched: the object that lacks it, if there is one. */
  readonly holders: readonly (Contents | undefined)[];
}

/** The keys of the defaults, at any depth of objects, that none of these data has. Arrays are not looked into. */
export function missingKeys(defaults: Kept, datas: readonly Kept[]): MissingKey[] {
  const objectIn = (kept: Kept, value: unknown): Contents | undefined => {
    const part = partIn(kept, value);
    return part?.keys && part;
  };
  const missing: MissingKey[] = [];
  const seen = new Set<unknown>();
  // A trail is the keys so far as JSON, each after a comma. Unlike an array, a longer string shares the shorter.
  const waiting = [{ trail: '', value: sourceOf(defaults), values: datas.map(sourceOf) }];
  for (const { trail, value, values } of waiting) {
    const wanted = objectIn(defaults, value);
    if (!wanted || seen.has(value)) continue;
    seen.add(value);
    const holders = values.map((item, i) => objectIn(datas[i], item));
    if (!holders.at(-1)) continue;
    for (const [i, key] of wanted.keys!.entries()) {
      const [value, next] = [wanted.values[i], `${trail},${JSON.stringify(key)}`];
      if (!holders.some((holder) => holder?.keys!.includes(key)))
        missing.push({ path: JSON.parse(`[${next.slice(1)}]`) as Path, value, holders });
      else if (objectIn(defaults, value)) {
        const values = holders.map((holder) => holder?.values[holder.keys!.indexOf(key)]);
        waiting.push({ trail: next, value, values });
      }
    }
  }
  return missing;
}

/** The data of each moment, with the keys that are new. `deleted` are those that the game itself had taken out. */
export function withNewKeys(datas: readonly Kept[], defaults: Kept, deleted: readonly Path[]): readonly Kept[] {
  const gone = new Set(deleted.map((path) => JSON.stringify(path)));
  const added = missingKeys(defaults, datas).filter(({ path }) => !gone.has(JSON.stringify(path)));
  if (added.length === 0) return datas;
  return datas.map((data, moment) => {
    if (!(data instanceof Copy)) return data;
    const read = (source: object): Contents | undefined => {
      let part = data.partOf(source) ?? partIn(defaults, source);
      for (const { path, value, holders } of added)
        if (holders[moment]?.source === source)
          part = { source, keys: [...part!.keys!, path.at(-1)!], values: [...part!.values, value] };
      return part;
    };
    return new Copy(data.value, gather(data.value, read), undefined, data.isAnonymous);
  });
}
