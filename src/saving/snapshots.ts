import { show } from '../core/check.js';
import { imageOfWorld, type WorldImage } from './image.js';
import { restore } from './restore.js';
import type { RestoreReport } from './reports.js';
import type { SaveableWorld } from './saveable.js';

/** A world at one moment, in memory. Only the world that it was taken of can go back to it, as often as you like. */
export interface Snapshot {
  /** The world's `time` at that moment. */
  readonly time: number;
}

/** The changed cells of a map, and the terrain's version while they were so. */
interface Cells {
  readonly version: number;
  readonly changes: unknown;
}

class Taken implements Snapshot {
  readonly #contents: readonly [SaveableWorld, WorldImage, Cells];

  constructor(
    readonly time: number,
    ...contents: [SaveableWorld, WorldImage, Cells]
  ) {
    this.#contents = contents;
  }

  static open(snapshot: unknown, world: SaveableWorld): readonly [WorldImage, Cells] {
    if (!(snapshot instanceof Taken)) {
      const isSave = (snapshot as { format?: unknown })?.format;
      const fix = isSave ? 'a save is for world.restore' : 'pass what world.snapshot() returned';
      throw new TypeError(`world.rewind: ${show(snapshot)} is not a snapshot; ${fix}`);
    }
    const [owner, ...rest] = snapshot.#contents;
    if (owner === world) return rest;
    throw new Error('world.rewind: the snapshot is of another world; to move between worlds, use save and restore');
  }
}

/** @internal Takes one world's snapshots, and goes back to them. */
export interface Snapshots {
  take(): Snapshot;
  /** Throws unless it is one of this world's. */
  imageOf(snapshot: Snapshot): WorldImage;
  rewind(snapshot: Snapshot): Promise<RestoreReport>;
}

/** @internal */
export function snapshotsOf(world: SaveableWorld): Snapshots {
  const { terrain, roster } = world.base;
  let latest: Cells | undefined;
  return {
    take() {
      const { version } = terrain;
      if (latest?.version !== version) latest = { version, changes: terrain.history?.().changes() };
      return new Taken(roster.time, world, imageOfWorld(world), latest);
    },
    imageOf: (snapshot) => Taken.open(snapshot, world)[0],
    rewind(snapshot) {
      const [image, cells] = Taken.open(snapshot, world);
      if (terrain.version !== cells.version) terrain.history?.().restore(cells.changes);
      return restore(world, image);
    },
  };
}
