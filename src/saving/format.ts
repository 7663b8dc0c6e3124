import { fromVersion1 } from './versions/from-version-1.js';
import { fromVersion2 } from './versions/from-version-2.js';
import { show } from '../core/check.js';
import { expectArray, expectRecord, expectThat, refuseSave } from './json/expect.js';
import { hashOfJson } from './json/json-hash.js';
import type { Version3 } from './versions/version-3.js';

/** A world at one moment, as plain JSON. All but its format and version is the library's own business. */
export interface SavedWorld {
  readonly format: 'baddies';
  readonly version: number;
  /** @internal */
  readonly checksum: number;
}

/** @internal What a save holds today, beside its format, version and checksum. */
export type Contents = Version3;

/**
 * Each takes the contents of a save from one version to the next, beginning with version 1. New state needs none: it
 * has a default for when it is absent. Add one when released state is renamed, reshaped or given another meaning.
 */
const MIGRATIONS: readonly ((contents: never) => object)[] = [fromVersion1, fromVersion2];
const VERSION = MIGRATIONS.length + 1;

/** @internal */
export function seal(contents: Contents): SavedWorld {
  return { format: 'baddies', version: VERSION, checksum: hashOfJson(contents), ...contents } as SavedWorld;
}

/** @internal The contents of a whole save of any version up to this one, in today's form. It throws for anything else. */
export function unseal(saved: unknown): Contents {
  const { format, version, checksum, ...contents } = (saved ?? {}) as SavedWorld;
  if (typeof saved === 'string') refuseSave('this is text; pass it through JSON.parse first');
  if (format !== 'baddies') refuseSave(`${show(saved)} is not a save; pass what world.save() returned`);
  if (version > VERSION) refuseSave(`the save is of version ${version}, newer than ${VERSION}; upgrade baddies`);
  expectThat(Number.isInteger(version) && version >= 1 && checksum === hashOfJson(contents, version > 1));
  let migrated: object = contents;
  try {
    for (const migrate of MIGRATIONS.slice(version - 1)) migrated = migrate(migrated as never);
  } catch {
    expectThat(false);
  }
  return checkOutline(migrated as Contents);
}

/** What lies deeper is checked as it is read, which is also before anything changes. */
function checkOutline(contents: Contents): Contents {
  const { map, cells, world, inputs, shapes = {}, players, agents, gone } = contents;
  expectThat(typeof map === 'string');
  expectArray(cells);
  expectArray(inputs);
  expectRecord(world);
  expectRecord(shapes);
  expectRecord(gone);
  checkActors(players);
  checkActors(agents);
  expectThat(new Set(agents.map(({ serial }) => serial)).size === agents.length);
  return contents;
}

function checkActors(entries: Contents['players']): void {
  for (const entry of expectArray(entries)) expectRecord(expectRecord(entry).state);
  const ids = entries.map(({ id }) => id).filter((id) => typeof id === 'string' || typeof id === 'number');
  expectThat(new Set(ids).size === entries.length);
}
