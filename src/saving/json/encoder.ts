/**
 * Values as JSON. What JSON cannot hold is written as a string that begins with `~`, or an array that begins with one.
 * docs/saving.md has the table.
 */
import { isObject } from '../../core/check.js';
import { getOrMake } from '../../core/get-or-make.js';
import { TaskNode } from '../../core/node.js';
import { Copy, depthOf, partsOf, type Kept } from '../replay/copy.js';
import { contentsOf, isContainer, kindOf, type Contents } from '../replay/plain-data.js';
import type { Actor } from '../../world/actors/actor.js';
import { contactToList, isContact } from '../../world/actors/contact.js';
import { Player } from '../../world/actors/player.js';
import type { Resident } from '../../world/actors/population.js';
import { Ghost, remembered } from '../ghost.js';
import type { SaveableWorld } from '../saveable.js';
import type { Json } from '../versions/version-2.js';
import { changesIn, type History } from './data-history.js';

export const ERRORS = [Error, TypeError, RangeError];

export class Encoder {
  /** How many values it has met that cannot be saved: functions, and things of the game's. */
  unsaved = 0;
  /** For each task that has been saved: whose tree it is in, and its index there. */
  readonly tasks = new Map<object, Json>();
  readonly #references = new Map<Actor, string>();
  readonly #taken = new Set<string>();
  /** The first value that each object was shown in, and the objects that were in others too. */
  readonly #holders = new Map<object, Kept>();
  readonly #shared = new Set<object>();
  readonly #numbers = new Map<unknown, number>();

  /** Those in the world come first, so that one who has left never takes the reference of one who has not. */
  constructor(
    private readonly world: SaveableWorld,
    present: readonly Actor[] = [],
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

  /** The word for an object, which is the same throughout the save. */
  wordFor(source: unknown): string {
    return `~#${getOrMake(this.#numbers, source, () => this.#numbers.size)}`;
  }

  /** Show it every value before it writes any. An object that is in two of them then comes back as one. */
  show(kept: Kept): void {
    // What is frozen, as a contact's position is, could as well be a copy.
    for (const { source } of partsOf(kept))
      if (getOrMake(this.#holders, source, () => kept) !== kept && !Object.isFrozen(source)) this.#shared.add(source);
  }

  /** For a system's state, which is a tree that nothing changes. */
  state(value: unknown): Json {
    if (!isContainer(value) || isContact(value)) return this.leaf(value);
    return this.contents(contentsOf(value), (item) => this.state(item));
  }

  /** For a user's value as it is now. */
  value(value: unknown): Json {
    return this.kept(this.world.copier.keep(value));
  }

  /**
   * For a user's value. One that is a tree, and shares nothing, is written as it is. Give it one `history` for all the
   * moments of some data, which have to be read in the same order.
   */
  kept(kept: Kept, history?: History): Json {
    if (!(kept instanceof Copy)) return this.leaf(kept);
    if (kept.parts.length > 0 && (history || !this.#isTree(kept))) return changesIn(this, kept, history);
    const nested = (value: unknown): Json => {
      const part = kept.partOf(value);
      return part ? this.contents(part, nested) : this.leaf(value, kept);
    };
    return nested(kept.value);
  }

  #isTree(copy: Copy): boolean {
    // A value that is nested deeper than this is written as a list, as one with links is, so that no stack runs out.
    const DEEPEST = 50;
    const { parts } = copy;
    let links = 0;
    for (const { source, values } of parts) {
      if (this.#shared.has(source)) return false;
      for (const value of values) if (copy.partOf(value)) links++;
    }
    return links < parts.length && (parts.length <= DEEPEST || depthOf(copy) <= DEEPEST);
  }

  /** For one object that holds other values. */
  contents({ source, keys, values }: Contents, encode: (item: unknown) => Json): Json {
    const items = values.map((item) => encode(item));
    const kind = kindOf(source);
    if (kind === 'map') return ['~Map', items.flatMap((item, i) => (i % 2 === 0 ? [[item, items[i + 1]!]] : []))];
    if (kind === 'set') return ['~Set', items];
    if (!keys)
      return kind === 'array' ? items : ['~fields', items, (source as Float64Array)[Symbol.toStringTag] ?? 'Date'];
    const fields: Record<string, Json> = {};
    keys.forEach((key, i) => key !== '__proto__' && (fields[key] = items[i]!));
    return kind === 'object' ? fields : ['~fields', fields, this.world.known.nameOfClass(source)];
  }

  /** For a value that is not data which holds others. */
  leaf(value: unknown, within?: Copy): Json {
    if (typeof value === 'number') return Object.is(value, -0) ? '~-0' : Number.isFinite(value) ? value : `~${value}`;
    if (typeof value === 'string') return value[0] === '~' ? `~${value}` : value;
    if (typeof value === 'boolean' || value === null) return value;
    if (typeof value === 'bigint') return `~${value}n`;
    if (value === undefined) return '~';
    const reference = this.world.references.to(value);
    if (reference) return [reference[0], this.state(reference[1])];
    if (isObject(value)) {
      if (isContact(value)) return ['~contact', this.state(contactToList(value))];
      if (value instanceof TaskNode) return this.tasks.get(value) ?? '~';
      const actor = (within?.owners?.get(value) ?? this.world.copier.referentOf(value)) as Actor | undefined;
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
    for (const [actor, reference] of this.#references)
      if (actor.removed) gone[reference] = this.value(remembered(actor, this.world.base));
    return gone;
  }
}
