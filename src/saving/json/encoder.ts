/**
 * Values as JSON. What JSON cannot hold is written as a string that begins with `~`, or an array that begins with one.
 * docs/saving.md has the table.
 */
import { isObject } from '../../core/check.js';
import { TaskNode } from '../../core/node.js';
import { Copy, type Copier, type Kept } from '../replay/copy.js';
import { contentsOf, isContainer, kindOf, type Contents } from '../replay/plain-data.js';
import type { Actor } from '../../world/actors/actor.js';
import { contactToList, isContact } from '../../world/actors/contact.js';
import { Player } from '../../world/actors/player.js';
import type { Resident } from '../../world/actors/population.js';
import { Ghost } from '../ghost.js';
import type { Json } from '../versions/version-2.js';

export const ERRORS = [Error, TypeError, RangeError];

/** What is saved of one who has left, for its ghost. A player has only the first seven. */
const REMEMBERED = ['id', 'team', 'x', 'y', 'radius', 'gait', 'visibility', 'facing', 'health', 'maxHealth', 'data'];

/** Gives the word for an object that is written elsewhere, if it is. */
export type WordFor = (value: unknown) => Json | undefined;

export class Encoder {
  /** How many values it has met that cannot be saved: functions, and instances of classes. */
  unsaved = 0;
  /** For each task that has been saved: whose tree it is in, and its index there. */
  readonly tasks = new Map<object, Json>();
  readonly #references = new Map<Actor, string>();
  readonly #taken = new Set<string>();

  /** Those in the world come first, so that one who has left never takes the reference of one who has not. */
  constructor(
    private readonly copier: Copier,
    present: readonly Actor[],
  ) {
    for (const actor of present) this.referenceTo(actor);
  }

  referenceTo(actor: Actor): string {
    let reference = this.#references.get(actor);
    if (reference) return reference;
    reference = actor instanceof Player ? `~p${JSON.stringify(actor.id)}` : `~a${(actor as Resident).serial}`;
    if (actor instanceof Ghost) reference = actor.reference;
    while (this.#taken.has(reference)) reference += '+';
    this.#taken.add(reference);
    this.#references.set(actor, reference);
    return reference;
  }

  /** For a system's state, which is a tree that nothing changes. */
  state(value: unknown): Json {
    if (!isContainer(value) || isContact(value)) return this.leaf(value);
    return encodeContents(contentsOf(value), (item) => this.state(item));
  }

  /** For a user's value as it is now. */
  value(value: unknown): Json {
    return this.kept(this.copier.keep(value));
  }

  /** For a user's value. An object that is met twice in it comes back as one object. */
  kept(kept: Kept, wordFor?: WordFor): Json {
    if (!(kept instanceof Copy)) return this.leaf(kept);
    if (isTree(kept)) {
      const nested = (value: unknown): Json => {
        const part = kept.partOf(value);
        return part ? (wordFor?.(value) ?? encodeContents(part, nested)) : this.leaf(value, kept);
      };
      return nested(kept.value);
    }
    const parts = kept.parts.filter(({ source }) => !wordFor?.(source));
    const ids = new Map<unknown, number>(parts.map(({ source }, id) => [source, id]));
    const linked = (value: unknown): Json =>
      ids.has(value) ? `~o${ids.get(value)}` : (wordFor?.(value) ?? this.leaf(value, kept));
    return wordFor?.(kept.value) ?? ['~objects', parts.map((part) => encodeContents(part, linked))];
  }

  /** For a value that is not plain data which holds others. */
  leaf(value: unknown, within?: Copy): Json {
    if (typeof value === 'number') return Object.is(value, -0) ? '~-0' : Number.isFinite(value) ? value : `~${value}`;
    if (typeof value === 'string') return value[0] === '~' ? `~${value}` : value;
    if (typeof value === 'boolean' || value === null) return value;
    if (value === undefined) return '~';
    if (isObject(value)) {
      if (isContact(value)) return ['~contact', this.state(contactToList(value))];
      if (value instanceof TaskNode) return this.tasks.get(value) ?? '~';
      const actor = (within?.owners?.get(value) ?? this.copier.referentOf(value)) as Actor | undefined;
      if (actor) return actor === value ? this.referenceTo(actor) : ['~body', this.referenceTo(actor)];
      if (ERRORS.includes(value.constructor as never)) return [`~${value.constructor.name}`, (value as Error).message];
    }
    this.unsaved++;
    return '~?';
  }

  /** What is known of those it has referred to who are not in the world. Call it last. */
  gone(): Record<string, Json> {
    const gone: Record<string, Json> = {};
    // One's data may speak of another, whom this loop then comes to.
    for (const [actor, reference] of this.#references) {
      if (!actor.removed) continue;
      const known = REMEMBERED.filter((name) => name in actor).map((name) => [name, Reflect.get(actor, name)]);
      gone[reference] = this.value(Object.fromEntries(known));
    }
    return gone;
  }
}

export function encodeContents({ source, keys, values }: Contents, encode: (item: unknown) => Json): Json {
  if (keys) {
    const json: Record<string, Json> = {};
    keys.forEach((key, i) => key !== '__proto__' && (json[key] = encode(values[i])));
    return kindOf(source) === 'instance' ? ['~fields', json] : json;
  }
  const items = values.map((item) => encode(item));
  if (source instanceof Map) return ['~Map', items.flatMap((item, i) => (i % 2 === 0 ? [[item, items[i + 1]!]] : []))];
  return source instanceof Set ? ['~Set', items] : items;
}

function isTree(copy: Copy): boolean {
  // A value that is nested deeper than this is written as a list, as one with links is, so that no stack runs out.
  const DEEPEST = 50;
  const depths = new Map<unknown, number>().set(copy.value, 0);
  for (const { source, values } of copy.parts) {
    const depth = depths.get(source)! + 1;
    for (const value of values) {
      if (!copy.partOf(value)) continue;
      if (depths.has(value) || depth > DEEPEST) return false;
      depths.set(value, depth);
    }
  }
  return true;
}
