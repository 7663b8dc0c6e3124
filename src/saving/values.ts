/**
 * Values as JSON and back. What JSON cannot hold is written as a string that begins with `~`, or an array that begins
 * with one: `~` alone is undefined, `~NaN` a number, `~a3` the agent with serial 3, `["~Set", …]` a set, and
 * `["~task", "~a3", 2]` the third task of that agent's tree.
 */
import { TaskNode } from '../core/node.js';
import { isPlain } from '../replay/plain-data.js';
import type { Json, ValueDecoder, ValueEncoder } from '../replay/records.js';
import type { Actor } from '../systems/base/actors/actor.js';
import { contactFromList, contactToList, isContact } from '../systems/base/actors/contact.js';
import { Player } from '../systems/base/actors/player.js';
import type { Resident } from '../systems/base/actors/population.js';
import type { Point } from '../terrain/point.js';
import type { SaveableAgent } from './saveable.js';

/** Stands for a value that cannot be saved: a function, an instance of a class, or a cycle. */
const OPAQUE = '~?';
const ERRORS = [Error, TypeError, RangeError];

/** Stands for an agent or a player who had left the world by the time of a save. */
class Ghost implements Actor {
  id = '';
  team = '';
  x = 0;
  y = 0;
  readonly radius = 0;
  readonly body = this;
  readonly gait = 'still';
  readonly visibility = 0;
  readonly health = 0;
  readonly removed = true;

  constructor(readonly reference: string) {}
}

export function referenceTo(actor: Actor): string {
  if (actor instanceof Ghost) return actor.reference;
  return actor instanceof Player ? `~p${JSON.stringify(actor.id)}` : `~a${(actor as Resident).serial}`;
}

/** An instance of a class that is only numbers, as an engine's vector is. */
function isRecordOfNumbers(value: object): boolean {
  const values = !value || isPlain(value) || Object.isFrozen(value) ? [] : Object.values(value);
  return values.length > 0 && values.every((item) => typeof item === 'number');
}

export class Encoder implements ValueEncoder {
  /** How many opaque values it has met. */
  opaque = 0;
  /** Those it has referred to. */
  actors: Set<Actor> | undefined;
  readonly #within: unknown[] = [];

  /** The index in its tree of each task that has been saved. */
  #tasks: Map<TaskNode, number> | undefined;

  constructor(private readonly actorOf: (value: Point) => Actor | undefined) {}

  /** Lets what is encoded from now on refer to these nodes, which are one tree in tree order. */
  addTasks(nodes: readonly TaskNode[]): void {
    this.#tasks ??= new Map();
    for (const [index, node] of nodes.entries()) this.#tasks.set(node, index);
  }

  include(other: this): void {
    for (const actor of other.actors ?? []) this.#refer(actor);
  }

  isReference(value: unknown): boolean {
    return value instanceof Ghost || this.actorOf(value as Point) !== undefined;
  }

  encodeField(value: unknown, agent: SaveableAgent, isOriginal: boolean): Json {
    if (value === agent.data && isPlain(value)) return ['~data', referenceTo(agent)];
    if (isOriginal && isRecordOfNumbers(value as object)) return ['~fields', this.encode({ ...(value as object) })];
    return this.encode(value);
  }

  encode(value: unknown): Json {
    if (typeof value === 'number') return Object.is(value, -0) ? '~-0' : Number.isFinite(value) ? value : `~${value}`;
    if (typeof value === 'string') return value[0] === '~' ? `~${value}` : value;
    if (typeof value === 'boolean' || value === null) return value;
    if (value === undefined) return '~';
    if (typeof value !== 'object' || this.#within.includes(value)) return this.#opaque();

    const actor = value instanceof Ghost ? value : this.actorOf(value as Actor);
    if (actor) return actor === value ? this.#refer(actor) : ['~body', this.#refer(actor)];
    this.#within.push(value);
    const json = this.#encodeContents(value);
    this.#within.pop();
    return json;
  }

  #encodeContents(value: object): Json {
    if (Array.isArray(value)) return Array.from(value, (item) => this.encode(item));
    if (isContact(value)) return ['~contact', this.encode(contactToList(value))];
    if (isPlain(value)) {
      const json: Record<string, Json> = {};
      for (const key of Object.keys(value)) if (key !== '__proto__') json[key] = this.encode(value[key]);
      return json;
    }
    if (value instanceof TaskNode) {
      const index = this.#tasks?.get(value);
      return index === undefined ? '~' : ['~task', referenceTo(value.runner.agent as Actor), index];
    }
    const type = value.constructor;
    if (type === Set || type === Map) return [`~${type.name}`, this.encode([...(value as Set<unknown>)])];
    return ERRORS.includes(type as never) ? [`~${type.name}`, (value as Error).message] : this.#opaque();
  }

  /** What is known of those it has referred to who have left the world. */
  get gone(): Record<string, Json> {
    const gone = [...(this.actors ?? [])].filter((actor) => actor.removed);
    return Object.fromEntries(
      gone.map((actor) => [
        referenceTo(actor),
        this.encode({ id: actor.id, team: actor.team, x: actor.x, y: actor.y }),
      ]),
    );
  }

  #refer(actor: Actor): string {
    (this.actors ??= new Set()).add(actor);
    return referenceTo(actor);
  }

  #opaque(): string {
    this.opaque++;
    return OPAQUE;
  }
}

export class Decoder implements ValueDecoder {
  /** The nodes of each brain that has been rebuilt, in tree order, by the reference to its agent. */
  readonly tasks = new Map<string, readonly TaskNode[]>();
  /** The objects that it may write over. Any other could be shared with the host, or with another agent. */
  readonly #owned = new Set<unknown>();

  constructor(
    private readonly actors: Map<string, Actor>,
    private readonly gone: Record<string, Json>,
  ) {}

  isReference(json: Json | undefined): boolean {
    return typeof json === 'string' ? /^~[ap]/.test(json) : Array.isArray(json) && json[0] === '~body';
  }

  decodeInto(json: Json | undefined, target: unknown): unknown {
    if (!Object.isFrozen(target)) this.#owned.add(target);
    return this.decode(json, target);
  }

  /** Whatever in `current` is as it was saved, or could not be saved, is kept rather than copied. */
  decode(json: Json | undefined, current?: unknown): unknown {
    if (typeof json === 'string' && json[0] === '~') return json === OPAQUE ? current : this.#decodeWord(json);
    if (typeof json !== 'object' || json === null) return json;

    const isArray = Array.isArray(json);
    const [tag, contents] = isArray ? (json as Json[]) : [];
    if (tag === '~body' || tag === '~data')
      return (this.decode(contents) as SaveableAgent)[tag === '~body' ? 'body' : 'data'];
    if (tag === '~task') return this.tasks.get(contents as string)?.[(json as number[])[2]!];
    if (tag === '~contact') return contactFromList(this.decode(contents));
    for (const type of ERRORS) if (tag === `~${type.name}`) return new type(contents as string);
    if (tag === '~Set' || tag === '~Map') return this.#refill(tag === '~Set' ? Set : Map, contents, current);
    if (tag === '~fields') return Object.assign(current as object, this.decode(contents));

    const old = isPlain(current) && Array.isArray(current) === isArray ? current : undefined;
    const value = (isArray ? [] : {}) as Record<string, unknown>;
    const keys = Object.keys(json).filter((key) => key !== '__proto__');
    for (const key of keys) value[key] = this.decode((json as Record<string, Json>)[key], old?.[key]);
    if (old && this.#owned.has(old)) {
      if (isArray) old.length = keys.length;
      for (const key of Object.keys(old)) if (!Object.hasOwn(value, key)) delete old[key];
      return Object.assign(old, value);
    }
    if (old && Object.keys(old).length === keys.length && keys.every((key) => Object.is(old[key], value[key])))
      return old;
    this.#owned.add(value);
    return value;
  }

  #refill(type: new () => Set<unknown> | Map<unknown, unknown>, json: Json | undefined, current: unknown): unknown {
    const collection = current instanceof type && this.#owned.has(current) ? current : new type();
    this.#owned.add(collection);
    collection.clear();
    for (const item of this.decode(json) as [unknown, unknown][]) {
      if (collection instanceof Set) collection.add(item);
      else collection.set(...item);
    }
    return collection;
  }

  #decodeWord(word: string): unknown {
    if (word === '~') return undefined;
    if (word[1] === '~') return word.slice(1);
    if (word[1] !== 'a' && word[1] !== 'p') return Number(word.slice(1));
    if (!this.actors.has(word)) this.actors.set(word, Object.assign(new Ghost(word), this.decode(this.gone[word])));
    return this.actors.get(word);
  }
}
