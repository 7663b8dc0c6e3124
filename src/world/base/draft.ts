/**
 * Work that spreads over the map a step at a time, such as a flood or a flow field. On a grid it goes on seeing the map
 * as that was when it began, so a change never spoils it half way, and it can serve while another is worked out. A save
 * holds only how far it had got, since the rest follows from that and from the map's changes.
 */
import type { Area } from '../../terrain/point.js';
import type { Base } from './base.js';
import { ANYWHERE } from './map-changes.js';
import { propertyOf, type Field } from './saved-state.js';

export interface Stepped {
  /** Takes a step, and returns the work that it was. Undefined means that there is none left. */
  step(): number | undefined;
  /** Whether a change in this area could have made a difference to the steps so far. */
  touches(area: Area): boolean;
}

export interface Draft<Work extends Stepped = Stepped> {
  steps: number;
  /** The `terrainVersion` that it goes by. After `resume`, it is behind the world's only if a change has touched it. */
  floodedOn: number;
  cache?: Work | undefined;
  /** The same work on the map as it has become, which takes this one's place once it has caught up. */
  redo?: Draft | undefined;
}

export function newDraft({ frame }: Base): Draft<never> {
  return { steps: 0, floodedOn: frame.terrainVersion, cache: undefined };
}

/** A copy for a save, without what can be worked out again. */
export function withoutCache<T extends Draft>({ cache: _cache, ...draft }: T): Omit<T, 'cache'> {
  return draft.redo ? { ...draft, redo: withoutCache(draft.redo) } : draft;
}

/** The saved state of a list of drafts. */
export function draftsField<Key extends string>(holder: Record<Key, readonly Draft[]>, key: Key): Field<void> {
  return { ...propertyOf(() => holder, key, [] as never), read: () => holder[key].map(withoutCache) };
}

/** A draft's work, as far as it has got. After a restore its steps are taken again, at no charge. */
export function resume<Work extends Stepped>(base: Base, draft: Draft<Work>, begin: () => Work): Work {
  const changes = base.changes.since(draft.floodedOn);
  if (changes === ANYWHERE) Object.assign(draft, newDraft(base));
  const work = (draft.cache ??= onItsMap(base, draft, () => {
    const again = begin();
    for (let step = 0; step < draft.steps && again.step() !== undefined; step++);
    return again;
  }));
  if (changes === ANYWHERE || !changes.some((area) => work.touches(area))) draft.floodedOn = base.frame.terrainVersion;
  else if (!base.terrain.gridView) return resume(base, Object.assign(draft, newDraft(base)), begin);
  return work;
}

/** Takes steps of a draft that has been resumed, while they are wanted and allowed. Returns the work that they were. */
export function advance(base: Base, draft: Draft, allowance: number, isWanted = (): boolean => true): number {
  if (!isWanted()) return 0;
  return onItsMap(base, draft, () => {
    let spent = 0;
    for (let work; spent < allowance && isWanted() && (work = draft.cache!.step()) !== undefined; spent += work)
      draft.steps++;
    return spent;
  });
}

function onItsMap<T>({ terrain, changes }: Base, { floodedOn }: Draft, work: () => T): T {
  return terrain.gridView ? terrain.gridView().grid.asItWas(changes.since(floodedOn), work) : work();
}
