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

/** The cells of each world's latest snapshot. The next shares them, unless the map has changed. */
const latestCells = /* @__PURE__ */ new WeakMap<SaveableWorld, Cells>();

/** @internal */
export function takeSnapshot(world: SaveableWorld): Snapshot {
  const { terrain, roster } = world.base;
  const { version } = terrain;
  if (latestCells.get(world)?.version !== version)
    latestCells.set(world, { version, changes: terrain.history?.().changes() });
  return new Taken(roster.time, world, imageOfWorld(world), latestCells.get(world)!);
}

/** @internal Throws unless it is one of this world's. */
export function imageIn(world: SaveableWorld, snapshot: Snapshot): WorldImage {
  return Taken.open(snapshot, world)[0];
}

/** @internal */
export function rewindTo(world: SaveableWorld, snapshot: Snapshot): Promise<RestoreReport> {
  const { terrain } = world.base;
  const [image, cells] = Taken.open(snapshot, world);
  if (terrain.version !== cells.version) terrain.history?.().restore(cells.changes);
  return restore(world, image);
}
