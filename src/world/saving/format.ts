/** The shape of a save. docs/saving.md describes it; a change to it needs a new version and a migration. */
import { show } from '../../core/check.js';
import type { Contact } from '../../systems/base/actors/contact.js';
import type { Point } from '../../terrain/point.js';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

/** A world at one moment, as plain JSON. All but its format and version is the library's own business. */
export interface SavedWorld {
  readonly format: 'baddies';
  readonly version: number;
}

/** @internal */
export const VERSION = 1;

/** @internal Each `Json` here was made by `Encoder.encode`. */
export interface Save extends SavedWorld {
  readonly checksum: number;
  readonly map: string;
  readonly cells: Json;
  readonly world: Json;
  readonly players: readonly { id: string | number; state: Json }[];
  readonly agents: readonly SavedAgent[];
  /** What is known of those who have left but are still spoken of, by reference. */
  readonly gone: Record<string, Json>;
}

/** @internal */
export interface AgentState {
  /** The fields in `AGENT`. */
  readonly own: unknown;
  readonly nextLook: number;
  readonly hint?: Contact;
  /** Each claim's task, by its place in tree order, and the fields in `CLAIM`. Oldest first. */
  readonly steering: [place: number, fields: unknown][];
  readonly aiming: [place: number, fields: unknown][];
  readonly cover?: [spot: Point, place?: number];
}

/** @internal */
export interface SavedAgent {
  readonly id: string | number;
  readonly serial: number;
  readonly squad?: string;
  /** Its body's position. */
  readonly at: Json;
  /** An `AgentState`. */
  readonly state: Json;
  /** What it knew at each moment that its brain's record speaks of. The last is the moment of the save. */
  readonly facts: readonly (readonly Json[])[];
  readonly run: Json;
  /** The tree, or else the reason that it could not be saved, or nothing if it has finished. */
  readonly brain?: SavedTask | string;
}

/** @internal */
export interface SavedTask {
  readonly task: string;
  readonly slot?: number;
  /** If the user's code made it: the facts at that moment, and what the code was given. */
  readonly made?: readonly [facts: number, input: Json];
  /** For a script: the facts as it began, then each finished step and the facts after it. */
  readonly steps?: readonly (readonly [facts: number, task?: string, failed?: boolean, value?: Json])[];
  /** Those of the node's fields that are not at their defaults. */
  readonly node?: Json;
  /** For a leaf: its own fields, and which of them still hold the object that its constructor put there. */
  readonly fields?: Json;
  readonly original?: readonly string[];
  readonly children?: readonly SavedTask[];
}

/** @internal Throws unless this is a whole save that this version can open. */
export function checkSave(saved: unknown): asserts saved is Save {
  const { format, version, checksum, ...rest } = (saved ?? {}) as Save;
  if (typeof saved === 'string') refuseSave('this is text; pass it through JSON.parse first');
  if (format !== 'baddies') refuseSave(`${show(saved)} is not a save; pass what world.save() returned`);
  if (version > VERSION) refuseSave(`the save is of version ${version}, newer than ${VERSION}; upgrade baddies`);
  if (version !== VERSION || checksum !== checksumOf(rest)) refuseSave('the save is truncated or damaged; use another');
}

/** @internal */
export function refuseSave(reason: string): never {
  throw new Error(`world.restore: ${reason}`);
}

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** @internal A hash of a JSON value that does not depend on the order of keys, which some databases change. */
export function checksumOf(value: unknown): number {
  let hash = 1;
  if (typeof value === 'number') {
    bits.setFloat64(0, value + 0);
    hash = stir(stir(2, bits.getInt32(0)), bits.getInt32(4));
  } else if (Array.isArray(value)) {
    for (const item of value) hash = stir(hash, checksumOf(item));
  } else if (typeof value === 'object' && value) {
    for (const key in value) {
      const item = (value as Record<string, unknown>)[key];
      if (item !== undefined) hash = (hash + stir(checksumOf(key), checksumOf(item))) | 0;
    }
  } else {
    const text = String(value);
    for (let i = 0; i < text.length; i++) hash = stir(hash, text.charCodeAt(i));
  }
  return hash;
}

function stir(hash: number, value: number): number {
  hash = Math.imul(hash, 31) + value;
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return hash ^ (hash >>> 13);
}
