import { show } from '../core/check.js';
import { checksumOf } from './checksum.js';
import { fromVersion1 } from './versions/from-version-1.js';
import type { Version2 } from './versions/version-2.js';

/** A world at one moment, as plain JSON. All but its format and version is the library's own business. */
export interface SavedWorld {
  readonly format: 'baddies';
  readonly version: number;
}

/** @internal What a save holds today, beside its format, version and checksum. */
export type Contents = Version2;

/**
 * Each takes the contents of a save from one version to the next, beginning with version 1. New state needs none: it
 * has a default for when it is absent. Add one when released state is renamed, reshaped or given another meaning.
 */
const MIGRATIONS: readonly ((contents: never) => object)[] = [fromVersion1];
const VERSION = MIGRATIONS.length + 1;

/** @internal */
export function seal(contents: Contents): SavedWorld {
  return { format: 'baddies', version: VERSION, checksum: checksumOf(contents, true), ...contents } as SavedWorld;
}

/** @internal The contents of a whole save of any version up to this one, in today's form. It throws for anything else. */
export function unseal(saved: unknown): Contents {
  const { format, version, checksum, ...contents } = (saved ?? {}) as SavedWorld & { checksum: number };
  if (typeof saved === 'string') refuseSave('this is text; pass it through JSON.parse first');
  if (format !== 'baddies') refuseSave(`${show(saved)} is not a save; pass what world.save() returned`);
  if (version > VERSION) refuseSave(`the save is of version ${version}, newer than ${VERSION}; upgrade baddies`);
  const isWhole = Number.isInteger(version) && version >= 1 && checksum === checksumOf(contents, version > 1);
  if (!isWhole) refuseSave('the save is truncated or damaged; use another');
  return MIGRATIONS.slice(version - 1).reduce((older, migrate) => migrate(older as never), contents) as Contents;
}

/** @internal */
export function refuseSave(reason: string): never {
  throw new Error(`world.restore: ${reason}`);
}
