import { isObject } from '../../core/check.js';
import { Copy, type Copier, type Kept } from './copy.js';
import { owned } from './instances.js';
import { Stranger, type Pairing } from './pairing.js';
import { contentsOf, emptyLike, fill, holds, isTyped, kindOf, type Contents } from './plain-data.js';

/** Stands in a save for a value that it could not hold. Whatever is in its place is left there. */
export const UNSAVED = Symbol();

/** Where one object of a copy is going. */
interface Target {
  readonly part: Contents;
  live: object;
  /** What it held before, if it had turned up in the part's place or was paired already. */
  readonly before: Contents | undefined;
}

/**
 * Turns kept values back into live ones, for one system's state or one agent whose brain is being replayed.
 *
 * A script may keep a local for an array in `agent.data`, so an object has to be written in place and not replaced. But
 * an object that is the host's must never be changed, and it looks just like one that the script made. So only `owned`
 * objects are written to, and any other that has to change is replaced. If the code may be holding that one, the brain
 * is replayed again. An object that the code makes is a new one the second time, which shows that it is not the host's.
 */
export class Rebuilder {
  readonly #pairing: Pairing;
  declare readonly copier: Copier;
  /** The sources in a save are empty objects that nobody else has. Those in a snapshot are the game's own. */
  declare readonly isFromSave: boolean;
  /** Whether another replay would do better than this one. */
  wantsRetry = false;
  /** In this replay: the live object for each source, and every live object that has been met. */
  #lives = new Map<object, object>();
  #met = new Set<object>();
  /** From earlier replays: the objects that were met, and the sources whose object had to be replaced. */
  readonly #metBefore = new Set<object>();
  readonly #contested = new Set<object>();
  /** What was in each object when the restore began, for the sake of the values that a save cannot hold. */
  readonly #atFirst = new Map<object, Contents>();
  #hasCodeRun = false;

  constructor(pairing: Pairing, isFromSave: boolean) {
    this.#pairing = pairing;
    this.copier = pairing.copier;
    this.isFromSave = isFromSave;
  }

  /** Those whose later replays have made another object for one that this replay was given. */
  outdatedBy(): unknown[] {
    const { lives, makers } = this.#pairing;
    if (makers.size === 0) return [];
    return [...this.#lives]
      .filter(([source, live]) => lives.get(source) !== live)
      .map(([source]) => makers.get(source));
  }

  /** Begins a replay, and returns the agent's data as it is to end up. */
  begin(data: Kept, current: unknown): unknown {
    for (const live of this.#met) this.#metBefore.add(live);
    this.#lives = new Map();
    this.#met = new Set();
    this.wantsRetry = this.#hasCodeRun = false;
    const live = this.put(data, this.isFromSave ? current : undefined);
    this.#pairing.borrow(data);
    this.#hasCodeRun = true;
    return live;
  }

  /**
   * The value that was kept, made of what is in `current` where that can be done. With `isOriginal`, `current` is what
   * a task's constructor put in a field, and stays there: if it is the host's, it is left as it is.
   */
  put(kept: Kept, current?: unknown, isOriginal = false): unknown {
    const pairing = this.#pairing;
    if (!(kept instanceof Copy)) return kept === UNSAVED ? current : (pairing.lives.get(kept) ?? kept);
    if (kept.parts.length === 0) return kept.value;
    if (isOriginal && !pairing.canHold(current, kept.value, true)) {
      if (kindOf(kept.value) === 'instance') return current;
      isOriginal = false;
    }
    const targets = this.#pair(kept, current, isOriginal);
    const valuesFor = (target: Target): unknown[] =>
      target.part.values.map(
        (value, i) => targets.get(value)?.live ?? this.#leaf(value, target, i, isOriginal && !kept.owners?.has(value!)),
      );
    const isWritable = ({ live, part }: Target): boolean => this.#isWritable(live, part.source);

    // Replacing an object changes the one that holds it, so this goes to and fro until nothing more is replaced.
    let others = [...targets.values()].filter((target) => !isWritable(target));
    for (let count = Infinity; others.length < count;) {
      count = others.length;
      others = others.reverse().filter((target) => {
        const { source, keys } = target.part;
        if (holds(target.live, keys, valuesFor(target))) return true;
        // The brain's code may have got hold of it.
        if (target.before && this.#hasCodeRun) {
          this.wantsRetry ||= !this.#contested.has(source);
          this.#contested.add(source);
        }
        const earlier = pairing.lives.get(source);
        target.live = earlier && this.#isWritable(earlier, source) ? earlier : this.#create(source, target.live);
        return false;
      });
    }
    const root = targets.get(kept.value)!;
    if (isOriginal && root.live !== current) return current;

    for (const target of targets.values()) {
      const { live, part } = target;
      if (isWritable(target)) fill(live, part.keys, valuesFor(target));
      if ((pairing.lives.get(part.source) ?? live) !== live) pairing.makers.set(part.source, this);
      pairing.hasReplaced ||= !isOriginal && live !== part.source;
      pairing.pair(part.source, live);
      this.#lives.set(part.source, live);
      this.#met.add(live);
    }
    return root.live;
  }

  /** Finds a live object for each part: one that has turned up in its place, or else the one that it had before. */
  #pair(copy: Copy, current: unknown, isOriginal: boolean): Map<unknown, Target> {
    const { lives, sources, isUnlinked } = this.#pairing;
    const targets = new Map<unknown, Target>();
    const offers = new Map<unknown, unknown>().set(copy.value, current);
    const used = copy.isAnonymous ? new Set<object>() : this.#met;
    for (const part of copy.parts) {
      const { source, values } = part;
      const offer = offers.get(source) as object;
      const earlier = copy.isAnonymous ? undefined : lives.get(source);
      const mustStay = isOriginal && source === copy.value;
      const isFree = !used.has(offer) && (isOriginal || isUnlinked || !sources.has(offer));
      const isTaken = mustStay || (isFree && (this.#hasCodeRun || !earlier) && this.#pairing.canHold(offer, source));
      if (isTaken && this.#isMadeByCode(offer, source, mustStay)) owned.add(offer);
      const known = isTaken ? offer : earlier;
      const live = known ?? this.#firstLiveFor(source);
      used.add(live);
      this.#met.add(live);

      const before = known && contentsOf(known);
      if (before && !this.#atFirst.has(source) && values.includes(UNSAVED)) this.#atFirst.set(source, before);
      targets.set(source, { part, live, before });
      values.forEach((value, i) => {
        if (before && isObject(value) && !offers.has(value)) offers.set(value, valueAt(before, part, i));
      });
    }
    return targets;
  }

  #isMadeByCode(offer: object, source: object, isOriginal: boolean): boolean {
    // A snapshot has what the constructor gave the first time, so it needs no second replay to compare with.
    if (isOriginal && !this.isFromSave) return offer !== source && !this.#pairing.sources.has(offer);
    // While a retry is wanted, the source may have been contested in this very replay, which proves nothing.
    const wasContested = this.#contested.has(source) && !this.wantsRetry;
    return wasContested && this.#hasCodeRun && !this.#met.has(offer) && !this.#metBefore.has(offer);
  }

  /** A snapshot gives back the very object that it saw, unless that is known to need a change. */
  #firstLiveFor(source: object): object {
    const isUsable = !this.isFromSave && !this.#met.has(source) && !this.#pairing.sources.has(source);
    return isUsable && (owned.has(source) || !this.#contested.has(source)) ? source : this.#create(source, source);
  }

  /** `like` has the class to give it, if the save does not say. */
  #create(source: object, like: object): object {
    if (like instanceof Stranger) throw new Error(`it ${like.complaint()}`);
    const live = emptyLike(source instanceof Stranger ? like : source);
    owned.add(live);
    return live;
  }

  /** At first, an object that stands for another's can be shared only if it needs no change. */
  #isWritable(live: object, source: object): boolean {
    const { borrowed, sources } = this.#pairing;
    const isOurs = this.#hasCodeRun || (sources.get(live) ?? source) === source;
    return isOurs && (owned.has(live) || borrowed.has(live)) && (isTyped(live) || !Object.isFrozen(live));
  }

  /** A callback that a constructor was given belongs to the replay that gave it, so the new one is kept. */
  #leaf(value: unknown, { part, before }: Target, index: number, keepsCode: boolean): unknown {
    if (value === UNSAVED) return valueAt(before, part, index) ?? valueAt(this.#atFirst.get(part.source), part, index);
    const isNew =
      keepsCode && (isObject(value) ? !this.isFromSave && !this.copier.referentOf(value) : typeof value === 'function');
    return this.#pairing.lives.get(value) ?? ((isNew && valueAt(before, part, index)) || value);
  }
}

/** What `contents` has in the place where `like` has its value of this index. */
function valueAt(contents: Contents | undefined, like: Contents, index: number): unknown {
  const key = like.keys?.[index];
  return contents?.values[key === undefined || contents.keys![index] === key ? index : contents.keys!.indexOf(key)];
}
